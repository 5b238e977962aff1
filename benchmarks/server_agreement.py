"""How often `recognise`, `ask` and `live` give the same first answer.

    python -m benchmarks.server_agreement BUNDLE TAKES.csv [--every N]

`live` gets what the page sends: small VP8 frames, and then resting hands until it ends by itself.
Figures are also given by signer, since those whom the bundle learned from are the easy ones.
"""

import argparse
import csv
import json
import math
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.server import harness

REST_SECONDS = 1.5
BATCH = 30


def recognised(bundle: Path, code: str, files: list[Path]) -> list[str | None]:
    command = [sys.executable, "-m", "sgstudio", "recognise", bundle, "--json", "--exhibit", code]
    lines = subprocess.run([*command, *files], capture_output=True).stdout.splitlines()
    return [harness.first_text(json.loads(line)) for line in lines]


def three_ways(server: harness.Running, code: str, files: list[Path]) -> Iterator[tuple]:
    def asked(file: Path) -> str | None:
        return harness.first_text(server.ask(file, code).json())

    def streamed(file: Path) -> str | None:
        frames = harness.frames_of(file, rest_seconds=REST_SECONDS)
        with server.socket(code) as socket:
            return harness.first_text(harness.stream(socket, [*frames, harness.END]))

    with ThreadPoolExecutor(2) as threads:
        served = [threads.submit(list, map(way, files)) for way in (asked, streamed)]
        printed = recognised(server.bundle, code, files)
    return zip(printed, *(answers.result() for answers in served), strict=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("sheet", type=Path, help="a takes sheet of one exhibit")
    parser.add_argument("--every", type=int, default=1, help="use only every Nth take")
    options = parser.parse_args()
    takes = list(csv.DictReader(options.sheet.read_text("utf-8").splitlines()))[:: options.every]
    tallies: dict[str, Counter] = defaultdict(Counter)
    with (
        tempfile.TemporaryDirectory() as folder,
        harness.Running(options.bundle.resolve(), Path(folder)) as server,
    ):
        for batch in range(batches := math.ceil(len(takes) / BATCH)):
            some = takes[batch::batches]
            files = [options.sheet.parent / take["file"] for take in some]
            answers = three_ways(server, some[0]["exhibit"], files)
            for take, (recognise, ask, live) in zip(some, answers, strict=True):
                found = {
                    "takes": 1,
                    "all three agree": recognise is not None and recognise == ask == live,
                    "ask agrees with recognise": recognise == ask,
                    "recognise right": recognise == take["question"],
                    "live right": live == take["question"],
                }
                for group in (take["signer"], "all"):
                    tallies[group].update({name: int(value) for name, value in found.items()})
                if not found["all three agree"]:
                    print(f"{take['file']}: {recognise}; {ask}; {live}", file=sys.stderr)
            print("So far:", dict(tallies["all"]), file=sys.stderr)
    for group, tally in sorted(tallies.items()):
        print(f"{group}:", ", ".join(f"{name} {count}" for name, count in tally.items()))


if __name__ == "__main__":
    main()
