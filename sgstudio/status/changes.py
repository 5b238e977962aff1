"""What has changed since the last bundle."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sgstudio.bundle import manifest
from sgstudio.corpus import Project, catalogue, pictures, sign_languages
from sgstudio.corpus.approval import Approvals
from sgstudio.corpus.records import Exhibit, SignedVideo
from sgstudio.corpus.videos import GUIDE_PURPOSES
from sgstudio.messages import Message
from sgstudio.training.accuracy import Headline


@dataclass(frozen=True)
class Change:
    """One exhibit now, against the last bundle."""

    is_new: bool
    differences: list[Message]
    """Empty if its content is the same."""
    recogniser_before: str | None
    rightly_before: float | None


def summarise(
    contents: Mapping[str, dict[str, Any]],
    exported: Sequence[manifest.Exhibit],
    headlines: Mapping[str, Headline],
    fingerprints: Sequence[Mapping[str, str]],
) -> dict[str, Any]:
    """`contents` has each exhibit's digests, and `fingerprints` those of each sign language."""
    return {
        exhibit.id: contents[exhibit.id]
        | {
            "takes": " ".join(each.get(exhibit.id, "") for each in fingerprints),
            "label": exhibit.title.main or exhibit.code,
            "recogniser": exhibit.recognition.recogniser if exhibit.recognition else None,
            "rightly": headlines[exhibit.id].rightly if exhibit.id in headlines else None,
        }
        for exhibit in exported
    }


def since(
    then: Mapping[str, Any], current: Mapping[str, Any], museum: str, fingerprints: Iterable[str]
) -> Change:
    """`then` is an exhibit's part of the last bundle's summary, and `current` its `digests`."""
    if not then:
        return Change(True, [Message("Not in the last bundle")], None, None)
    old, new = then.get("questions", {}), current["questions"]
    added, removed = len(new.keys() - old.keys()), len(old.keys() - new.keys())
    # Reworded, or with another answer or video.
    changed = sum(old[key] != new[key] for key in old.keys() & new.keys())
    takes = " ".join(fingerprints)
    told = [
        (then.get("details") != current["details"], Message("Details changed")),
        (then.get("museum", museum) != museum, Message("The museum's settings changed")),
        (added, Message("Questions added: {count}", count=added)),
        (removed, Message("Questions removed: {count}", count=removed)),
        (changed, Message("Questions or answers changed: {count}", count=changed)),
        (then.get("takes") != takes, Message("Takes changed")),
    ]
    differences = [message for happened, message in told if happened]
    return Change(False, differences, then.get("recogniser"), then.get("rightly"))


def museum_digest(project: Project) -> str:
    """Of what visitors meet at every exhibit."""
    approvals, said = Approvals(project), project.settings
    guide = [_shown(approvals.of_guide(purpose)) for purpose in GUIDE_PURPOSES]
    languages = said.language, said.other_languages, sign_languages.names(project)
    return _digest(said.name, said.logo, said.colour, said.gallery, languages, guide)


def digests(
    project: Project, approvals: Approvals, exhibit: Exhibit, entries: Iterable[catalogue.Entry]
) -> dict[str, Any]:
    """Of what visitors would get, so a change that is held back is none yet."""
    questions, files = {}, [exhibit.picture]
    for entry in entries:
        asked = approvals.state("question", entry.question).live
        live = approvals.state("answer", entry.answer).live
        files += live.pictures
        answered = (
            (live.text, live.pictures, _shown(live.videos))
            if live or not entry.answer.draft
            else None
        )
        questions[entry.question.id] = _digest(asked.text, _shown(asked.videos), answered)
    title, about = (approvals.state(part, exhibit).live for part in ("title", "introduction"))
    # What format 1 could hold is digested as it was then.
    room = exhibit.room if exhibit.room.translations else exhibit.room.main
    said = (pictures.details(project, file) for file in files if file)
    words = [(one.alt, one.credit) for one in said if one.alt or one.credit]
    details = exhibit.code, title.text, room, about.text, exhibit.picture
    return {"details": _digest(details, _shown(about.videos), *words), "questions": questions}


def _shown(videos: Mapping[str, SignedVideo]) -> object:
    found = [(v.id, v.trim_start, v.trim_end, v.captions) for v in videos.values()]
    # One alone is digested as format 1 did.
    return found if len(found) > 1 else next(iter(found), None)


def _digest(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:8]
