"""The real data as training sets, and what the accuracy benchmark's tables share."""

import csv
import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np
from accuracy_visitors import shoulders

from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import Example, Track, TrainingSet
from sgstudio.plugin_host import registry
from sgstudio.plugin_host.choice import DEFAULT_TRACKER, Choice, Identity
from sgstudio.storage import file_hash, write_atomically
from sgstudio.training.cache import Cache
from sgstudio.training.calibration import Calibrator
from sgstudio.training.experiment import Experiment, Scored, Trial

DATA = Path(os.environ.get("SGSTUDIO_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
SHEETS = {
    "natural": "natural/takes.csv",
    "sentences": "sentences/takes.csv",
    "signs": "signs/takes.csv",
    "signs-all": "signs/all-takes.csv",
    "words": "words/takes.csv",
}
# Whether each keeps the hands in the picture.
PORTRAITS = {"portrait": True, "portrait that cuts hands off": False}
PHONE_ASPECT, NARROW_ASPECT = 9 / 16, 7 / 9
# In shoulder widths.
HAND_ROOM = 0.1
# Kept out of choosing the recognisers' settings; docs/recognition.md lists the exceptions.
FINAL_SIGNERS = {"s07", "s08", "s09", "group-5", "group-6"}
FINAL_EXHIBIT = "natural-2"


def read_rows(sheet: Path) -> list[dict[str, str]]:
    with sheet.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _read_track(path: Path) -> Track:
    return Track.from_bytes(path.read_bytes())


def _track(source: Path, target: Path) -> None:
    from sgstudio.tracking.files import track_file

    write_atomically(target, track_file(source, Choice(DEFAULT_TRACKER)).to_bytes())


def _track_in_portrait(source: Path, target: Path, landscape: Example, keep_hands: bool) -> None:
    """The video with its sides cut off around the signer, which may cut off a hand too.

    To keep the hands, it is cut no narrower than they reach, and its top and bottom are extended.
    """
    from sgstudio.tracking.stream import TrackBuilder
    from sgstudio.video.decoding import read_frames

    whole = landscape.load_track()
    (full_width, height), (middle, _), across = whole.size, *shoulders(whole)
    width, added = round(height * NARROW_ASPECT), 0
    if keep_hands:
        reach = np.abs(whole.points[whole.seen][:, 0] - middle).max() + HAND_ROOM * across
        width = min(round(2 * reach), full_width)
        added = max(round((width / PHONE_ASPECT - height) / 2), 0)
    left = int(np.clip(middle - width / 2, 0, full_width - width))
    builder = TrackBuilder(Choice(DEFAULT_TRACKER))
    for frame in read_frames(source):
        if builder.wants(frame.time):
            cut = frame.rgb()[:, left : left + width]
            builder.add(np.pad(cut, ((added, added), (0, 0), (0, 0)), "edge"), frame.time)
    write_atomically(target, builder.track().to_bytes())


class Bench:
    def __init__(
        self,
        jobs: Jobs,
        folder: Path,
        recognisers: Sequence[str],
        sets: Sequence[str],
        seeds: Sequence[int],
        nested: bool,
    ) -> None:
        self.jobs, self.sets, self.seeds, self.nested = jobs, sets, seeds, nested
        self.tracks, self.cache = folder / "tracks", folder / "results"
        self.recognisers = [registry.identify("recogniser", Choice(name)) for name in recognisers]

    def runs(self, *sets: str) -> Iterator[tuple[str, TrainingSet, Identity]]:
        for name in sets:
            if not self.sets or name in self.sets:
                data = self.load(name)
                yield from ((name, data, recogniser) for recogniser in self.recognisers)

    def load(self, name: str) -> TrainingSet:
        """A takes sheet, without glosses. What has no track yet is tracked."""
        sheet = DATA / SHEETS[name]
        rows = read_rows(sheet)
        paths = [(self.tracks / sheet.parent.name / r["file"]).with_suffix(".track") for r in rows]
        pairs = list(zip(rows, paths, strict=True))
        self.track(_track, [(sheet.parent / r["file"], p) for r, p in pairs if not p.exists()])
        examples = [
            Example(r["file"], r["question"], r["signer"], partial(_read_track, p), file_hash(p))
            for r, p in pairs
        ]
        exhibits = defaultdict(dict)
        for row in rows:
            exhibits[row["exhibit"] if name == "natural" else name][row["question"]] = None
        return TrainingSet({exhibit: tuple(ids) for exhibit, ids in exhibits.items()}, examples)

    def track(self, function: Callable[..., None], arguments: Sequence[tuple]) -> None:
        for _, result in self.jobs.map(Message("Tracking"), function, arguments):
            if isinstance(result, UserError):
                raise result

    def experiment(self, data: TrainingSet, recogniser: Identity, seed: int = 0) -> Experiment:
        return Experiment(data, recogniser, self.jobs, self.cache, seed)

    def calibrator(self, scored: Iterable[Scored]) -> Calibrator:
        return Calibrator(scored, Cache(self.cache, self.jobs))

    def score(self, experiment: Experiment, trials: Sequence[Trial]) -> list[list[Scored]]:
        results = experiment.score(Message("Scoring"), trials)
        for problem in experiment.problems.values():
            raise UserError(problem)
        return results


def in_portrait(bench: Bench, name: str, examples: Sequence[Example], kind: str) -> list[Example]:
    folder = (DATA / SHEETS[name]).parent
    paths = [(bench.tracks / kind / folder.name / e.take).with_suffix(".track") for e in examples]
    pairs = list(zip(examples, paths, strict=True))
    missing = [(folder / e.take, p, e, PORTRAITS[kind]) for e, p in pairs if not p.exists()]
    bench.track(_track_in_portrait, missing)
    return [
        replace(
            e, take=f"{kind}|{e.take}", load_track=partial(_read_track, p), fingerprint=file_hash(p)
        )
        for e, p in pairs
    ]


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in chain([headings, ["---"] * len(headings)], rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)


def percent(share: float) -> str:
    return f"{100 * share:.1f}"
