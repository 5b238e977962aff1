"""Planning a long recording's takes: whose video is cut, and what becomes of earlier cuts."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sgstudio.actions import bin
from sgstudio.actions.importing import take_import
from sgstudio.actions.importing.elan_cutting import Cut, take_of
from sgstudio.actions.importing.names import NameResolver
from sgstudio.actions.relabelling import file_under
from sgstudio.actions.signers import NameWithdrawn
from sgstudio.corpus import Project
from sgstudio.corpus.records import Take
from sgstudio.exchange import elan_media, elan_people
from sgstudio.exchange.elan_media import Source
from sgstudio.exchange.elan_reading import Annotation, Document, Tier
from sgstudio.exchange.report import Report
from sgstudio.messages import Message, UserError
from sgstudio.text import match_key, tidy

# A cut lies within a frame of its sentence, at 15 frames a second or more.
SAME_TIME_SECONDS = 0.07


@dataclass(frozen=True)
class Subject:
    """The one who signs the sentences."""

    signer: str
    person: str
    """As `elan_people` knows them, if the file names them."""


def subject_of(document: Document, tier: Tier, given: str) -> Subject:
    participant = elan_people.participant_of(document, tier)
    if not (signer := tidy(given) or participant):
        raise UserError(
            "Say who signs in it: the tier {tier} names no participant.", tier=tier.name
        )
    person = elan_people.person_of(document, tier)
    if match_key(signer) in elan_people.people(document) - {person}:
        if person:
            raise UserError(
                "The tier {tier} is not {name}'s: they have other tiers in this file. Choose "
                "their sentence tier.",
                tier=tier.name,
                name=signer,
            )
        person = match_key(signer)
    return Subject(signer, person)


def without_strangers(cuts: Sequence[Cut], report: Report) -> list[Cut]:
    """A signer's name that is given for a batch cannot stand for several participants."""
    named = defaultdict(set)
    for cut in cuts:
        named[cut.listed.signer].add(match_key(cut.participant or cut.listed.signer))
    kept = []
    for cut in cuts:
        signer, participant = cut.listed.signer, cut.participant or cut.listed.signer
        if len(named[signer]) == 1 or match_key(participant) == match_key(signer):
            kept.append(cut)
            continue
        several = Message(
            "The files are of several people, and this one is of {participant}. Import the "
            "files of {name} on their own.",
            participant=participant,
            name=signer,
        )
        report.note(cut.listed.place, "problem", several)
    return kept


def chosen_camera(document: Document, sources: Sequence[Source], camera: str) -> Source:
    names = elan_media.cameras(document)
    for name in names:
        if match_key(camera) in (match_key(name), match_key(name.rpartition(".")[0])):
            return _found(sources, name)
    raise UserError(
        "It links no video named {name}. Its videos are: {videos}.",
        name=camera,
        videos=", ".join(names),
    )


def own_camera(
    project: Project, document: Document, sources: Sequence[Source], who: Subject
) -> Source:
    """The video that can only be this signer's."""
    names = elan_media.cameras(document) or [sources[0].name]
    alone = len(elan_people.people(document)) <= 1
    imported = {s.name: _is_of(project, s.take, who.signer) for s in sources if s.take}
    named = [n for n in names if who.person and elan_people.person_in(document, n) == who.person]
    cut_before = [
        source.name
        for source in sources
        if any(_is_of(project, t, who.signer) for t in project.takes.find(cut_from=source.sha256))
    ]
    for found in (
        named,
        [name for name, is_theirs in imported.items() if is_theirs],
        names if alone else [],
        cut_before if alone else [],
    ):
        if len(found) == 1 and imported.get(found[0], True):
            return _found(sources, found[0])
    raise camera_needed(who.signer, names)


def camera_needed(signer: str, names: Sequence[str]) -> UserError:
    return UserError(
        "Choose the camera: the file does not say which video shows {name}. It links: {videos}.",
        name=signer,
        videos=", ".join(names),
    )


def _found(sources: Sequence[Source], name: str) -> Source:
    for source in sources:
        if source.name == name:
            return source
    raise elan_media.not_found(name)


def _is_of(project: Project, take: Take, signer: str) -> bool:
    return match_key(project.signers.get(take.signer).name) == match_key(signer)


