"""Training a model on all takes, calibrated on held-out signers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from sgstudio.inference.model import Model
from sgstudio.jobs import Jobs
from sgstudio.messages import Message
from sgstudio.plugin_api import TrainingSet
from sgstudio.plugin_host.choice import Identity
from sgstudio.training.calibration import Calibrator
from sgstudio.training.experiment import Experiment, too_few_questions
from sgstudio.training.folds import signers_of
from sgstudio.training.limits import MIN_QUESTIONS, MIN_SIGNERS


@dataclass(frozen=True)
class Training:
    model: Model
    problems: Mapping[str, Message]
    """Why an exhibit is not in the model, or is in it but not calibrated, and what to do."""


def train(
    data: TrainingSet, recogniser: Identity, jobs: Jobs, cache: Path | None, seed: int = 0
) -> Training:
    experiment = Experiment(data, recogniser, jobs, cache, seed)
    model = experiment.fit(Message("Training"))
    trained = [key for key, ids in model.exhibits.items() if len(ids) >= MIN_QUESTIONS]

    ready = {key for key in trained if len(signers_of(experiment.examples[key])) >= MIN_SIGNERS}
    # One that borrows its calibration is tested too, as far as its signers go.
    tested = ready.union(experiment.on_one_scale if ready else ())
    results = experiment.score(
        Message("Testing on held-out signers"), experiment.folds("signer", tested)
    )
    sound = {key for key in trained if key not in experiment.problems}
    scored = [item for item in chain(*results) if item.exhibit in sound]
    comparable = [exhibit for exhibit in experiment.on_one_scale if exhibit in sound]
    calibrator = Calibrator(scored, experiment.cache, comparable, experiment.score_learned)
    calibrations = calibrator.for_visitors()
    experiment.cache.tidy()

    uncalibrated = Message(
        "Too few signers have recorded this exhibit for it to know when it is sure, so visitors "
        "will choose from its best guesses. Record its questions with at least {count} signers.",
        count=MIN_SIGNERS,
    )
    for exhibit in data.exhibits:
        if exhibit not in calibrations:
            problem = uncalibrated if exhibit in trained else too_few_questions()
            experiment.problems.setdefault(exhibit, problem)
    return Training(replace(model, calibrations=calibrations).only(trained), experiment.problems)
