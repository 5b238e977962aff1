"""The one rule of what visitors get of a text, its translations and its signed videos.

They get it as it is written, unless it is a draft, or a translation or a signed video was made from
other words. Until then they get its last approved version, which `versioning` stores. A video that
lacks consent is never shown, and holds nothing back.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sgstudio.consent import Consents
from sgstudio.corpus import translations
from sgstudio.corpus.consent_log import consents
from sgstudio.corpus.parts import PARTS, Name, Subject
from sgstudio.corpus.records import Answer, SignedVideo, Version
from sgstudio.corpus.tables import Tables
from sgstudio.text import MAIN, Text, match_key

_NONE = Version()


@dataclass(frozen=True)
class Live:
    text: Text
    pictures: tuple[str, ...]
    glosses: tuple[str, ...]
    videos: Mapping[str, SignedVideo]
    """By sign language."""

    def __bool__(self) -> bool:
        return bool(self.text or self.pictures or self.videos)

    def version(self, since: str) -> Version:
        videos = tuple(sorted(video.id for video in self.videos.values()))
        return Version(since, self.text, self.pictures, self.glosses, videos)


@dataclass(frozen=True)
class ApprovalState:
    live: Live
    is_earlier: bool
    """Whether visitors get the last approved version, if any, in the place of what is written."""
    waits: bool
    """It is a draft, or something is to be confirmed or renewed."""

    @property
    def is_held_back(self) -> bool:
        return self.is_earlier and bool(self.live)


class Approvals:
    """Of one moment: make it anew after a change.

    For `many` subjects, videos are read at once, and each state is worked out once.
    """

    def __init__(self, project: Tables, many: bool = False) -> None:
        self._project = project
        self._videos: dict[tuple[str, str], list[SignedVideo]] | None = None
        self._states: dict[tuple[Name, str], ApprovalState] = {}
        if many:
            self._videos = defaultdict(list)
            for video in project.videos.find():
                self._videos[video.purpose, video.subject].append(video)

    # What is left in a language that has been removed holds nothing back.
    @cached_property
    def translated(self) -> tuple[str, ...]:
        return self._project.settings.other_languages

    @cached_property
    def signed(self) -> tuple[str, ...]:
        return MAIN, *sorted(language.id for language in self._project.sign_languages.find())

    @cached_property
    def consents(self) -> Consents:
        return consents(self._project)

    def videos(self, purpose: str, subject: str) -> list[SignedVideo]:
        """All that are not in the bin."""
        if self._videos is None:
            return self._project.videos.find(subject=subject, purpose=purpose)
        return self._videos.get((purpose, subject), [])

    def may_show(self, video: SignedVideo) -> bool:
        return self.consents.of(video.signer, "show").allows

    def of_guide(self, purpose: str) -> dict[str, SignedVideo]:
        """What visitors get of one of the guide's own videos, by sign language."""
        return by_language(self._usable(self.videos(purpose, "")))

    def state(
        self, name: Name, subject: Subject, videos: Sequence[SignedVideo] | None = None
    ) -> ApprovalState:
        if videos is not None:
            return self._state(name, subject, videos)
        if self._videos is None or (name, subject.id) not in self._states:
            self._states[name, subject.id] = self._state(
                name, subject, self.videos(name, subject.id)
            )
        return self._states[name, subject.id]

    def _state(self, name: Name, subject: Subject, videos: Sequence[SignedVideo]) -> ApprovalState:
        part, usable = PARTS[name], self._usable(videos)
        written, is_draft = part.written(subject), isinstance(subject, Answer) and subject.draft
        renewed = {video.sign_language for video in usable if _fits(video, written.text)}
        old = translations.outdated(written.text, subject.matched)
        waits = (
            is_draft
            or any(code in self.translated for code in old)
            or any(video.sign_language not in renewed for video in usable)
        )
        kept = (waits and part.kept(subject)) or _NONE
        is_earlier = is_draft or (
            waits and kept != _NONE and match_key(kept.text.main) != match_key(written.text.main)
        )
        if is_earlier:
            shown, text = kept, kept.text
        elif not written.text.translations:
            shown, text = written, written.text
        else:
            # A merge may bring a translation of words that this copy had already corrected.
            texts = {**written.text.translations, **{c: kept.text.written_in(c) for c in old}}
            shown, text = written, Text(written.text.main, {c: t for c, t in texts.items() if t})
        fitting = (v for v in usable if v.id in kept.videos or (_fits(v, text) and not is_draft))
        live = Live(text, shown.pictures, shown.glosses, by_language(fitting))
        return ApprovalState(live, is_earlier, waits)

    def _usable(self, videos: Iterable[SignedVideo]) -> list[SignedVideo]:
        return [
            video
            for video in videos
            if video.signed_off and video.sign_language in self.signed and self.may_show(video)
        ]


def by_language(videos: Iterable[SignedVideo]) -> dict[str, SignedVideo]:
    """The newest in each sign language."""
    in_order = sorted(videos, key=lambda v: (v.sign_language, not v.replaced, v.added_at, v.id))
    return {video.sign_language: video for video in in_order}


def _fits(video: SignedVideo, text: Text) -> bool:
    """One that came before any text has nothing to contradict."""
    return not video.script or video.says(text.main)