class EarlierCuts:
    """The takes that were cut from a file's videos, held against its sentences as they are now."""

    def __init__(
        self,
        project: Project,
        document: Document,
        sources: Sequence[Source],
        source: Source,
        who: Subject,
    ) -> None:
        self._project, self._source, self._who = project, source, who
        self._saved = document.path.stat().st_mtime
        self._others = elan_people.people(document) - {who.person, match_key(who.signer)}
        # A video that shows several people gives takes of each.
        is_shared = not who.person or elan_people.person_in(document, source.name) != who.person
        names = {
            elan_people.person_of(document, t): t.participant
            for t in document.tiers
            if t.participant
        }
        names[who.person] = who.signer
        # The chosen video is this signer's, whomever its name names.
        self._shown = {
            found.sha256: names.get(person, "")
            for found in sources
            if (person := elan_people.person_in(document, found.name))
            if person == who.person or found.sha256 != source.sha256
        }
        self._spans = {
            take.id: (take, start := (take.cut_at or 0) - found.origin, start + take.seconds)
            for found in sources
            for take in project.takes.find(cut_from=found.sha256)
            if _is_of(project, take, who.signer)
            or (found.sha256 == source.sha256 and not (is_shared and self._is_of_another(take)))
        }

    def of(self, sentence: Annotation, wording: str) -> list[Take]:
        """The middle of one lies in the other or, if they read the same, they overlap at all."""
        return [
            take
            for take, start, end in self._spans.values()
            if start <= (sentence.start + sentence.end) / 2 < end
            or sentence.start <= (start + end) / 2 < sentence.end
            or (
                max(start, sentence.start) < min(end, sentence.end) - SAME_TIME_SECONDS
                and match_key(self._text(take)) == match_key(wording)
            )
        ]

    def is_corrected(self, take: Take, wording: str) -> bool:
        """A question that was reworded in the studio is no change to the file."""
        # Version 0.1 did not keep the sentence.
        is_older = self._saved < datetime.fromisoformat(take.added_at).timestamp()
        if take.cut_text is None and is_older and not self._is_of_another(take):
            return False
        return match_key(self._text(take)) != match_key(wording)

    def settled(self, cut: Cut, earlier: Sequence[Take]) -> Cut:
        """The cut, with the take that it keeps or those that it replaces."""
        for take in earlier:
            # The signer was renamed, or the take relabelled. The studio's word stands.
            if not _is_of(self._project, take, self._who.signer) and not self._is_of_another(take):
                return replace(cut, kept=take)
        start, end = cut.span
        for take in earlier:
            begins = take.cut_at or 0
            moved = max(abs(begins - start), abs(begins + take.seconds - end))
            if take.cut_from == self._source.sha256 and moved <= SAME_TIME_SECONDS:
                refiled = self._is_of_another(take) or self.is_corrected(take, cut.text)
                rest = [other for other in earlier if other is not take]
                return self._replacing(replace(cut, kept=take, refiled=refiled), rest)
        return self._replacing(cut, earlier)

    def _replacing(self, cut: Cut, takes: Sequence[Take]) -> Cut:
        shown = {
            take.id: name
            for take in takes
            if (name := self._shown.get(take.cut_from or ""))
            and not _is_of(self._project, take, name)
        }
        return replace(cut, replaces=takes, shown=shown)

    def _text(self, take: Take) -> str:
        return take.cut_text or self._project.questions.get(take.question).text.main

    def _is_of_another(self, take: Take) -> bool:
        return match_key(self._project.signers.get(take.signer).name) in self._others


def replace_earlier(project: Project, cuts: Sequence[Cut], report: Report) -> None:
    """An old take goes only once the new one is there."""
    kept = {cut.kept.id for cut in cuts if cut.kept}
    with project.edit(undoable=False):
        for cut in cuts:
            with report.row(cut.listed.place):
                if cut.kept and cut.refiled:
                    _refile(project, cut, cut.kept, report)
                for old in cut.replaces if take_of(project, cut) else ():
                    if old.id not in kept and not project.takes.get(old.id).binned_at:
                        bin.delete(project, project.takes, [old.id])
                        gone = Message(
                            "It replaces the take of “{question}” by {name}, which is now in the "
                            "bin.",
                            question=project.questions.get(old.question).text.main,
                            name=project.signers.get(old.signer).name,
                        )
                        report.note(cut.listed.place, "changed", gone)
                        if name := cut.shown.get(old.id):
                            _give_back(project, cut.listed.place, old, name, report)


def _give_back(project: Project, place: Message, take: Take, name: str, report: Report) -> None:
    """Even in the bin, a withdrawal and a refusal must find it under the person whom it shows."""
    try:
        signer = NameResolver(project, report).signer(place, name)
    except NameWithdrawn:
        gone = Message(
            "That take is from the video of {name}, who has withdrawn. Empty the bin to erase it.",
            name=name,
        )
        report.note(place, "problem", gone)
        return
    file_under(project, take.sha256, take.signer, signer.id)
    theirs = Message("That take is from the video of {name}, and is now theirs.", name=name)
    report.note(place, "changed", theirs)


def _refile(project: Project, cut: Cut, take: Take, report: Report) -> None:
    moved = Message(
        "The take of “{question}” by {name} is now one of “{text}” by {signer}.",
        question=project.questions.get(take.question).text.main,
        name=project.signers.get(take.signer).name,
        text=cut.listed.question,
        signer=cut.listed.signer,
    )
    take_import.refile(project, report, cut.listed, take)
    project.takes.update(take.id, cut_text=cut.text)
    report.note(cut.listed.place, "changed", moved)
