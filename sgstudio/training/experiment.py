"""One recogniser on one training set: what evaluation, training and the curve have in common."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from sgstudio.inference.answering import verdict
from sgstudio.inference.calibration import Calibration, Scores
from sgstudio.inference.model import Model, Part
from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError, unwrap
from sgstudio.plugin_api import Example, TrainingSet
from sgstudio.plugin_host.choice import Identity
from sgstudio.training import fit_jobs
from sgstudio.training.cache import Cache, Task, content_key
from sgstudio.training.folds import Split, held_out_takes, signer_counts, signers_of
from sgstudio.training.gloss_takes import GlossTakes
from sgstudio.training.limits import MIN_QUESTIONS
from sgstudio.training.results import Outcome

TAKES_PER_CHECK = 400
RANKS_KEPT = 5
READYING = Message("Getting ready")


@dataclass(frozen=True)
class Trial:
    """Learn from `data`, then score `tests`."""

    data: TrainingSet
    tests: Sequence[Example]


@dataclass(frozen=True, eq=False)
class Scored:
    """A take that a model had not seen, and its scores for one exhibit's questions."""

    example: Example
    exhibit: str
    questions: tuple[str, ...]
    scores: Scores

    @cached_property
    def place(self) -> int | None:
        """Of its own question among the scores; None if the model did not know that question."""
        question = self.example.question
        return self.questions.index(question) if question in self.questions else None

    def outcome(self, calibration: Calibration | None = None) -> Outcome:
        given = verdict(self.questions, self.scores, calibration)
        ranked = tuple(candidate.question for candidate in given.candidates[:RANKS_KEPT])
        doubt = 0.0
        if calibration and self.place is not None:
            doubt = calibration.sharpness * float(self.scores.max() - self.scores[self.place])
        take, doubt, answered = self.example, round(doubt, 3), given.status == "answered"
        return Outcome(take.take, self.exhibit, take.signer, take.question, ranked, doubt, answered)


def by_exhibit(
    exhibits: Mapping[str, tuple[str, ...]], examples: Iterable[Example]
) -> dict[str, list[Example]]:
    """Each exhibit's examples, in their order. A shared question's are under each."""
    homes = defaultdict(list)
    for exhibit, questions in exhibits.items():
        for question in dict.fromkeys(questions):
            homes[question].append(exhibit)
    grouped: dict[str, list[Example]] = {exhibit: [] for exhibit in exhibits}
    for example in examples:
        for exhibit in homes[example.question]:
            grouped[exhibit].append(example)
    return grouped


def own_examples(data: TrainingSet) -> list[Example]:
    """Without the takes that other exhibits have lent."""
    asked = set(chain(*data.exhibits.values()))
    return [example for example in data.examples if example.question in asked]


def _mostly_one_signer(examples: Sequence[Example]) -> bool:
    signers = signer_counts(examples)
    return [*signers.values()].count(1) > len(signers) / 2


