"""What visitors meet where it is hardest: outsiders, few teachers, half questions and fidgets."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, product

import numpy as np
from accuracy_data import DATA, Bench, in_portrait, percent, print_table, read_rows
from accuracy_visitors import GESTURES, HALF, changed

from sgstudio.plugin_api import Example, TrainingSet
from sgstudio.plugin_host.choice import Identity
from sgstudio.training.calibration import Calibrator
from sgstudio.training.evaluation import evaluate
from sgstudio.training.experiment import Scored, Trial, by_exhibit
from sgstudio.training.folds import signers_of
from sgstudio.training.results import Outcome, accuracy_of

MET = ["Answered rightly", "Among three", "Answered wrongly", "Top-1"]
OUTSIDERS = ("A", "B")
CLOSE, CUT = "phone: close framing", "portrait that cuts hands off"
# With these, one set of fits serves several rows.
CHANGES_OF = {"sentences": (HALF, CLOSE), "signs": tuple(GESTURES)}
DRAWS = 3

Runs = Sequence[Sequence[Outcome]]


def top1(outcomes: Sequence[Outcome]) -> float:
    return float(np.mean([outcome.within(1) for outcome in outcomes]))


def met(runs: Runs) -> list[str]:
    found = [accuracy_of(run) for run in runs]
    shares = [(a.answered_rightly, a.top3, a.answered_wrongly, a.top1) for a in found]
    return list(map(percent, np.mean(shares, axis=0)))


def _outcomes(
    data: TrainingSet, asked: Sequence[Example], found: Sequence[Outcome]
) -> list[Outcome]:
    """A take that was not scored, as no signing was seen in it, is a miss."""
    known = {outcome.take: outcome for outcome in found}
    return [
        known.get(e.take) or Outcome(e.take, exhibit, e.signer, e.question, (), answered=False)
        for exhibit, examples in by_exhibit(data.exhibits, asked).items()
        for e in examples
    ]


def _held_out(
    bench: Bench, data: TrainingSet, recogniser: Identity, seed: int, more: Sequence[Example] = ()
) -> list[Scored]:
    """Each signer's takes, and theirs among `more`, scored by a model of the other signers."""
    experiment = bench.experiment(data, recogniser, seed)
    still = experiment.find_without_signing(more)
    more = [example for example in more if example.take not in still]
    trials = [
        Trial(fold.data, [*fold.tests, *(e for e in more if e.signer in own)])
        for fold in experiment.folds("signer", data.exhibits)
        for own in [signers_of(fold.tests)]
    ]
    return list(chain(*bench.score(experiment, trials)))


def by_unseen_signer(
    bench: Bench, name: str, recogniser: Identity, seed: int
) -> dict[str, list[Outcome]]:
    """The set's outcomes as recorded (under ""), and after each change."""
    data = bench.load(name)
    more = [changed(e, change) for change in CHANGES_OF.get(name, ()) for e in data.examples]
    more += in_portrait(bench, name, data.examples, CUT) if name == "sentences" else []
    scored = _held_out(bench, data, recogniser, seed, more)
    calibrator = bench.calibrator(item for item in scored if "|" not in item.example.take)
    groups = list(product(data.exhibits, ((signer,) for signer in signers_of(data.examples))))
    without = dict(zip(groups, calibrator.without(groups), strict=True))
    found = [item.outcome(without[item.exhibit, (item.example.signer,)]) for item in scored]
    changes = defaultdict(list)
    for outcome in _outcomes(data, [*data.examples, *more], found):
        changes[outcome.take.rpartition("|")[0]].append(outcome)
    return changes


def _only(data: TrainingSet, signers: Collection[str]) -> TrainingSet:
    return replace(data, examples=[e for e in data.examples if e.signer in signers])


def _teachers(data: TrainingSet, count: int, seed: int, draw: int = 0) -> TrainingSet:
    signers = signers_of(data.examples)
    random.Random(seed).shuffle(signers)
    return _only(data, signers[draw * count : (draw + 1) * count])


def _asked_by_the_rest(
    bench: Bench,
    data: TrainingSet,
    taught: TrainingSet,
    recogniser: Identity,
    seed: int,
    others: Sequence[TrainingSet] = (),
) -> list[Scored]:
    """The takes of `data` that were not taught, in a project that also holds the `others`."""
    museum = TrainingSet(
        {key: ids for part in (taught, *others) for key, ids in part.exhibits.items()},
        [example for part in (taught, *others) for example in part.examples],
    )
    experiment = bench.experiment(museum, recogniser, seed)
    asked = [e for e in data.examples if e.signer not in signers_of(taught.examples)]
    [subset] = (s for s in experiment.training_sets if s.exhibits.keys() & data.exhibits.keys())
    return bench.score(experiment, [Trial(subset, asked)])[0]


