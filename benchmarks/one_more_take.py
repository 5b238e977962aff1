"""What `export` costs after one more take or one more exhibit, beside the first `export`.

    python benchmarks/one_more_take.py [--exhibits N...] [--questions N] [--signers N]

The signers are generated, and every track is made beforehand. Time is the CPU time of the command
and its workers. One more take is the mean of three, in the first, a middle and the last exhibit.
"""

import argparse
import random
import tempfile
from pathlib import Path
from statistics import mean

from corpora import GENERATED_VOCABULARY, generate
from scale import SGSTUDIO, cost

from sgstudio.actions.exhibits import add_exhibit
from sgstudio.actions.questions import add_question
from sgstudio.actions.takes import add_take
from sgstudio.corpus import Project, runs
from sgstudio.jobs import Jobs
from sgstudio.sample.signing import GeneratedSigner
from sgstudio.status.evaluations import load_evaluation
from sgstudio.text import Text
from sgstudio.tracking.pose_files import write_pose


def record(project: Project, question: str, signer: int) -> None:
    track = GeneratedSigner.numbered(signer + 1).sign(project.questions.get(question).glosses, 1)
    write_pose(track, file := project.folder.parent / "take.pose")
    add_take(project, file, question, project.signers.find()[signer].id, float(track.times[-1]))


def one_more_take(folder: Path, share: float) -> None:
    with Project.open(folder) as project:
        questions = project.questions.find()
        record(project, questions[int(share * (len(questions) - 1))].id, 0)


def one_more_exhibit(folder: Path, questions: int) -> None:
    choose = random.Random(1)
    with Project.open(folder) as project:
        exhibit = add_exhibit(project, "NEW", title=Text("A new exhibit")).id
        for number in range(questions):
            signs = choose.sample(range(GENERATED_VOCABULARY), choose.randint(2, 4))
            wording = Text(f"New question {number}?")
            answer = add_question(project, exhibit, wording, [f"SIGN-{n}" for n in signs])
            for signer in range(project.signers.count()):
                record(project, answer.question, signer)


def figures(folder: Path) -> dict[str, object]:
    with Project.open(folder) as project:
        run = runs.latest(project, "evaluation", project.settings.choice(), "signer")
        return load_evaluation(project, run).by_exhibit()


def exported(folder: Path) -> float:
    cost([*SGSTUDIO, "track", folder])
    return cost([*SGSTUDIO, "export", folder, folder.with_suffix(".sgbundle")]).cpu


def main(options: argparse.Namespace, scratch: Path) -> None:
    headings = "First export", "One more take", "Less by", "Beside the smallest", "One more exhibit"
    print("| Exhibits | " + " | ".join(headings) + " | Others that moved |\n" + "|---" * 7 + "|")
    smallest = None
    for count in options.exhibits:
        folder = scratch / str(count)
        with Jobs() as jobs:
            generate(folder, jobs, count, count * options.questions, options.signers)
        first, later = exported(folder), []
        for share in 0, 0.5, 1:
            one_more_take(folder, share)
            later.append(exported(folder))
        before, take = figures(folder), mean(later)
        one_more_exhibit(folder, options.questions)
        exhibit, after = exported(folder), figures(folder)
        moved = sum(after[key] != before[key] for key in before)
        smallest = smallest or take
        ratios = f"{first / take:.1f}× | {take / smallest:.2f}×"
        row = f"| {count} | {first:.1f} | {take:.1f} | {ratios} | {exhibit:.1f} | {moved} |"
        print(row, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--exhibits", type=int, nargs="+", default=[10, 100])
    parser.add_argument("--questions", type=int, default=37, help="in each exhibit")
    parser.add_argument("--signers", type=int, default=9)
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the museums")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        main(chosen, (chosen.keep or Path(name)).resolve())
