"""What a notice forbids in a bundle. The studio and the server both ask here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from sgstudio.bundle.manifest import Exhibit, Manifest, Question, Recognition, Video
from sgstudio.bundle.notice import HASH_LETTERS, Notice
from sgstudio.consent import Consents, Use
from sgstudio.messages import Message, UserError


@dataclass(frozen=True)
class Restrictions:
    """Beyond the end dates that the bundle has itself. False if there are none."""

    videos: frozenset[str]
    """The files of the videos that may not be shown."""
    exhibits: frozenset[tuple[str, str]]
    """The id of each whose model may not be used, with that model's sign language."""
    holds_withdrawn: bool
    """If so, the bundle may not be kept either."""

    def __bool__(self) -> bool:
        return bool(self.videos or self.exhibits or self.holds_withdrawn)


def restrictions(manifest: Manifest, notice: Notice) -> Restrictions:
    """As of today."""
    consents = Consents(notice.log)

    def is_among(times: frozenset[str]) -> bool:
        if manifest.format == 1:
            return any(time >= manifest.created_at for time in times)
        return manifest.created_at in times

    # Whoever the bundle does not place may have taught any of its models.
    listed = {key for model in manifest.recognitions() for key in model.signers}
    learned = {
        key
        for key, where in notice.presence.items()
        if is_among(where.relabelled_in if key in listed else where.learned_in)
    }
    shown = {key: p.videos for key, p in notice.presence.items() if is_among(p.shown_in)}

    def signers_of(video: Video) -> set[str]:
        digest = manifest.files[video.file][:HASH_LETTERS]
        # Where their videos are not known, any may be theirs; an end date is in the bundle itself.
        return {video.signer} | {
            key
            for key, videos in shown.items()
            if digest in videos or (not videos and consents.of(key, "show").state != "expired")
        }

    def teachers_of(recognition: Recognition) -> set[str]:
        return {*recognition.signers, *learned}

    videos = [(video, signers_of(video)) for video in manifest.videos()]
    models = [
        ((exhibit.id, sign_language), model)
        for exhibit in manifest.exhibits
        for sign_language, model in exhibit.recognitions().items()
    ]
    everyone = {key for _, keys in videos for key in keys}
    everyone.update(key for _, model in models for key in teachers_of(model))
    return Restrictions(
        frozenset(
            video.file
            for video, signers in videos
            if video.may_be_shown() and any(consents.of(key, "show").forbids for key in signers)
        ),
        frozenset(
            place
            for place, model in models
            if model.may_be_used()
            and any(consents.of(key, "train").forbids for key in teachers_of(model))
        ),
        bool(everyone & consents.withdrawn),
    )


def require_allowed(manifest: Manifest, notice: Notice, error: type[UserError] = UserError) -> None:
    found = restrictions(manifest, notice)
    if found.holds_withdrawn:
        raise error(
            Message(
                "This bundle holds a signer who has withdrawn. If they did so on their own phone, "
                "collect first. Export a new one, and publish that."
            )
        )
    if found:
        raise error(
            Message(
                "This bundle shows or has learned from a signer who no longer agrees to that. "
                "If they said so on their own phone, collect first. Export a new one, and publish "
                "that."
            )
        )


def permitted(manifest: Manifest, notice: Notice) -> Manifest:
    """The bundle without the videos, captions and models that may not be used today."""
    ends = [*(v.until for v in manifest.videos()), *(r.until for r in manifest.recognitions())]
    if not (any(ends) or restrictions(manifest, notice)):
        return manifest
    renewed = _renewed(manifest, notice)
    found = restrictions(renewed, notice)
    left = _changed(
        renewed,
        lambda video: video if video.may_be_shown() and video.file not in found.videos else None,
        lambda key, model: model if model.may_be_used() and key not in found.exhibits else None,
    )
    gone = manifest.media() - left.media()
    return replace(left, files={k: v for k, v in manifest.files.items() if k not in gone})


def _renewed(manifest: Manifest, notice: Notice) -> Manifest:
    """Where consent has been given anew since the export, the log says when it ends."""
    then, now = Consents(manifest.consent.log), Consents(notice.log)

    def is_renewed(signers: Iterable[str], use: Use) -> bool:
        pairs = [(then.of(key, use), now.of(key, use)) for key in signers]
        return all(new.allows for _, new in pairs) and any(old != new for old, new in pairs)

    return _changed(
        manifest,
        lambda video: replace(video, until=None) if is_renewed([video.signer], "show") else video,
        lambda _, model: (
            replace(model, until=None) if is_renewed(model.signers, "train") else model
        ),
    )


def _changed(
    manifest: Manifest,
    video: Callable[[Video], Video | None],
    model: Callable[[tuple[str, str], Recognition], Recognition | None],
) -> Manifest:
    def videos(old: Mapping[str, Video]) -> dict[str, Video]:
        return {key: new for key, one in old.items() if (new := video(one))}

    def question(old: Question) -> Question:
        answer = old.answer and replace(
            old.answer,
            video=old.answer.video and video(old.answer.video),
            other_videos=videos(old.answer.other_videos),
        )
        signed = old.video and video(old.video)
        return replace(old, video=signed, other_videos=videos(old.other_videos), answer=answer)

    def exhibit(old: Exhibit) -> Exhibit:
        models = {
            sign_language: new
            for sign_language, one in old.recognitions().items()
            if (new := model((old.id, sign_language), one))
        }
        return replace(
            old.with_recognitions(models),
            introduction=old.introduction and video(old.introduction),
            other_introductions=videos(old.other_introductions),
            questions=tuple(map(question, old.questions)),
        )

    return replace(
        manifest,
        exhibits=tuple(map(exhibit, manifest.exhibits)),
        guide=videos(manifest.guide),
        other_guides={key: videos(guide) for key, guide in manifest.other_guides.items()},
    )