def _natural(bench: Bench, recogniser: Identity) -> Iterator[list[str]]:
    runs = [by_unseen_signer(bench, "natural", recogniser, seed)[""] for seed in bench.seeds]
    yield ["`natural`, by unseen signer", *met(runs)]
    data = bench.load("natural")
    studio = _only(data, set(signers_of(data.examples)) - set(OUTSIDERS))
    outsiders = _only(data, OUTSIDERS).examples
    results = [
        evaluate(studio, recogniser, bench.jobs, bench.cache, seed=seed, test_only=outsiders)
        for seed in bench.seeds
    ]
    yield ["`natural`, within the studio (`C` to `G`)", *met([r.outcomes for r in results])]
    yield ["Outsiders (`A` and `B`), taught by `C` to `G`", *met([r.test_only for r in results])]
    for signer in OUTSIDERS:
        runs = [[o for o in result.test_only if o.signer == signer] for result in results]
        yield [f"Outsider `{signer}` alone", *met(runs)]


def _few_teachers(
    bench: Bench, recogniser: Identity, name: str, lenders: Sequence[str]
) -> Iterator[list[str]]:
    data, others = bench.load(name), [*map(bench.load, lenders)]

    @cache
    def asked(count: int, seed: int, draw: int = 0, joined: bool = False) -> list[Scored]:
        taught = _teachers(data, count, seed, draw)
        return _asked_by_the_rest(bench, data, taught, recogniser, seed, others if joined else ())

    def alone(count: int, draws: int) -> Runs:
        runs = [asked(count, seed, draw) for seed in bench.seeds for draw in range(draws)]
        return [[item.outcome() for item in run] for run in runs]

    for count in 1, 2:
        yield [f"`{name}` taught by {count}, alone, {DRAWS} draws", *met(alone(count, DRAWS))]
    for count in 1, 2, 5:
        runs, unknown = [], []
        for seed in bench.seeds:
            # Each set's own folds stand for the project's, which would take many more fits.
            taught = _teachers(data, count, seed)
            parts = [*others, *([taught] if count > 1 else [])]
            scored = [s for part in parts for s in _held_out(bench, part, recogniser, seed)]
            exhibits = [key for part in (data, *others) for key in part.exhibits]
            own = bench.experiment(taught, recogniser, seed)
            comparable = own.on_one_scale and exhibits
            calibrator = Calibrator(scored, own.cache, comparable, own.score_learned)
            calibration = calibrator.for_visitors().get(name)
            items = asked(count, seed, joined=True)
            runs.append([item.outcome(calibration) for item in items])
            unknown.append([_struck(item).outcome(calibration) for item in items])
        yield [f"`{name}` taught by {count}, among `{'` and `'.join(lenders)}`", *met(runs)]
        lost = top1(list(chain(*alone(count, 1)))) - top1(list(chain(*runs)))
        yield ["… top-1 lost to the other exhibits", "", "", "", percent(lost)]
        yield ["… with the question struck from the list", "", "", met(unknown)[2], ""]


def _struck(item: Scored) -> Scored:
    if item.place is None:
        return item
    questions = tuple(question for question in item.questions if question != item.example.question)
    return replace(item, questions=questions, scores=np.delete(item.scores, item.place))


def _changed_takes(bench: Bench, recogniser: Identity) -> Iterator[list[str]]:
    runs = [by_unseen_signer(bench, "sentences", recogniser, seed) for seed in bench.seeds]
    for change in "", CLOSE, CUT:
        yield [f"`sentences`, {change or 'as recorded'}", *met([run[change] for run in runs])]
    glosses = {r["question"]: r["glosses"] for r in read_rows(DATA / "sentences/questions.csv")}
    wrong = [
        o.answered and not f"{glosses[o.question]} ".startswith(f"{glosses[o.ranked[0]]} ")
        for run in runs
        for o in run[HALF]
    ]
    yield ["`sentences`, first half, true beginnings aside", "", "", percent(np.mean(wrong)), ""]
    runs = [by_unseen_signer(bench, "signs", recogniser, seed) for seed in bench.seeds]
    for gesture in GESTURES:
        answered = np.mean([outcome.answered for run in runs for outcome in run[gesture]])
        yield [f"`signs`, asked {gesture}", "", "", percent(answered), ""]


def targets(bench: Bench) -> None:
    for recogniser in bench.recognisers:
        rows = chain(
            _natural(bench, recogniser),
            _few_teachers(bench, recogniser, "sentences", ("natural", "words")),
            # The hardest loan of a calibration: single signs, among exhibits of whole sentences.
            _few_teachers(bench, recogniser, "words", ("natural", "sentences")),
            _changed_takes(bench, recogniser),
        )
        print_table(f"Targets: {recogniser.name}", ["Test", *MET], rows)
