"""What is left to write, translate, sign, confirm or sign off. Export's notes come from here."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from sgstudio.corpus import Project, catalogue, translations, videos
from sgstudio.corpus.approval import Approvals, by_language
from sgstudio.corpus.parts import PARTS, Name, Subject
from sgstudio.corpus.records import Answer, Exhibit, Purpose, Question, SignedVideo
from sgstudio.messages import Message

Kind = Literal[
    "unwritten",
    "draft",
    "held_back",
    "translation_missing",
    "translation_outdated",
    "video_missing",
    "video_outdated",
    "video_unapproved",
    "video_no_consent",
]
MAX_NAME_LETTERS = 120
_NOTHING = Message("")


class Item(Struct, frozen=True, kw_only=True, gc=False):
    """Its ids are empty where they do not apply. A dataclass is too slow for tens of thousands."""

    kind: Kind = "unwritten"
    message: Message = _NOTHING
    part: Name | Purpose
    subject: str = ""
    """The answer, question or exhibit that the part belongs to."""
    exhibit: str = ""
    question: str = ""
    name: str = ""
    """The question's wording, or the exhibit's title."""
    language: str = ""
    sign_language: str = ""
    video: str = ""
    signer: str = ""


@dataclass(frozen=True)
class Count:
    done: int
    of: int


@dataclass(frozen=True)
class Survey:
    items: list[Item]
    written: Count
    """Answers that are given and approved."""
    translated: dict[str, Count]
    """By language: titles, descriptions, questions and answers with a current translation."""
    signed: dict[str, Count]
    """By sign language: written answers with a current video that visitors may see."""


def items(project: Project, exhibits: Sequence[Exhibit] | None = None) -> list[Item]:
    return survey(project, exhibits).items


def survey(project: Project, exhibits: Sequence[Exhibit] | None = None) -> Survey:
    """Of some exhibits, or all."""
    return Reader(project, many=True).survey(
        project.exhibits.find() if exhibits is None else exhibits
    )


def next_translation(project: Project, exhibit: str, language: str) -> Item | None:
    """The first that is missing or out of date, from the next exhibit on and round to this one."""
    exhibits = project.exhibits.find()
    after = next((place + 1 for place, one in enumerate(exhibits) if one.id == exhibit), 0)
    found = items(project, exhibits[after:] + exhibits[:after])
    return next((item for item in found if item.language == language), None)


def _counted(found: list[Item], approvals: Approvals, lines: list[Answer], texts: int) -> Survey:
    worded = {answer.id for answer in lines if answer.text.main}
    texts += len(worded)
    unwritten = sum(item.kind in ("unwritten", "draft") for item in found)
    untranslated = Counter(item.language for item in found)
    gaps = {(i.sign_language, i.subject) for i in found if i.kind.startswith("video_")}
    unsigned = Counter(key for key, subject in gaps if subject in worded)
    return Survey(
        found,
        Count(len(lines) - unwritten, len(lines)),
        {code: Count(max(0, texts - untranslated[code]), texts) for code in approvals.translated},
        {key: Count(len(worded) - unsigned[key], len(worded)) for key in approvals.signed},
    )


class Reader:
    """Of one moment, as `Approvals` is. Without `gaps`, no translation or video is missing."""

    def __init__(self, project: Project, many: bool = False, gaps: bool = True) -> None:
        self._gaps = gaps
        self.approvals = Approvals(project, many)
        self.entries = cache(partial(catalogue.entries, project))

    def survey(self, exhibits: Sequence[Exhibit]) -> Survey:
        """Of the guide itself and of these exhibits. A shared question is listed once."""
        found = [item for purpose in videos.GUIDE_PURPOSES for item in self.of_guide(purpose)]
        seen, lines = set(), list[Answer]()
        for exhibit in exhibits:
            found += self.of_exhibit(exhibit)
            for entry in self.entries(exhibit.id):
                if not (question := entry.question).binned_at:
                    if question.id not in seen:
                        found += self.of_question(exhibit.id, question)
                    found += self.of_answer(question, entry.answer)
                    seen.add(question.id)
                    lines.append(entry.answer)
        texts = len(seen) + sum(bool(e.title.main) + bool(e.description.main) for e in exhibits)
        return _counted(found, self.approvals, lines, texts)

    def of_guide(self, purpose: Purpose) -> Iterator[Item]:
        return self._of_videos(Item(part=purpose), "", self.approvals.of_guide(purpose))

    def of_exhibit(self, exhibit: Exhibit) -> Iterator[Item]:
        about = Item(part="title", subject=exhibit.id, exhibit=exhibit.id, name=exhibit.label)
        yield from self._of_part("title", exhibit, about)
        yield from self._of_part("introduction", exhibit, about)

    def of_question(self, exhibit: str, question: Question) -> Iterator[Item]:
        return self._of_part("question", question, _about(exhibit, question))

    def of_answer(self, question: Question, answer: Answer) -> Iterator[Item]:
        about = replace(_about(answer.exhibit, question), part="answer", subject=answer.id)
        if not (answer.text or answer.pictures or self.approvals.videos("answer", answer.id)):
            yield replace(about, message=Message("“{text}” has no answer.", text=about.name))
        elif answer.draft:
            draft = Message("The answer to “{text}” is a draft.", text=about.name)
            yield replace(about, kind="draft", message=draft)
        yield from self._of_part("answer", answer, about)

    def _of_part(self, name: Name, subject: Subject, about: Item) -> Iterator[Item]:
        text, state = PARTS[name].text(subject), self.approvals.state(name, subject)
        if not (self._gaps or state.waits or self.approvals.videos(name, subject.id)):
            return
        about = replace(about, part=name, subject=subject.id)
        if state.is_held_back:
            is_draft = isinstance(subject, Answer) and subject.draft
            yield replace(about, kind="held_back", message=_held(about, is_draft))
        old = translations.outdated(text, subject.matched)
        for code in self.approvals.translated:
            names = {"language": code, **_names(about)}
            if code in old:
                said = Message(
                    "“{text}” · {part}: a translation ({language}) is out of date.", **names
                )
                yield replace(about, kind="translation_outdated", message=said, language=code)
            elif self._gaps and text.main and code not in text.translations:
                said = Message("“{text}” · {part}: a translation ({language}) is missing.", **names)
                yield replace(about, kind="translation_missing", message=said, language=code)
        if name != "title":
            yield from self._of_videos(about, text.main, state.live.videos)

    def _of_videos(self, about: Item, text: str, live: Mapping[str, SignedVideo]) -> Iterator[Item]:
        newest = by_language(self.approvals.videos(about.part, about.subject))
        for language in self.approvals.signed:
            about = replace(about, sign_language=language, video="", signer="")
            if not (video := newest.get(language)):
                if self._gaps and (text or not about.subject):
                    yield replace(about, kind="video_missing", message=_missing(about))
                continue
            about = replace(about, video=video.id, signer=video.signer or "")
            if not video.signed_off:
                said = _unapproved(about, videos.is_too_short(video, text))
                yield replace(about, kind="video_unapproved", message=said)
            # The text may have been changed back to what an earlier video says.
            elif not (video.says(text) or (language in live and live[language].says(text))):
                said = Message(
                    "“{text}” · {part}: a signed video is older than its text.", **_names(about)
                )
                yield replace(about, kind="video_outdated", message=said)
            if not self.approvals.may_show(video):
                said = Message(
                    "“{text}”: {reason}",
                    text=about.name[:MAX_NAME_LETTERS],
                    reason=videos.not_shown(),
                )
                said = said if about.subject else videos.not_shown()
                yield replace(about, kind="video_no_consent", message=said)


def _about(exhibit: str, question: Question) -> Item:
    return Item(part="question", exhibit=exhibit, question=question.id, name=question.text.main)


def _names(about: Item) -> dict[str, object]:
    return {"text": about.name[:MAX_NAME_LETTERS], "part": part_name(about.part)}


_PART_NAMES: dict[Name | Purpose, Message] = {
    "title": Message("Title"),
    "introduction": Message("Description"),
    "question": Message("Question"),
    "answer": Message("Answer"),
    "welcome": Message("Welcome"),
    "instructions": Message("Instructions"),
    "privacy": Message("Privacy notice"),
    "consent": Message("Consent"),
}


def part_name(part: Name | Purpose) -> Message:
    return _PART_NAMES[part]


def _held(about: Item, is_draft: bool) -> Message:
    if is_draft:
        return Message(
            "“{text}” · {part}: visitors still get the last approved version, until its draft is "
            "approved.",
            **_names(about),
        )
    return Message(
        "“{text}” · {part}: visitors still get the last approved version, until its translations "
        "and videos are confirmed or renewed.",
        **_names(about),
        cli_hint="See “sgstudio confirm”.",
    )


def _missing(about: Item) -> Message:
    if not about.subject:
        return Message("{part}: there is no signed video.", part=part_name(about.part))
    return Message("“{text}” · {part}: there is no signed video.", **_names(about))


def _unapproved(about: Item, is_too_short: bool) -> Message:
    if not about.subject:
        return Message(
            "{part}: a signed video is not exported until it is signed off.",
            part=part_name(about.part),
        )
    if is_too_short:
        return Message(
            "“{text}” · {part}: a signed video is not signed off, and is far too short for its "
            "text.",
            **_names(about),
        )
    return Message(
        "“{text}” · {part}: a signed video is not exported until it is signed off.", **_names(about)
    )
