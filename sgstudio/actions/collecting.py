"""Fetching what a server keeps sealed. It erases an item only once the item is saved here.

Anyone who has the public key can seal, so nothing that is unsealed is trusted. Rows and files are
named after the server's items, so a run that was cut short is simply made again.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

import numpy as np
from safetensors import SafetensorError

from sgstudio import sealing
from sgstudio.actions import gallery, publishing
from sgstudio.actions.consent import log_given
from sgstudio.actions.safekeeping.withdrawal import pass_on
from sgstudio.actions.takes import MIN_TRIMMED_SECONDS
from sgstudio.corpus import Project, consent_log, inbox, media, signers, withdrawn
from sgstudio.corpus.records import ConsentEntry, InboxItem, Invitation, derived_id
from sgstudio.corpus.table import Table
from sgstudio.exchange import media_checks
from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import POINT_COUNT, Track
from sgstudio.remote.gallery import MAX_SUGGESTION_LETTERS
from sgstudio.remote.items import (
    Content,
    GivenConsent,
    GivenErasure,
    GivenMovement,
    GivenSuggestion,
    GivenTake,
    GivenWithdrawal,
    Item,
    open_item,
)
from sgstudio.storage import file_hash, write_atomically
from sgstudio.text import match_key, tidy

if TYPE_CHECKING:
    from sgstudio.remote.client import Server

VIDEO_SUFFIXES = (".mp4", ".webm")
# These come first, so that a "no" never waits behind a long download.
ANSWERS = ("consent", "withdrawal", "erasure")


class BadItem(UserError):
    """It stays on the server, and the rest are collected."""


class _NotFetched(BadItem):
    """The fault is the server's or the network's, so it is a problem each time."""


class _Elsewhere(Exception):
    """Only the copy that made its invitation can take it."""


@dataclass
class Collected:
    added: Counter[str] = field(default_factory=Counter)
    """How many of each kind of item are new."""
    elsewhere: int = 0
    """Items left on the server for another copy of the project."""
    overruled: list[str] = field(default_factory=list)
    """The names of signers whose "yes" met a refusal that they may not have known of."""
    problems: list[Message] = field(default_factory=list)
    left_before: int = 0
    """Items that an earlier collection reported as problems, and that still cannot be used."""

    def lines(self) -> list[Message]:
        added, lines = self.added, []
        if count := added.total() - sum(added[kind] for kind in ANSWERS):
            lines.append(Message("New in the inbox: {count}.", count=count))
        if count := added["consent"]:
            lines.append(Message("Answers about consent: {count}.", count=count))
        if count := added["withdrawal"]:
            lines.append(Message("Withdrawals: {count}. Their use has stopped.", count=count))
        if count := added["erasure"]:
            lines.append(Message("Movements that visitors have erased: {count}.", count=count))
        for name in dict.fromkeys(self.overruled):
            lines.append(
                Message(
                    "{name} agreed through their link, but a refusal that was recorded here "
                    "stands. Ask them, and record their answer.",
                    name=name,
                )
            )
        if count := self.elsewhere:
            lines.append(
                Message(
                    "Left on the server: {count}, from invitations that another computer made. "
                    "Sync or merge with it, and collect again.",
                    count=count,
                )
            )
        if count := self.left_before:
            lines.append(
                Message(
                    "Still on the server: {count}, which could not be used the last time either.",
                    count=count,
                )
            )
        return lines or [Message("Nothing new has come.")]


def collect(project: Project, jobs: Jobs, server: "Server") -> Collected:
    # With workers of its own, checking a file does not interrupt the progress of the whole.
    with Jobs(workers=1) as checker, server.connected():
        collector = _Collector(project, checker, server)
        items = server.items(project.settings.id)
        log = project.consent_log.find()
        for item in jobs.each(Message("Collecting"), [i for i in items if i.kind in ANSWERS]):
            collector.collect(item)
        new = project.consent_log.find()[len(log) :]
        collector.note_overruled(new)
        # An older copy that lacks a first "yes" only uses less.
        if any(entry.answer != "yes" or entry.replaces for entry in new):
            pass_on(project)
        publishing.tell_if_need_be(project, server)
        collector.check_again()
        for item in jobs.each(Message("Collecting"), [i for i in items if i.kind not in ANSWERS]):
            collector.collect(item)
    collector.remember_left()
    return collector.collected


class _Collector:
    def __init__(self, project: Project, checker: Jobs, server: "Server") -> None:
        self._project, self._checker, self._server = project, checker, server
        self._keys = {sealing.public_key(one.key): one.key for one in project.sealing_keys.find()}
        self.collected = Collected()
        self._left_file = project.path(f"{media.CACHE}/left-on-server.txt")
        self._left: list[str] = []
        self._reported: set[str] = set()
        with suppress(OSError, ValueError):
            self._reported = set(self._left_file.read_text("ascii").split())

    def collect(self, item: Item) -> None:
        project = self._project.settings.id
        try:
            if item.public_key not in self._keys:
                raise _Elsewhere
            if (sealed := self._fetch(item)) is None:
                return
            self._store(item, *_opened(sealed, self._keys[item.public_key]))
        except _Elsewhere:
            self.collected.elsewhere += 1
        except BadItem as error:
            # It is tried each time, since an update or a sync may help, but is a problem only once.
            mark = derived_id(item.id, error.message.template)
            if not isinstance(error, _NotFetched):
                self._left.append(mark)
            if mark in self._reported:
                self.collected.left_before += 1
            else:
                left = Message("An item was left on the server: {reason}", reason=error)
                self.collected.problems.append(left)
        else:
            self._server.acknowledge(project, [item.id])

    def remember_left(self) -> None:
        if {*self._left} != self._reported:
            write_atomically(self._left_file, "\n".join(self._left).encode())

    def note_overruled(self, new: list[ConsentEntry]) -> None:
        said = consent_log.consents(self._project)
        leaving = {entry.signer for entry in new if entry.asks_erasure}
        for entry in new:
            now = said.of(entry.signer, entry.use)
            is_overruled = entry.answer == "yes" and entry.id in now.entries and now.forbids
            if is_overruled and entry.signer not in leaving and (key := self._signer(entry.signer)):
                self.collected.overruled.append(self._project.signers.get(key).name)

    def check_again(self) -> None:
        """A check may have failed for a reason of this computer's, such as a lack of memory."""
        for item in inbox.waiting(self._project):
            if item.problem and not isinstance(found := self._length(item), UserError):
                with self._project.edit(undoable=False):
                    self._project.inbox.update(item.id, problem=None, seconds=found)

    def _fetch(self, item: Item) -> bytes | None:
        try:
            return self._server.fetch(self._project.settings.id, item.id)
        except UserError as error:
            # If the server still answers, the fault is this item's alone.
            self._server.status()
            raise _NotFetched(error.message) from error

    def _store(self, item: Item, content: Content, attachment: bytes) -> None:
        project = self._project
        if isinstance(content, GivenSuggestion):
            return self._store_suggestion(item, content)
        if content.signer in consent_log.withdrawn(project):
            return
        if isinstance(content, GivenErasure):
            self.collected.added["erasure"] += 1
            return gallery.log_erasure(project, content.signer)
        if isinstance(content, GivenMovement):
            return self._store_movement(item, content, attachment)
        invitation = project.invitations.first(id=item.invitation)
        if invitation is None:
            if isinstance(content, GivenWithdrawal) and self._signer(content.signer):
                self._withdraw(content)
            raise _Elsewhere
        if content.signer != invitation.signer:
            raise _mismatch()
        match content:
            case GivenConsent():
                entries = [
                    ConsentEntry(**vars(given.entry), day=content.day, wording=given.wording)
                    for given in content.answers
                ]
                self.collected.added["consent"] += self._log(content, entries, invitation.knew)
            case GivenWithdrawal():
                with project.edit(undoable=False):
                    self._withdraw(content)
                    project.invitations.update(invitation.id, revoked=True)
            case GivenTake():
                self._store_take(item, invitation, content, attachment)

    def _signer(self, key: str) -> str | None:
        """Their id here, which is another if two signers have been joined."""
        known = signers.known_as(self._project, key)
        return known.id if known else None

    def _withdraw(self, wish: GivenWithdrawal) -> None:
        entries = [ConsentEntry(**vars(e), day=wish.day, asks_erasure=True) for e in wish.entries]
        self.collected.added["withdrawal"] += self._log(wish, entries)

    def _log(
        self,
        given: GivenConsent | GivenWithdrawal,
        entries: list[ConsentEntry],
        knew: Iterable[str] = (),
    ) -> bool:
        try:
            return log_given(self._project, given.signer, entries, knew)
        except ValueError as error:
            raise _mismatch() from error

    def _store_take(
        self, item: Item, invitation: Invitation, take: GivenTake, video: bytes
    ) -> None:
        project, is_answer = self._project, invitation.task == "answers"
        if take.purpose != ("answer" if is_answer else None) or take.suffix not in VIDEO_SUFFIXES:
            raise _mismatch()
        sha256, key = hashlib.sha256(video).hexdigest(), _id_of(invitation, item.id)
        if withdrawn.is_marked(project, sha256):
            return
        if (signer := self._signer(invitation.signer)) is None:
            raise _Elsewhere
        for known in project.inbox.where("id = ?", key):
            if known.sha256 != sha256:
                raise _mismatch()
            if (known.file, sha256) in media.recorded_files(project):
                self._write(known, video)
            return
        folder = f"{media.VIDEOS if is_answer else media.TAKES}/{invitation.signer}"
        subjects = project.answers if is_answer else project.questions
        new = InboxItem(
            id=key,
            file=media.new_file(folder, take.suffix, key),
            sha256=sha256,
            seconds=0.0,
            added_at=_moment(item),
            kind="answer" if is_answer else "take",
            origin="phone",
            signer=signer,
            exhibit=take.exhibit if take.exhibit in invitation.exhibits else None,
            subject=_if_known(subjects, take.subject),
            invitation=invitation.id,
            replaces=tuple(_id_of(invitation, one) for one in take.replaces if one != item.id),
            text=tidy(take.script),
        )
        self._write(new, video)
        self._add(_checked(new, self._length(new), take.start, take.end))

    def _store_movement(self, item: Item, given: GivenMovement, track: bytes) -> None:
        project, signer, sha256 = self._project, given.signer, hashlib.sha256(track).hexdigest()
        if project.signers.where("id = ?", signer) or withdrawn.is_marked(project, sha256):
            return
        if given.sign_language and not _if_known(project.sign_languages, given.sign_language):
            raise BadItem(
                "It is in a sign language that this copy of the project lacks. Sync or merge, and "
                "collect again."
            )
        key = derived_id("movement", signer)
        new = InboxItem(
            id=key,
            file=media.new_file(f"{media.TAKES}/{signer}", ".track", key),
            sha256=sha256,
            seconds=_seconds_of(track),
            added_at=_moment(item),
            kind="movement",
            origin="gallery",
            signer=signer,
            exhibit=_if_known(project.exhibits, given.exhibit),
            subject=_if_known(project.questions, given.question),
        )
        self._write(new, track)
        with project.edit(undoable=False):
            day = new.added_at[:10]
            gallery.add_visitor(project, signer, tidy(given.wording), day, given.sign_language)
            self._add(new)

    def _store_suggestion(self, item: Item, given: GivenSuggestion) -> None:
        text = " ".join(tidy(given.text).split())[:MAX_SUGGESTION_LETTERS]
        key = derived_id("suggestion", given.exhibit, match_key(text))
        if text and not self._project.inbox.where("id = ?", key):
            new = InboxItem(
                id=key,
                file="",
                sha256="",
                seconds=0.0,
                added_at=_moment(item),
                kind="suggestion",
                origin="gallery",
                exhibit=_if_known(self._project.exhibits, given.exhibit),
                text=text,
            )
            self._add(new)

    def _write(self, item: InboxItem, content: bytes) -> None:
        write_atomically(path := self._project.path(item.file), content)
        if file_hash(path) != item.sha256:
            raise UserError("{file} was not saved as it was sent. Check the drive.", file=path)

    def _length(self, item: InboxItem) -> float | UserError:
        is_long = item.kind == "answer"
        limit = media_checks.MAX_SIGNED_VIDEO_SECONDS if is_long else media_checks.MAX_TAKE_SECONDS
        path = self._project.path(item.file)
        return media_checks.lengths(self._checker, [path], limit)[path]

    def _add(self, item: InboxItem) -> None:
        with self._project.edit(undoable=False):
            self._project.inbox.add(item)
        self.collected.added[item.kind] += 1


