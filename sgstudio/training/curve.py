"""Accuracy on a new signer against the number of signers learned from."""

import random
from dataclasses import astuple, dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import TrainingSet
from sgstudio.plugin_host.choice import Identity
from sgstudio.training.accuracy import Accuracy
from sgstudio.training.experiment import Experiment, Trial, own_examples
from sgstudio.training.folds import signers_of
from sgstudio.training.results import accuracy_of

# Closer together where the curve is steep. The last point is always all the signers.
SIGNER_COUNTS = (1, 2, 3, 5, 8, 12, 20, 32, 50)


@dataclass(frozen=True)
class CurvePoint:
    signers: int
    accuracy: Accuracy


@dataclass(frozen=True)
class Curve:
    points: tuple[CurvePoint, ...]

    def to_json(self) -> str:
        return msgspec.json.encode([astuple(point) for point in self.points]).decode()

    @classmethod
    def from_json(cls, text: str) -> "Curve":
        rows = msgspec.json.decode(text, type=list[tuple[int, list[Any]]])
        return cls(tuple(CurvePoint(count, Accuracy(*row)) for count, row in rows))


def signer_curve(
    data: TrainingSet, recogniser: Identity, jobs: Jobs, cache: Path | None, seed: int = 0
) -> Curve:
    """Each fold of the evaluation again, with only some of its training signers.

    Every point tests the same takes: an exhibit with fewer signers gives all that it has.
    """
    experiment = Experiment(data, recogniser, jobs, cache, seed)
    folds = experiment.folds("signer", data.exhibits)
    if not folds:
        raise UserError("This needs takes from at least two signers. Record with another signer.")
    most = max(len(signers_of(own_examples(fold.data))) for fold in folds)
    counts = [*(count for count in SIGNER_COUNTS if count < most), most]

    trials: list[Trial] = []
    places: dict[tuple[int, int], int] = {}
    for number, fold in enumerate(folds):
        signers = signers_of(own_examples(fold.data))
        random.Random(f"{seed} {number}").shuffle(signers)
        for size in dict.fromkeys(min(count, len(signers)) for count in counts):
            dropped = set(signers[size:])
            examples = [e for e in fold.data.examples if e.signer not in dropped]
            places.update({(number, count): len(trials) for count in counts if count >= size})
            trials.append(Trial(replace(fold.data, examples=examples), fold.tests))
    problems = len(experiment.problems)
    results = experiment.score(Message("Measuring with fewer signers"), trials)
    experiment.cache.tidy()
    for failure in list(experiment.problems.values())[problems:]:
        raise UserError(failure)

    points = []
    questions = {q for subset in experiment.training_sets for q in chain(*subset.exhibits.values())}
    for count in counts:
        tested = (results[places[number, count]] for number in range(len(folds)))
        outcomes = [item.outcome() for scored in tested for item in scored]
        # These scores are not calibrated, so they tell nothing of verdicts.
        ranks = replace(
            accuracy_of(outcomes, len(questions)), right_outright=None, wrong_outright=None
        )
        points.append(CurvePoint(count, ranks))
    return Curve(tuple(points))
