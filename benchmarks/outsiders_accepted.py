"""What accepting an outsider's takes does for the other outsider, and for their own others.

    python benchmarks/outsiders_accepted.py [--seeds N] [--folder FOLDER]

On `natural`, five signers on one camera teach, and the two on another camera ask. Each outsider's
takes are accepted for all sentences, for every second one, and for the rest, so that every row
tests each take once for each seed. All verdicts use the calibration of the five alone, which saves
30 of a seed's 42 fits.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, product
from pathlib import Path

import msgspec
from accuracy_data import Bench, percent, print_table

from sgstudio.jobs import Jobs
from sgstudio.plugin_host.choice import DEFAULT_RECOGNISER
from sgstudio.training.experiment import Trial
from sgstudio.training.results import Outcome, accuracy_of

OUTSIDERS = "A", "B"
NOTHING = "Nothing"
ALL = "All the other outsider's takes"
# By whether the take's signer is the one who was accepted, and whether its sentence was.
HALVES = {
    (False, True): "Half of the other's, with this sentence",
    (False, False): "Half of the other's, without this sentence",
    (True, False): "Half of their own, without this sentence",
}


def measure(bench: Bench, seed: int) -> Iterator[tuple[str, Outcome]]:
    """Each tested take's outcome, with the row that it belongs to."""
    data = bench.load("natural")
    asked = [e for e in data.examples if e.signer in OUTSIDERS]
    studio = replace(data, examples=[e for e in data.examples if e.signer not in OUTSIDERS])
    experiment = bench.experiment(studio, bench.recognisers[0], seed)
    held_out = bench.score(experiment, experiment.folds("signer", data.exhibits))
    calibrations = bench.calibrator(chain(*held_out)).for_visitors()

    sentences = list(dict.fromkeys(chain(*data.exhibits.values())))
    cases = [("", []), *product(OUTSIDERS, (sentences, sentences[::2], sentences[1::2]))]
    for signer, chosen in cases:
        accepted = [e for e in asked if e.signer == signer and e.question in chosen]
        tests = [e for e in asked if e not in accepted]
        more = replace(studio, examples=[*studio.examples, *accepted])
        trials = [
            Trial(taught, tests)
            for taught in bench.experiment(more, bench.recognisers[0], seed).training_sets
        ]
        for item in chain(*bench.score(experiment, trials)):
            row = HALVES[item.example.signer == signer, item.example.question in chosen]
            if chosen in ([], sentences):
                row = ALL if chosen else NOTHING
            outcome = item.outcome(calibrations.get(item.exhibit))
            # Under one name, the seeds' outcomes would pass for those of a shared take.
            yield row, msgspec.structs.replace(outcome, take=f"{outcome.take} {seed}")


def figures(outcomes: list[Outcome]) -> list[str]:
    found = accuracy_of(outcomes)
    each = (accuracy_of(o for o in outcomes if o.signer == signer).top1 for signer in OUTSIDERS)
    shares = found.answered_rightly, found.top3, found.answered_wrongly, found.top1, *each
    return list(map(percent, shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--folder", type=Path, default=Path("build/accuracy"))
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    outcomes: dict[str, list[Outcome]] = {row: [] for row in (NOTHING, ALL, *HALVES.values())}
    with Jobs(workers=options.workers) as jobs:
        bench = Bench(jobs, options.folder, [DEFAULT_RECOGNISER], (), range(options.seeds), False)
        for seed in bench.seeds:
            for row, outcome in measure(bench, seed):
                outcomes[row].append(outcome)
    headings = ["Rightly", "Among three", "Wrongly", "Top-1", *(f"Top-1, `{s}`" for s in OUTSIDERS)]
    rows = [[row, *figures(found)] for row, found in outcomes.items()]
    print_table("Outsiders, after accepting", ["Accepted", *headings], rows)


if __name__ == "__main__":
    main()
