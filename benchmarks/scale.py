"""Each command at the paper's size and at ten times that, on generated signers.

    python benchmarks/scale.py [--only NAME...] [--keep FOLDER] [--copied-model]

Time is the CPU time of a command and its workers. Memory is the peak of its largest process.
"""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

SIZES = {"1×": (10, 366, 9), "10×": (100, 3660, 9)}
SGSTUDIO = [sys.executable, "-m", "sgstudio"]
TEXT_CHANGED = "export after a change of text"
COMMANDS = {
    "status": "status project",
    "export-questions": "export-questions project questions.xlsx",
    "import questions": "import questions empty questions.xlsx",
    "import takes": "import takes empty poses/takes.csv --consent train",
    "track": "track empty",
    "check": "check project",
    "backup": "backup project .",
    "archive": "archive project all.sgarchive",
    "evaluate": "evaluate project",
    "export": "export project museum.sgbundle",
    TEXT_CHANGED: "export project museum.sgbundle",
    "recognise": "recognise museum.sgbundle --exhibit G-1 poses/0.pose",
    "consent": "consent project 'Synthetic signer 2' --show no",
    "withdraw": "withdraw project 'Synthetic signer 2' --yes",
}
QUICK_REPEATS = 7
CHANGE_OF_TEXT = """
from pathlib import Path
from sgstudio.corpus import Project
from sgstudio.corpus.records import new_id
from sgstudio.text import Text
with Project.open(Path("project")) as project:
    project.answers.update(project.answers.first().id, text=Text(new_id()))
"""


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float
    megabytes: float


def cost(command: list[object], folder: Path | None = None) -> Cost:
    started = time.perf_counter()
    with tempfile.TemporaryFile() as said:
        process = subprocess.Popen(list(map(str, command)), cwd=folder, stdout=said, stderr=said)
        _, status, usage = os.wait4(process.pid, 0)
        said.seek(0)
        if status:
            sys.exit(f"{command} failed:\n{said.read().decode()[-2000:]}")
    wall = time.perf_counter() - started
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024)


def prepare(folder: Path, size: str) -> None:
    import csv

    from corpora import generate

    from sgstudio.corpus import Project
    from sgstudio.corpus.tracks import stored_track
    from sgstudio.jobs import Jobs
    from sgstudio.tracking.pose_files import write_pose

    generate(folder / "project", Jobs(), *SIZES[size])
    Project.create(folder / "empty").close()
    (folder / "poses").mkdir()
    with (
        Project.open(folder / "project") as project,
        (folder / "poses/takes.csv").open("w") as file,
    ):
        sheet = csv.writer(file)
        sheet.writerow(["file", "exhibit", "question", "signer"])
        codes = {a.question: project.exhibits.get(a.exhibit).code for a in project.answers.find()}
        for number, take in enumerate(project.takes.find()):
            write_pose(stored_track(project, take), folder / f"poses/{number}.pose")
            wording = project.questions.get(take.question).text.main
            sheet.writerow([f"{number}.pose", codes[take.question], wording, take.signer])


def measure(root: Path, names: list[str], copied_model: bool) -> None:
    folders = [root / str(index) for index in range(len(SIZES))]
    for folder, size in zip(folders, SIZES, strict=True):
        if not folder.exists():
            # Apart, since a child's peak memory starts from its parent's.
            cost([sys.executable, __file__, "--prepare", size, "--keep", folder])
        if copied_model:
            script = Path(__file__).resolve().with_name("copied_model.py")
            cost([sys.executable, script, *COMMANDS["export"].split()], folder)

    def quickest(command: list[object], folder: Path | None = None) -> float:
        return min(cost(command, folder).cpu for _ in range(QUICK_REPEATS))

    numpy = quickest([sys.executable, "-c", "import numpy"])
    print(f"| Start-up | CPU s | Beside `import numpy` ({numpy:.2f} s) |\n|---|---|---|")
    for label, words, folder in [
        ("`--help`", ["--help"], None),
        *(
            (f"`status`, {s}", ["status", "project"], f)
            for s, f in zip(SIZES, folders, strict=True)
        ),
    ]:
        seconds = quickest([*SGSTUDIO, *words], folder)
        print(f"| {label} | {seconds:.2f} | {seconds / numpy:.1f}× |")

    def run(name: str, folder: Path) -> Cost:
        if name == TEXT_CHANGED:
            cost([sys.executable, "-c", CHANGE_OF_TEXT], folder)
        return cost([*SGSTUDIO, *shlex.split(COMMANDS[name])], folder)

    print("\n| Command | CPU s, 1× | 10× | Ratio | MB, 1× | 10× | Ratio |\n" + "|---" * 7 + "|")
    for name in names:
        # In turns, so that a busy moment falls on both sizes.
        repeats = QUICK_REPEATS if name == TEXT_CHANGED else 1
        rounds = [[run(name, folder) for folder in folders] for _ in range(repeats)]
        small, large = (min(each, key=lambda one: one.cpu) for each in zip(*rounds, strict=True))
        times = f"{small.cpu:.2f} | {large.cpu:.2f} | {large.cpu / small.cpu:.1f}×"
        sizes = f"{small.megabytes:.0f} | {large.megabytes:.0f}"
        print(
            f"| `{name}` | {times} | {sizes} | {large.megabytes / small.megabytes:.1f}× |",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", choices=COMMANDS, default=list(COMMANDS))
    parser.add_argument("--keep", type=Path, help="a folder for the corpora, to use them again")
    parser.add_argument("--copied-model", action="store_true", help="in place of long training")
    parser.add_argument("--prepare", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.prepare:
        prepare(options.keep, options.prepare)
    else:
        with tempfile.TemporaryDirectory() as scratch:
            measure((options.keep or Path(scratch)).resolve(), options.only, options.copied_model)
