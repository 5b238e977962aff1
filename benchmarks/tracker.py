"""The default tracker beside MediaPipe Holistic: CPU time, hands found, and use of two cores.

    .venv-mediapipe/bin/python benchmarks/tracker.py [VIDEO ...]

Both run in this process, clip by clip in turn, so that load on the machine falls on both alike.
Starting either is not charged to it. Each video is also made into a phone's 1080p HEVC at 60 frames
a second: see phone_clips.py.
"""

import argparse
import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
from phone_clips import PHONES

from sgstudio.jobs import Jobs
from sgstudio.messages import Message
from sgstudio.plugin_api import LEFT_HAND, RIGHT_HAND, Track
from sgstudio.plugin_host.choice import DEFAULT_TRACKER, Choice
from sgstudio.tracking.files import track_file
from sgstudio.tracking.settings import plain_if
from sgstudio.tracking.stream import TrackBuilder
from sgstudio.video.decoding import Frame, open_video, read_frames

DATA = Path(os.environ.get("SGSTUDIO_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
OURS = Choice(DEFAULT_TRACKER)
WRISTS = [LEFT_HAND.start, RIGHT_HAND.start]
# Long enough that the last clip, which leaves one core idle, counts for little.
BATCH_CLIPS = 36

Totals = dict[str, float]


@contextmanager
def timed(totals: Totals, name: str) -> Iterator[None]:
    started = time.process_time()
    yield
    totals[name] += time.process_time() - started


def timing(totals: Totals, name: str, function: Callable) -> Callable:
    def timed_function(*arguments: object) -> object:
        with timed(totals, name):
            return function(*arguments)

    return timed_function


def plainly(video: Path) -> Track:
    with plain_if(True):
        return track_file(video, OURS)


def by_holistic(video: Path, totals: Totals) -> Track:
    holistic = TrackBuilder(Choice("mediapipe"))
    holistic.add(np.zeros_like(next(read_frames(video)).rgb()), -1.0)
    with timed(totals, "holistic"):
        for frame in read_frames(video):
            holistic.add(frame.rgb(), frame.time)
    started = holistic.track()
    holistic.reset()
    return Track(started.times[1:] - 1, started.points[1:], started.seen[1:], started.size)


def count_hands(totals: Totals, name: str, track: Track, reference: Track) -> None:
    same_frames = np.abs(reference.times - track.times[:, None]).argmin(axis=1)
    theirs, ours = reference.seen[same_frames][:, WRISTS], track.seen[:, WRISTS]
    totals[f"{name}: reference hands"] += theirs.sum()
    totals[f"{name}: same hands"] += (theirs & ours).sum()
    totals[f"{name}: other hands"] += (~theirs & ours).sum()


def measure(video: Path, totals: Totals) -> None:
    from sgstudio.tracking.litert.networks import Network

    reference = by_holistic(video, totals)
    totals["frames"] += len(reference)
    with timed(totals, "plain"):
        plain = plainly(video)
    with (
        patch.object(Network, "__call__", timing(totals, "networks", Network.__call__)),
        patch.object(Frame, "rgb", timing(totals, "converting", Frame.rgb)),
        timed(totals, "default"),
    ):
        default = track_file(video, OURS)
    with timed(totals, "decoding"), open_video(video) as opened:
        for _ in opened.frames(unneeded=TrackBuilder(OURS).unwanted(opened.times), rough=True):
            pass
    count_hands(totals, "plain", plain, reference)
    count_hands(totals, "default", default, reference)


def batch_seconds(videos: list[Path], workers: int) -> float:
    """Wall-clock time, with the workers' start left out."""
    batch = [(videos[index % len(videos)], OURS) for index in range(BATCH_CLIPS)]
    with Jobs(workers=workers) as jobs:
        list(jobs.map(Message("Tracking"), track_file, batch[: 2 * workers]))
        started = time.perf_counter()
        list(jobs.map(Message("Tracking"), track_file, batch))
        return time.perf_counter() - started


def ratios(totals: Totals) -> list[str]:
    cells = [f"{1000 * totals['holistic'] / totals['frames']:.1f}"]
    for path in "default", "plain":
        found, others = (
            totals[f"{path}: {kind} hands"] / totals[f"{path}: reference hands"]
            for kind in ("same", "other")
        )
        cells += [
            f"{1000 * totals[path] / totals['frames']:.1f}",
            f"{totals['holistic'] / totals[path]:.2f}×",
            f"{found:.1%} +{others:.1%}",
        ]
    return cells


def profile(totals: Totals) -> list[str]:
    parts = [totals[part] for part in ("decoding", "converting", "networks")]
    parts.append(totals["default"] - sum(parts))
    return [
        *(f"{1000 * part / totals['frames']:.2f}" for part in parts),
        f"{totals['default'] / totals['decoding']:.2f}×",
        f"{totals['holistic'] / totals['decoding']:.1f}×",
    ]


def report(kinds: dict[str, Totals]) -> None:
    tables = {
        "File to track, ms a frame | Holistic | Ours | Ratio | Holistic's hands, and others "
        "| Plain | Ratio | Hands": ratios,
        "Ours, ms a frame | Decoding alone | To RGB | Networks | The rest | All, against decoding "
        "| Ratio if only decoding were left": profile,
    }
    for headings, cells in tables.items():
        print(f"\n| {headings} |\n{'|---' * (headings.count('|') + 1)}|")
        for kind, totals in kinds.items():
            print("| " + " | ".join([kind, *cells(totals)]) + " |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", nargs="*", type=Path, default=sorted(DATA.glob("30fps/*.mp4")))
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--no-batch", action="store_true", help="for when other work is running")
    parser.add_argument("--no-phones", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the phones' clips")
    arguments = parser.parse_args()
    if not (videos := arguments.videos):
        parser.error(f"name some videos: there are none in {DATA}")
    track_file(videos[0], OURS)
    plainly(videos[0])
    totals: dict[str, Totals] = defaultdict(lambda: defaultdict(float))
    with tempfile.TemporaryDirectory() as scratch:
        kinds, folder = {"As filmed": videos}, arguments.keep or Path(scratch)
        for name, phone in () if arguments.no_phones else PHONES.items():
            kinds[f"Made into a phone's, {name}"] = [phone.film(one, folder) for one in videos]
        for kind, files in kinds.items():
            for video in files * arguments.rounds:
                measure(video, totals[kind])
    report(totals)
    if not arguments.no_batch:
        one, two = (batch_seconds(videos, workers) for workers in (1, 2))
        print(f"\nA batch takes {one:.1f} s on one core and {two:.1f} s on two: {one / two:.2f}×.")


if __name__ == "__main__":
    main()