class Experiment:
    def __init__(
        self, data: TrainingSet, recogniser: Identity, jobs: Jobs, cache: Path | None, seed: int
    ) -> None:
        self.recogniser = recogniser
        self.seed = seed
        self.cache = Cache(cache, jobs)
        self.problems: dict[str, Message] = {}
        settings = sorted(recogniser.settings.items())
        self._made_by = [recogniser.name + recogniser.code, recogniser.version, settings]

        self._exhibits = data.exhibits
        still = self.find_without_signing(data.examples)
        self._data = replace(data, examples=[e for e in data.examples if e.take not in still])
        self.examples = by_exhibit(data.exhibits, self._data.examples)
        """The takes with signing in them, by exhibit."""

        task = Task(fit_jobs.abilities, (recogniser,), content_key(["abilities", self._made_by]))
        [found] = self._run_or_raise(Message("Loading the recogniser"), [task])
        self._abilities = fit_jobs.Abilities(*map(bool, found))
        self.training_sets = self._training_sets()
        """What each call of the recogniser's `fit` is given."""

    @property
    def on_one_scale(self) -> list[str]:
        """The exhibits whose scores can be compared."""
        trained = [exhibit for subset in self.training_sets for exhibit in subset.exhibits]
        return trained if self._abilities.one_scale else []

    def find_without_signing(self, examples: Sequence[Example]) -> set[str]:
        # By exhibit, so that a new take does not shift every batch after it.
        grouped = by_exhibit(self._exhibits, examples).values()
        batches = [
            group[start : start + TAKES_PER_CHECK]
            for group in grouped
            for start in range(0, len(group), TAKES_PER_CHECK)
        ]
        tasks = [
            Task(fit_jobs.find_signing, (b,), content_key("signing", b), len(b)) for b in batches
        ]
        found = b"".join(self._run_or_raise(Message("Checking the takes"), tasks))
        return {e.take for e, signing in zip(chain(*batches), found, strict=True) if not signing}

    def _training_sets(self) -> list[TrainingSet]:
        data, able = self._data, self._abilities
        covered = data.covered() if able.other_exhibits_signs else set()
        ready = {}
        for exhibit, questions in data.exhibits.items():
            known = {example.question for example in self.examples[exhibit]}
            known.update(covered.intersection(questions))
            if len(known) >= MIN_QUESTIONS:
                ready[exhibit] = questions
            else:
                self.problems[exhibit] = too_few_questions()
        if able.together:
            return [replace(data, exhibits=ready)] if ready else []
        subsets = []
        for exhibit, questions in ready.items():
            own = self.examples[exhibit]
            lent = self._gloss_takes.lent_to(questions, own) if able.glosses_apart else []
            subsets.append(self._subset({exhibit: questions}, own + lent))
        return subsets

    @cached_property
    def _gloss_takes(self) -> GlossTakes:
        return GlossTakes(self._data)

    def _subset(self, exhibits: dict[str, tuple[str, ...]], examples: list[Example]) -> TrainingSet:
        """With no glosses but its own, so that a change to others' does not outdate it."""
        known, asked = self._data.glosses, chain(*exhibits.values(), (e.question for e in examples))
        return TrainingSet(exhibits, examples, {key: known[key] for key in asked if key in known})

    def folds(self, split: Split, exhibits: Iterable[str]) -> list[Trial]:
        """Trials that hold out each testable take of these exhibits once."""
        wanted = set(exhibits)
        trials = []
        for subset in self.training_sets:
            if wanted.isdisjoint(subset.exhibits):
                continue
            own = own_examples(subset)
            tested = {e.signer for e in own if e.testable}
            for takes in held_out_takes([e for e in own if e.signer in tested], split, self.seed):
                held_out = [e for e in own if e.take in takes]
                # What they signed for other exhibits must go too.
                signers = set(signers_of(held_out) if split == "signer" else ())
                kept = [e for e in subset.examples if not (e.take in takes or e.signer in signers)]
                if len(held_out) < len(own) and (tests := [e for e in held_out if e.testable]):
                    trials.append(Trial(replace(subset, examples=kept), tests))
        return trials

    def score(self, stage: Message, trials: Sequence[Trial]) -> list[list[Scored]]:
        """Each trial's scores. One that fails has none, and is noted in `problems`."""
        tests = [
            {key: found for key, found in by_exhibit(t.data.exhibits, t.tests).items() if found}
            for t in trials
        ]
        tasks = [
            Task(
                fit_jobs.fit_and_score,
                (trial.data, self.recogniser, self.seed, tested),
                self._key("scores", trial.data, trial.tests),
                len(trial.data.examples),
            )
            for trial, tested in zip(self.cache.jobs.each(READYING, trials), tests, strict=True)
        ]
        results: list[list[Scored]] = []
        for tested, result in zip(tests, self.cache.run(stage, tasks), strict=True):
            results.append([])
            if isinstance(result, UserError):
                self.problems.update(dict.fromkeys(tested, result.message))
                continue
            for exhibit, (questions, rows) in fit_jobs.read_scores(result).items():
                for example, row in zip(tested[exhibit], rows, strict=True):
                    results[-1].append(Scored(example, exhibit, questions, row))
        return results

    def score_learned(self, exhibits: Collection[str]) -> dict[str, list[Scored]]:
        """For those that are mostly one signer's: their takes, scored by a model that has them.

        That measures no accuracy, but it does show how alike the exhibit's questions are.
        """
        trials = []
        for subset in self.training_sets:
            asked = (self.examples[exhibit] for exhibit in subset.exhibits if exhibit in exhibits)
            if tests := {e.take: e for e in chain(*filter(_mostly_one_signer, asked))}:
                trials.append(Trial(subset, [*tests.values()]))
        scored = defaultdict(list)
        for item in chain(*self.score(Message("Calibrating"), trials)):
            scored[item.exhibit].append(item)
        return scored

    def fit(self, stage: Message) -> Model:
        """Uncalibrated. An exhibit whose fit fails is left out, and is noted in `problems`."""
        parts: list[Part] = []
        tasks = [self._fitting(fit_jobs.fit, subset) for subset in self.training_sets]
        for subset, result in zip(self.training_sets, self.cache.run(stage, tasks), strict=True):
            if isinstance(result, UserError):
                self.problems.update(dict.fromkeys(subset.exhibits, result.message))
            else:
                parts += Model.from_bytes(result).parts
        model = Model(self.recogniser, parts)
        if parts and self._abilities.glosses_apart and (takes := self._gloss_takes.for_model()):
            task = self._fitting(fit_jobs.fit_glosses, self._subset({}, takes))
            return fit_jobs.with_glosses(model, *self._run_or_raise(stage, [task]))
        return model

    def _fitting(self, job: Callable[..., bytes], data: TrainingSet) -> Task:
        arguments = data, self.recogniser, self.seed
        return Task(job, arguments, self._key("fit", data), len(data.examples))

    def _key(self, kind: str, data: TrainingSet, tests: Sequence[Example] = ()) -> str | None:
        facts: list[Any] = [kind, self._made_by, self.seed, dict(data.exhibits), dict(data.glosses)]
        return content_key(facts, data.examples, tests)

    def _run_or_raise(self, stage: Message, tasks: Sequence[Task]) -> list[bytes]:
        return list(map(unwrap, self.cache.run(stage, tasks)))


def too_few_questions() -> Message:
    return Message(
        "This exhibit has too few takes to learn from. Record at least {count} of its questions, "
        "with signers who have agreed to training.",
        count=MIN_QUESTIONS,
    )
