"""What the tracker's short cuts cost: top-1 with them and without, and how often both agree.

    .venv/bin/python benchmarks/tracker_agreement.py FOLDER

Each signer in turn is left out of training, with each seed. FOLDER keeps the tracks between runs.
"""

import argparse
import itertools
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path

from accuracy_data import DATA, FINAL_SIGNERS, SHEETS, percent, print_table, read_rows
from phone_clips import Phone

from sgstudio.jobs import Jobs
from sgstudio.messages import Message, unwrap
from sgstudio.plugin_api import Example, Track, TrainingSet
from sgstudio.plugin_host import registry
from sgstudio.plugin_host.choice import DEFAULT_RECOGNISER, DEFAULT_TRACKER, Choice
from sgstudio.storage import write_atomically
from sgstudio.tracking.settings import plain_if

PATHS = "plain", "default"
# `signs` at its own size and rate, with about the fewest bits at which blocks go unsmoothed.
HEVC, PHONE = "signs-hevc", Phone(800, 0, (960, 540), 15)
COLUMNS = "Plain", "Default", "Default, by a model of plain tracks", "Same answer from that model"

Take = dict[str, str]


def track_path(folder: Path, path: str, take: Take) -> Path:
    return (folder / path / take["file"]).with_suffix(".track")


def read_track(folder: Path, path: str, take: Take) -> Track:
    return Track.from_bytes(track_path(folder, path, take).read_bytes())


def track_both_ways(folder: Path, source: Path, take: Take, as_hevc: bool) -> None:
    from sgstudio.tracking.files import track_file

    video = source / take["file"]
    video = PHONE.film(video, folder / "video" / take["signer"]) if as_hevc else video
    for path in PATHS:
        if not (target := track_path(folder, path, take)).exists():
            with plain_if(path == "plain"):
                write_atomically(target, track_file(video, Choice(DEFAULT_TRACKER)).to_bytes())


def left_out(folder: Path, takes: list[Take], signer: str, recogniser: str, seed: int) -> Counter:
    questions = tuple(dict.fromkeys(take["question"] for take in takes))
    tests = [take for take in takes if take["signer"] == signer]
    first = defaultdict(list)
    for taught in PATHS:
        examples = [
            Example(t["file"], t["question"], t["signer"], partial(read_track, folder, taught, t))
            for t in takes
            if t["signer"] != signer
        ]
        model = registry.create_recogniser(Choice(recogniser))
        model.load(model.fit(TrainingSet({"exhibit": questions}, examples), seed, lambda _: None))
        for asked in {taught, "default"}:
            for take in tests:
                scores = model.score(read_track(folder, asked, take), "exhibit")
                first[taught, asked].append(max(scores, key=scores.__getitem__))
    right, mixed = [take["question"] for take in tests], first["plain", "default"]
    plain, default = first["plain", "plain"], first["default", "default"]
    pairs = (plain, right), (default, right), (mixed, right), (mixed, plain)
    same = [sum(a == b for a, b in zip(*pair, strict=True)) for pair in pairs]
    return Counter(dict(zip(COLUMNS, same, strict=True)), takes=len(tests))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sets", nargs="+", default=["sentences", "signs-all", HEVC])
    parser.add_argument("--recogniser", default=DEFAULT_RECOGNISER)
    parser.add_argument("--seeds", nargs="+", type=int, default=[0, 1, 2])
    arguments = parser.parse_args()
    totals: dict[str, Counter] = defaultdict(Counter)
    with Jobs() as jobs:
        for name in arguments.sets:
            sheet = DATA / SHEETS["signs" if name == HEVC else name]
            folder, takes = arguments.folder / name, read_rows(sheet)
            work = [(folder, sheet.parent, take, name == HEVC) for take in takes]
            for _, result in jobs.map(Message("Tracking"), track_both_ways, work):
                unwrap(result)
            signers = sorted({take["signer"] for take in takes})
            folds = list(itertools.product(signers, arguments.seeds))
            work = [(folder, takes, one, arguments.recogniser, seed) for one, seed in folds]
            for index, result in jobs.map(Message("Scoring"), left_out, work):
                totals[name] += unwrap(result)
                if folds[index][0] in FINAL_SIGNERS:
                    totals["all, by the signers kept apart"] += unwrap(result)
    totals["all"] = sum((totals[name] for name in arguments.sets), Counter())
    rows = [
        [name, total["takes"], *(percent(total[column] / total["takes"]) for column in COLUMNS)]
        for name, total in sorted(totals.items(), reverse=True)
    ]
    print_table(f"Top-1 of {arguments.recogniser}", ["Data", "Trials", *COLUMNS], rows)


if __name__ == "__main__":
    main()
