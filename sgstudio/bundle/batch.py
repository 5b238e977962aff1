"""Answering many files, tracked on all cores."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from sgstudio.bundle.guide import Guide, Result
from sgstudio.bundle.reading import Bundle
from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import Track
from sgstudio.tracking.files import track_file


def recognise_files(
    bundle: Bundle, code: str, files: Sequence[Path], jobs: Jobs
) -> Iterator[Result]:
    """A result for each file, in their order. A decoder that crashes costs only its file."""
    guide = Guide(bundle)
    exhibit = bundle.exhibit(code)
    if exhibit.recognition is None:
        guide.answerer(exhibit)
    work = [(file, bundle.manifest.tracker.choice) for file in files]
    early: dict[int, Track | UserError] = {}
    due = 0
    for index, outcome in jobs.map(Message("Finding hands and body"), track_file, work):
        early[index] = outcome
        while due in early:
            track = early.pop(due)
            due += 1
            if isinstance(track, UserError):
                yield Result("error", track.message)
            else:
                yield guide.answer(track, code)
