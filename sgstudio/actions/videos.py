"""Adding and changing the signed videos for visitors."""

from pathlib import Path

from sgstudio.actions.relabelling import file_under
from sgstudio.actions.signers import signer_named
from sgstudio.actions.takes import require_a_span
from sgstudio.corpus import media, withdrawn
from sgstudio.corpus.project import Project
from sgstudio.corpus.records import Purpose, SignedVideo, Take
from sgstudio.corpus.videos import script_of, span, text_of
from sgstudio.exchange import media_checks
from sgstudio.exchange.captions import (
    Cue,
    check,
    cues,
    read_captions,
    retimed,
    reworded,
    says,
    to_webvtt,
)
from sgstudio.jobs import Jobs
from sgstudio.messages import UserError, unwrap
from sgstudio.storage import file_hash
from sgstudio.text import MAIN, Text


def import_video(
    project: Project,
    jobs: Jobs,
    purpose: Purpose,
    subject: str,
    file: Path,
    name: str,
    sign_language: str | None = None,
) -> None:
    """Use a file that the signer of that name is in. It then waits to be signed off."""
    lengths = media_checks.lengths(jobs, [file], media_checks.MAX_SIGNED_VIDEO_SECONDS)
    seconds = unwrap(lengths[file])
    signer = signer_named(project, name, sign_language or "").id
    set_video(project, purpose, subject, file, signer, seconds, sign_language, signed_off=False)


def set_video(
    project: Project,
    purpose: Purpose,
    subject: str,
    source: Path,
    signer: str | None,
    seconds: float,
    sign_language: str | None = None,
    signed_off: bool = True,
) -> SignedVideo:
    """Store a file that has been checked."""
    sha256 = file_hash(source)
    withdrawn.refuse(project, sha256)
    file = media.bring_in(project, source, media.VIDEOS, signer)
    return place_video(
        project, purpose, subject, file, sha256, signer, seconds, sign_language, signed_off
    )


def place_video(
    project: Project,
    purpose: Purpose,
    subject: str,
    file: str,
    sha256: str,
    signer: str | None,
    seconds: float,
    sign_language: str | None = None,
    signed_off: bool = False,
) -> SignedVideo:
    """Use a file that is in the project folder. By default it is in its signer's sign language."""
    with project.edit():
        if sign_language is None:
            sign_language = project.signers.get(signer).sign_language if signer else MAIN
        make_room(project, purpose, subject, sign_language)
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
                sign_language=sign_language,
                # The consent video is for signers, and is never exported.
                signed_off=signed_off or purpose == "consent",
            )
        )


def make_room(project: Project, purpose: Purpose, subject: str, sign_language: str) -> None:
    """For a new video. The old one goes to the bin once visitors no longer need it."""
    for old in project.videos.find(subject=subject, purpose=purpose, sign_language=sign_language):
        project.videos.update(old.id, replaced=True)


def use_named(
    project: Project,
    answer: str,
    file: str,
    sha256: str,
    signer: str | None,
    seconds: float,
    sign_language: str | None,
) -> tuple[SignedVideo, bool]:
    """A signed answer that a sheet names, which counts as signed off, and whether it is new."""
    with project.edit():
        same = project.videos.find(subject=answer, purpose="answer", sha256=sha256)
        known = next(
            (video for video in same if sign_language in (None, video.sign_language)), None
        )
        if known is None:
            new = place_video(
                project, "answer", answer, file, sha256, signer, seconds, sign_language, True
            )
            return new, True
        if signer:
            file_under(project, sha256, known.signer, signer)
        return project.videos.update(
            known.id, signer=signer or known.signer, signed_off=True
        ), False


def confirm_current(project: Project, video: SignedVideo) -> None:
    """Say that a video still matches its edited text."""
    project.videos.update(video.id, script=script_of(project, video.purpose, video.subject))


def sign_off(project: Project, video: SignedVideo) -> None:
    """Someone has watched it beside its text, and found it right."""
    with project.edit():
        confirm_current(project, video)
        project.videos.update(video.id, signed_off=True)


def set_captions(project: Project, video: SignedVideo, captions: Text) -> None:
    for text in captions.as_dict().values():
        check(text, *span(video), video.seconds)
    said = text_of(project, video.purpose, video.subject)
    own = {code: words for code, words in captions.as_dict().items() if words}
    follow = bool(own) and all(says(words, said.written_in(code)) for code, words in own.items())
    project.videos.update(video.id, captions=captions, captions_follow=follow)


def own_captions(video: SignedVideo, text: Text) -> Text:
    """Those that are only its timed text have the words that `text` has now."""
    if not video.captions_follow:
        return video.captions
    found = {}
    for code, captions in video.captions.as_dict().items():
        if captions and (words := text.written_in(code)):
            found[code] = reworded(captions, words)
    return Text.from_dict(found)


def shown_captions(project: Project, video: SignedVideo, language: str) -> list[Cue]:
    """In a language that has none of its own, the text stands in."""
    text = text_of(project, video.purpose, video.subject)
    words = own_captions(video, text).written_in(language) or text.written_in(language)
    return cues(words, *span(video))


def time_caption(
    project: Project, video: SignedVideo, language: str, index: int, at: float
) -> None:
    """Have one of its `shown_captions` start at that second."""
    timed = retimed(shown_captions(project, video, language), index, at, span(video)[1])
    own = own_captions(video, text_of(project, video.purpose, video.subject))
    set_captions(project, video, own.with_language(language, timed))


def trim_video(project: Project, video: SignedVideo, start: float, end: float | None) -> None:
    """Show only a part of it. The file stays whole."""
    require_a_span(video, start, end)
    with project.edit():
        trimmed = project.videos.update(video.id, trim_start=start, trim_end=end)
        for text in video.captions.as_dict().values():
            check(text, *span(trimmed), video.seconds)


def captions_from(file: Path, video: SignedVideo) -> str:
    return read_captions(file, *span(video), video.seconds)


def exported_captions(video: SignedVideo, text: str) -> str:
    """As WebVTT for the trimmed video. They may have been stored unchecked, or before a trim."""
    try:
        if text in video.captions.as_dict().values():
            check(text, *span(video), video.seconds)
    except UserError as error:
        raise UserError(
            "The captions of the signed video “{text}” need correcting. {reason}",
            text=video.script[:80],
            reason=error.message,
        ) from error
    return to_webvtt(text, *span(video))


def name_signer(project: Project, video: SignedVideo, name: str) -> SignedVideo:
    with project.edit():
        signer = signer_named(project, name).id
        file_under(project, video.sha256, video.signer, signer)
        return project.videos.update(video.id, signer=signer)


def show_take(project: Project, take: Take) -> None:
    """Let visitors see a take as the signed video of its question."""
    with project.edit():
        video = place_video(
            project, "question", take.question, take.file, take.sha256, take.signer, take.seconds
        )
        project.videos.update(
            video.id, trim_start=take.trim_start, trim_end=take.trim_end, signed_off=True
        )