def _opened(sealed: bytes, key: str) -> tuple[Content, bytes]:
    try:
        return open_item(sealed, key)
    except UserError as error:
        raise BadItem(error.message) from error


def _if_known(table: Table[Any], key: str) -> str | None:
    return key if table.where("id = ?", key) else None


def _seconds_of(content: bytes) -> float:
    bad = BadItem("It is not what a visitor's phone sends.")
    try:
        track = Track.from_bytes(content)
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise bad from error
    frames = track.times.size
    shapes = track.times.shape, track.points.shape, track.seen.shape
    if not (
        shapes == ((frames,), (frames, POINT_COUNT, 3), (frames, POINT_COUNT))
        and (track.times.dtype, track.points.dtype, track.seen.dtype) == ("f4", "f4", "?")
        and frames
        and min(track.size) > 0
        and np.isfinite(track.points[track.seen]).all()
        and (np.diff(track.times) > 0).all()
        and 0 <= track.times[0] <= track.times[-1] <= media_checks.MAX_TAKE_SECONDS
    ):
        raise bad
    return float(track.times[-1])


def _moment(item: Item) -> str:
    try:
        received = datetime.fromisoformat(item.received_at).astimezone(UTC)
    except (ValueError, OverflowError) as error:
        raise _mismatch() from error
    return received.isoformat(timespec="microseconds")


def _id_of(invitation: Invitation, item: str) -> str:
    """With the invitation in it, one link's retake cannot name another's take."""
    return derived_id(invitation.id, item)


def _checked(item: InboxItem, seconds: float | UserError, start: float, end: float) -> InboxItem:
    """One that fails is kept all the same, for the curator to see and reject."""
    if isinstance(seconds, UserError):
        return replace(item, problem=seconds.message)
    if not 0 <= start <= min(end, seconds) - MIN_TRIMMED_SECONDS:
        start, end = 0.0, seconds
    return replace(item, seconds=seconds, trim_start=start, trim_end=end if end < seconds else None)


def _mismatch() -> BadItem:
    return BadItem("It does not fit its invitation.")
