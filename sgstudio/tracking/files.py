"""From a file to its track."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sgstudio.jobs import report_progress
from sgstudio.plugin_api import Track
from sgstudio.plugin_host.choice import Choice
from sgstudio.tracking.settings import is_plain
from sgstudio.tracking.stream import TrackBuilder
from sgstudio.video.decoding import Limits, Source, open_video

POSE_SUFFIX = ".pose"

_idle_builders: dict[object, TrackBuilder] = {}


def track_file(source: Source, tracker: Choice, limits: Limits | None = None) -> Track:
    """Track a video on one thread, or read a `.pose` file. Bad input raises `UserError`."""
    if isinstance(source, Path) and source.suffix.lower() == POSE_SUFFIX:
        from sgstudio.tracking.pose_files import read_pose

        track = read_pose(source)
        (limits or Limits()).check_length(float(track.times[-1]), len(track))
        return track
    with open_video(source, limits) as video, _builder(tracker) as builder:
        for frame in video.frames(unneeded=builder.unwanted(video.times), rough=not is_plain()):
            if builder.wants(frame.time):
                builder.add(frame.rgb(), frame.time)
                report_progress(frame.time / video.seconds)
        return builder.track()


@contextmanager
def _builder(tracker: Choice) -> Iterator[TrackBuilder]:
    """A plugin may be slow to start, so it is kept for the next file, but never lent twice."""
    key = tracker.name, frozenset(tracker.settings.items())
    builder = _idle_builders.pop(key, None) or TrackBuilder(tracker)
    try:
        yield builder
    finally:
        builder.reset()
        _idle_builders[key] = builder
