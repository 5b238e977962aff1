"""Exporting after one more take, beside exporting from untracked video.

    python benchmarks/one_more_take.py [SET]

SET is a folder of SGSTUDIO_TEST_DATA with a takes.csv of video; by default, sentences.
"""

import csv
import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

from scale import SGSTUDIO, cost


def models(bundle: Path) -> list[bytes]:
    with zipfile.ZipFile(bundle) as packed:
        return [packed.read(name) for name in packed.namelist() if name.startswith("models/")]


def main(data: Path, scratch: Path) -> None:
    with (data / "takes.csv").open(encoding="utf-8") as file:
        heading, *rows = csv.reader(file)
    with (scratch / "fewer.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([heading, *([data / row[0], *row[1:]] for row in rows[:-1])])

    def run(*words: object) -> float:
        return cost([*SGSTUDIO, *words], scratch).cpu

    run("new", "warm")
    run("import", "takes", "warm", "fewer.csv", "--consent", "train")
    run("export", "warm", "before.sgbundle")
    run("import", "takes", "warm", data / "takes.csv", "--consent", "train")
    shutil.copytree(scratch / "warm", scratch / "cold", ignore=shutil.ignore_patterns("cache"))
    warm, cold = (run("export", name, f"{name}.sgbundle") for name in ("warm", "cold"))
    same = models(scratch / "warm.sgbundle") == models(scratch / "cold.sgbundle")
    print(f"From untracked video: {cold:.1f} CPU s. After one more take: {warm:.1f} CPU s.")
    print(f"{cold / warm:.1f}× faster, and the model is {'the same' if same else 'DIFFERENT'}.")


if __name__ == "__main__":
    folder = Path(os.environ.get("SGSTUDIO_TEST_DATA", "../shared/data")).resolve()
    with tempfile.TemporaryDirectory() as name:
        main(folder / (sys.argv[1:] or ["sentences"])[0], Path(name))
