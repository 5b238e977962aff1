"""The project's cache of tracks, keyed by a take's content and by the tracker."""

import dataclasses
import hashlib
import json
import time
from collections.abc import Sequence
from pathlib import Path

from sgstudio.corpus import Project, media
from sgstudio.corpus.records import Take
from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import Track, registry
from sgstudio.plugin_api.choice import DEFAULT_TRACKER, Choice, Identity
from sgstudio.storage import write_atomically

DEFAULT = Choice(DEFAULT_TRACKER)
SECONDS_BETWEEN_SAVES = 1.0


@dataclasses.dataclass(frozen=True)
class Tracked:
    tracker: Identity
    fresh: int
    cached: int
    problems: tuple[tuple[Take, Message], ...]


def identify(jobs: Jobs, kind: registry.Kind, choice: Choice) -> Identity:
    return jobs.call(Message("Getting ready"), registry.identify, kind, choice)


def track_path(project: Project, take: Take, tracker: Identity) -> Path:
    if take.file.endswith(".track"):
        return project.path(take.file)
    name = _key(tracker) if take.is_video else "imported"
    return media.cache_folder(project, take) / f"{name}.track"


def _key(tracker: Identity) -> str:
    described = json.dumps([tracker.name, tracker.version, tracker.settings], sort_keys=True)
    return hashlib.sha256(described.encode()).hexdigest()[:12]


def store_track(project: Project, take: Take, tracker: Identity, track: Track) -> None:
    """Keep a track that was made while recording, so that training need not wait for it."""
    write_atomically(track_path(project, take, tracker), track.to_bytes())


def stored_track_path(project: Project, take: Take) -> Path | None:
    """The take's newest track, by whichever tracker."""
    if take.file.endswith(".track"):
        return project.path(take.file)
    found = media.cache_folder(project, take).glob("[!.]*.track")
    return max(found, key=lambda path: path.stat().st_mtime, default=None)


def stored_track(project: Project, take: Take) -> Track | None:
    """The whole track, to be drawn. None if the take has not been tracked yet."""
    path = stored_track_path(project, take)
    try:
        return read_track(path) if path else None
    except UserError:
        return None


def read_track(path: Path | str, start: float = 0.0, end: float | None = None) -> Track:
    from safetensors import SafetensorError

    try:
        track = Track.from_bytes(Path(path).read_bytes())
    except (OSError, SafetensorError) as error:
        raise UserError("A stored track is missing or damaged. Check the project.") from error
    return track.between(start, end) if start or end is not None else track


def track_takes(
    project: Project, jobs: Jobs, takes: Sequence[Take] | None = None, tracker: Choice = DEFAULT
) -> Tracked:
    """Track the takes (by default, all) that have no track yet, and mark those that are of no use.

    Each track is saved as it is made, so stopped work goes on where it was.
    """
    identity = identify(jobs, "tracker", tracker)
    takes = project.takes.find(rejected=False) if takes is None else takes
    due = [t for t in takes if t.problem or not track_path(project, t, identity).exists()]
    work = [(project.path(t.file), identity, track_path(project, t, identity)) for t in due]
    fresh = sum(not target.exists() for *_, target in work)
    problems: dict[int, Message | None] = {}
    unsaved: list[int] = []
    saved_at = time.monotonic()

    def save() -> None:
        with project.edit(undoable=False):
            while unsaved:
                index = unsaved.pop()
                project.takes.update(due[index].id, problem=problems[index])

    try:
        stage, weights = Message("Finding hands and body"), [take.seconds for take in due]
        for index, result in jobs.map(stage, _track_one, work, weights):
            if isinstance(result, UserError):
                raise result
            problems[index] = result
            unsaved.append(index)
            if time.monotonic() - saved_at > SECONDS_BETWEEN_SAVES:
                save()
                saved_at = time.monotonic()
    finally:
        save()
    found = tuple((due[i], problem) for i, problem in sorted(problems.items()) if problem)
    return Tracked(identity, fresh, len(takes) - fresh, found)


def _track_one(source: Path, tracker: Identity, target: Path) -> Message | None:
    """Runs in a worker. Returns why the take cannot be learned from, if it cannot."""
    from sgstudio.features.activity import has_signing
    from sgstudio.tracking.files import track_file

    if target.exists():
        track = read_track(target)
    else:
        try:
            track = track_file(source, tracker.choice)
        except UserError as error:
            return error.message
        write_atomically(target, track.to_bytes())
    if has_signing(track):
        return None
    return Message("No signing hands were found in this take. Record it again, with both in view.")
