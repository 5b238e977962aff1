"""Measuring a recogniser on takes that it has not seen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path

from sgstudio.jobs import Jobs
from sgstudio.messages import Message
from sgstudio.plugin_api import Example, TrainingSet
from sgstudio.plugin_host.choice import Identity
from sgstudio.training.calibration import Calibrator
from sgstudio.training.experiment import Experiment, Trial, by_exhibit
from sgstudio.training.folds import Split, held_out_signers, signers_of
from sgstudio.training.results import Evaluation, Outcome


def evaluate(
    data: TrainingSet,
    recogniser: Identity,
    jobs: Jobs,
    cache: Path | None,
    split: Split = "signer",
    seed: int = 0,
    test_only: Sequence[Example] = (),
    gallery: Sequence[Example] = (),
) -> Evaluation:
    """Hold out each take once. The other two groups are answered by a model of all of `data`.

    A take with no signing, or whose question only its own signer has recorded, is a miss.
    """
    experiment = Experiment(data, recogniser, jobs, cache, seed)
    for exhibit, examples in experiment.examples.items():
        if exhibit not in experiment.problems and (problem := _cannot_split(examples, split)):
            experiment.problems[exhibit] = problem
    folds = experiment.folds(split, data.exhibits.keys() - experiment.problems.keys())

    apart = [example for example in (*test_only, *gallery) if example.testable]
    still = experiment.find_without_signing(apart)
    extra = []
    for subset in experiment.training_sets:
        questions = set(chain(*subset.exhibits.values()))
        if tests := [e for e in apart if e.question in questions and e.take not in still]:
            extra.append(Trial(subset, tests))

    results = experiment.score(Message("Measuring the accuracy"), folds + extra)
    scored = [
        item for item in chain(*results[: len(folds)]) if item.exhibit not in experiment.problems
    ]
    calibrator = Calibrator(
        scored, experiment.cache, experiment.on_one_scale, experiment.score_learned
    )
    held_out = held_out_outcomes(calibrator)
    calibrations = calibrator.for_visitors() if extra else {}
    outside = [s.outcome(calibrations.get(s.exhibit)) for s in chain(*results[len(folds) :])]
    experiment.cache.tidy()

    # With very many signers, all of one exhibit's may have been left out together.
    for exhibit in data.exhibits.keys() - {item.exhibit for item in scored}:
        experiment.problems.setdefault(exhibit, _too_few_signers())
    measured = {key: ids for key, ids in data.exhibits.items() if key not in experiment.problems}
    trained = {key: ids for trial in extra for key, ids in trial.data.exhibits.items()}
    return Evaluation(
        recogniser,
        split,
        seed,
        _with_misses(measured, data.examples, held_out),
        _with_misses(trained, test_only, outside),
        {key: experiment.problems[key] for key in data.exhibits if key in experiment.problems},
        {key: ids for subset in experiment.training_sets for key, ids in subset.exhibits.items()},
        _with_misses(trained, gallery, outside),
    )


def held_out_outcomes(calibrator: Calibrator) -> list[Outcome]:
    """Each held-out take's verdict, with a calibration that was fitted to no take of its signer."""
    groups = [
        (exhibit, signers)
        for exhibit, items in calibrator.scored.items()
        for signers in held_out_signers([item.example for item in items])
    ]
    return [
        item.outcome(calibration)
        for (exhibit, signers), calibration in zip(groups, calibrator.without(groups), strict=True)
        for item in calibrator.scored[exhibit]
        if item.example.signer in signers
    ]


def _too_few_signers() -> Message:
    return Message(
        "Accuracy on a new signer cannot be measured with fewer than two signers. "
        "Record this exhibit's questions with another signer."
    )


def _cannot_split(examples: Sequence[Example], split: Split) -> Message | None:
    # A visitor's one movement is too little to learn an exhibit from.
    takes = Counter(example.signer for example in examples)
    whole = [example for example in examples if example.testable or takes[example.signer] > 1]
    if split == "signer" and len(signers_of(whole)) < 2:
        return _too_few_signers()
    if not any(example.testable for example in examples):
        return Message(
            "Accuracy cannot be measured with takes that copied a video. Record this exhibit "
            "with a signer who is shown only the written questions."
        )
    if len({example.question for example in examples}) == len(examples):
        return Message(
            "Accuracy cannot be measured with only one take of each question. "
            "Record the same questions again, with another signer."
        )
    return None


def _with_misses(
    exhibits: Mapping[str, tuple[str, ...]],
    examples: Sequence[Example],
    outcomes: Sequence[Outcome],
) -> tuple[Outcome, ...]:
    """An outcome for each testable take in each of its exhibits, whether or not it was scored."""
    found = {(outcome.exhibit, outcome.take): outcome for outcome in outcomes}
    return tuple(
        found.get((exhibit, e.take))
        or Outcome(e.take, exhibit, e.signer, e.question, (), answered=False)
        for exhibit, takes in by_exhibit(exhibits, examples).items()
        for e in takes
        if e.testable
    )
