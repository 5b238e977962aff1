"""The project's cache of tracks, keyed by a take's content and by the tracker."""

import dataclasses
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from safetensors import SafetensorError

from sgstudio.corpus import Project, media
from sgstudio.corpus.records import Recording, Take
from sgstudio.features.activity import has_signing
from sgstudio.jobs import JobFile, Jobs
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import Track, registry
from sgstudio.plugin_api.choice import DEFAULT_TRACKER, Choice, Identity
from sgstudio.storage import write_atomically

DEFAULT = Choice(DEFAULT_TRACKER)


@dataclasses.dataclass(frozen=True)
class Tracked:
    tracker: Identity
    fresh: int
    cached: int
    problems: tuple[tuple[Take, Message], ...]


def identify(jobs: Jobs, kind: registry.Kind, choice: Choice) -> Identity:
    return jobs.portable.call(Message("Getting ready"), registry.identify, kind, choice)


def track_path(project: Project, take: Recording, tracker: Identity) -> Path:
    if take.file.endswith(".track"):
        return project.path(take.file)
    name = _key(tracker) if take.is_video else "imported"
    return media.cache_folder(project, take) / f"{name}.track"


def _key(tracker: Identity) -> str:
    described = json.dumps([tracker.name, tracker.version, tracker.settings], sort_keys=True)
    return hashlib.sha256((described + tracker.code).encode()).hexdigest()[:12]


def store_track(project: Project, take: Take, tracker: Identity, track: Track) -> None:
    """Keep a track that was made while recording, so that training need not wait for it."""
    write_atomically(track_path(project, take, tracker), track.to_bytes())


def stored_track_path(project: Project, take: Take) -> Path | None:
    """The take's newest track, by whichever tracker."""
    if take.file.endswith(".track"):
        return project.path(take.file)
    found = media.tracks_in(media.cache_folder(project, take))
    return max(found, key=lambda path: path.stat().st_mtime, default=None)


def stored_track(project: Project, take: Take) -> Track | None:
    """The whole track, to be drawn. None if the take has not been tracked yet."""
    path = stored_track_path(project, take)
    try:
        return read_track(path) if path else None
    except UserError:
        return None


def read_track(file: Path | JobFile, start: float = 0.0, end: float | None = None) -> Track:
    try:
        track = Track.from_bytes(file.read() if isinstance(file, JobFile) else file.read_bytes())
    except (KeyError, OSError, SafetensorError) as error:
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
    due, marked = [], []
    for take in jobs.each(Message("Getting ready"), takes):
        if not track_path(project, take, identity).exists():
            due.append(take)
        elif take.problem:
            marked.append(take)
    stage = Message("Finding hands and body")
    if any(take.is_video for take in due):
        # A tracker that cannot start is no fault of the takes, so it must not mark them.
        jobs.portable.call(stage, _start_tracker, identity)

    work = [(JobFile(str(project.path(take.file))), identity) for take in due]
    found = [(t, _problem(read_track(track_path(project, t, identity)))) for t in marked]
    for take, problem in found:
        _mark(project, take, problem)
    for index, result in jobs.portable.map(stage, _track_one, work, [t.seconds for t in due]):
        take = due[index]
        content, problem = (None, result.message) if isinstance(result, UserError) else result
        # Marked first: a take with a track is not looked at again unless it has a mark.
        _mark(project, take, problem)
        if content:
            write_atomically(track_path(project, take, identity), content)
        found.append((take, problem))
    problems = tuple((take, problem) for take, problem in found if problem)
    return Tracked(identity, len(due), len(takes) - len(due), problems)


def _mark(project: Project, take: Take, problem: Message | None) -> None:
    if problem != take.problem:
        with project.edit(undoable=False):
            project.takes.update(take.id, problem=problem)


def _start_tracker(tracker: Identity) -> None:
    registry.create_tracker(tracker.choice)


def _track_one(source: JobFile, tracker: Identity) -> tuple[bytes, Message | None]:
    from sgstudio.tracking.files import track_file

    with source.on_disk() as path:
        track = track_file(path, tracker.choice)
    return track.to_bytes(), _problem(track)


def _problem(track: Track) -> Message | None:
    if has_signing(track):
        return None
    return Message("No signing hands were found in this take. Record it again, with both in view.")
