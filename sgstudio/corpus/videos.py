"""Signed videos for visitors: answers, introductions, questions, and the guide's own."""

from dataclasses import dataclass
from pathlib import Path

from sgstudio.corpus import catalogue, media, withdrawn
from sgstudio.corpus.project import Project
from sgstudio.corpus.records import Purpose, SignedVideo, now
from sgstudio.messages import Message
from sgstudio.storage import file_hash
from sgstudio.text import Text

GUIDE_PURPOSES: tuple[Purpose, ...] = ("welcome", "instructions", "privacy")


@dataclass(frozen=True)
class Wanted:
    """A signed video that is missing or out of date."""

    purpose: Purpose
    subject: str
    exhibit: str | None
    heading: str
    script: str


def script_of(project: Project, purpose: Purpose, subject: str) -> str:
    """The text that a video of this subject should say now."""
    match purpose:
        case "answer":
            return project.answers.get(subject).text.main
        case "introduction":
            return project.exhibits.get(subject).description.main
        case "question":
            return project.questions.get(subject).text.main
    return ""


def set_video(
    project: Project,
    purpose: Purpose,
    subject: str,
    source: Path,
    signer: str | None,
    seconds: float,
) -> SignedVideo:
    """Store a file that is known to decode. The video that it replaces goes to the bin."""
    sha256 = file_hash(source)
    withdrawn.refuse(project, sha256)
    file = media.bring_in(project, source, media.VIDEOS)
    return place_video(project, purpose, subject, file, sha256, signer, seconds)


def place_video(
    project: Project,
    purpose: Purpose,
    subject: str,
    file: str,
    sha256: str,
    signer: str | None,
    seconds: float,
) -> SignedVideo:
    """Like `set_video`, for a file that is already in the project folder."""
    with project.edit():
        if old := project.videos.first(purpose=purpose, subject=subject):
            project.videos.update(old.id, binned_at=now())
        script = script_of(project, purpose, subject)
        return project.videos.add(
            SignedVideo(
                file=file,
                sha256=sha256,
                seconds=seconds,
                purpose=purpose,
                subject=subject,
                signer=signer,
                script=script,
                captions=Text(),
            )
        )


def is_outdated(project: Project, video: SignedVideo) -> bool:
    return video.script != script_of(project, video.purpose, video.subject)


def confirm_current(project: Project, video: SignedVideo) -> None:
    """Say that a video still matches its edited text."""
    project.videos.update(video.id, script=script_of(project, video.purpose, video.subject))


def can_be_shown(project: Project, video: SignedVideo) -> bool:
    return video.signer is not None and project.signers.get(video.signer).can_be_shown()


def not_shown() -> Message:
    return Message(
        "A signed video stays out of bundles until it names a signer with consent to be shown. Set "
        "both in the studio, or import the sheet with an answer_signer column and --consent show."
    )


def wanted(project: Project) -> list[Wanted]:
    """Everything that could be signed for visitors and has no current video."""
    scripts = {(video.purpose, video.subject): video.script for video in project.videos.find()}
    subjects = [Wanted(purpose, "", None, "", "") for purpose in GUIDE_PURPOSES]
    for exhibit in project.exhibits.find():
        subjects.append(
            Wanted("introduction", exhibit.id, exhibit.id, exhibit.label, exhibit.description.main)
        )
        for entry in catalogue.entries(project, exhibit.id):
            asked, answer = entry.question.text.main, entry.answer
            subjects.append(Wanted("question", entry.question.id, exhibit.id, asked, asked))
            subjects.append(Wanted("answer", answer.id, exhibit.id, asked, answer.text.main))
    once = {(item.purpose, item.subject): item for item in subjects}
    return [item for place, item in once.items() if scripts.get(place) != item.script]
