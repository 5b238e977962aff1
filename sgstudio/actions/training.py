"""Evaluating and training on a project's takes. An unchanged project reuses its stored run."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from sgstudio.actions.dataset import Dataset, Stock, dataset_of, datasets_of
from sgstudio.actions.projects import choose_recogniser
from sgstudio.actions.runs import discard_run
from sgstudio.actions.tracking import DEFAULT_TRACKING, identify
from sgstudio.corpus import Project, media, runs
from sgstudio.corpus.records import BROWSE, Run, now
from sgstudio.jobs import Jobs
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import Example
from sgstudio.plugin_host.choice import Choice, Identity, Setting
from sgstudio.status import evaluations
from sgstudio.status.evaluations import ALL, curve_path, load_evaluation, stored_headline
from sgstudio.storage import write_atomically
from sgstudio.training import evaluation, fitting
from sgstudio.training.curve import signer_curve

# After the key of a run in which a job failed. A crash or a lack of memory may pass, so it is
# never used again.
_FAILED = " failed"


def one_run(project: Project, asked: Choice) -> Choice:
    """The recogniser named, or else the project's, with settings that are not stored."""
    stored = project.settings.choice(asked.name)
    return Choice(stored.name, {**stored.settings, **asked.settings})


def checked(jobs: Jobs, choice: Choice) -> Choice:
    """With each setting as its recogniser reads it. A wrong name or value is refused."""
    read = identify(jobs, "recogniser", choice).settings
    return Choice(choice.name, {key: read[key] for key in choice.settings})


def measure_and_train(
    project: Project,
    jobs: Jobs,
    choice: Choice,
    random_too: bool = False,
    others: Iterable[Choice] = (),
) -> list[Run]:
    """Make `choice` the project's, and return its model for each sign language that has takes.

    `others` are only measured.
    """
    datasets = datasets_of(project, jobs)
    own = {e.recogniser for e in project.exhibits.find(left_out=False)} - {"", BROWSE, choice.name}
    for measured in (*others, *map(project.settings.choice, sorted(own)), choice):
        for dataset in datasets:
            if random_too:
                evaluate(project, jobs, dataset, measured, "random")
            evaluate(project, jobs, dataset, measured)
    with project.edit(undoable=False):
        choose_recogniser(project, choice)
    return [train(project, jobs, dataset, choice) for dataset in datasets]


def current_evaluation(
    project: Project, jobs: Jobs, name: str | None = None, sign_language: str = ""
) -> Run:
    """A recogniser's latest on new signers, made again if it is missing or out of date."""
    choice = project.settings.choice(name or "")
    run = runs.latest(project, "evaluation", choice, "signer", sign_language)
    current = runs.fingerprints(project, sign_language)
    if run and run.headlines and not runs.is_outdated(run, current):
        for measured in evaluations.readable(project, [run]):
            if not evaluations.is_gallery_outdated(project, measured):
                return run
    return evaluate(project, jobs, dataset_of(project, jobs, sign_language=sign_language), choice)


def measure_curve(
    project: Project, jobs: Jobs, exhibit: str = ALL, sign_language: str = ""
) -> None:
    """Store the curve beside an evaluation of the same takes, for `stored_curve`."""
    dataset = dataset_of(project, jobs, sign_language=sign_language)
    choice = project.settings.choice()
    run, data = evaluate(project, jobs, dataset, choice), dataset.data
    train(project, jobs, dataset, choice)
    # A visitor's one movement would count as a signer.
    visitors = {signer.id for signer in project.signers.find(visitor=True)}
    data = replace(data, examples=[e for e in data.examples if e.signer not in visitors])
    if exhibit != ALL:
        questions = data.exhibits.get(exhibit, ())
        examples = [example for example in data.examples if example.question in questions]
        data = replace(data, exhibits={exhibit: questions}, examples=examples)
    identity = identify(jobs, "recogniser", choice)
    curve = signer_curve(data, identity, jobs.portable, media.fits_folder(project))
    write_atomically(curve_path(project, run, exhibit), curve.to_json().encode())


def evaluate(
    project: Project,
    jobs: Jobs,
    dataset: Dataset,
    recogniser: Choice,
    split: evaluation.Split = "signer",
    seed: int = 0,
) -> Run:
    """Measure a recogniser; `load_evaluation` reads the result. Earlier runs are kept."""
    identity = identify(jobs, "recogniser", recogniser)

    def make() -> _Made:
        cache = media.fits_folder(project)
        result = evaluation.evaluate(
            dataset.data,
            identity,
            jobs.portable,
            cache,
            split,
            seed,
            dataset.test_only,
            dataset.stock.gallery,
        )
        parts = result.by_exhibit()
        top1 = {exhibit: part.top1 for exhibit, part in parts.items() if part.outcomes}
        headlines = {key: stored_headline(part) for key, part in parts.items() if part.headline}
        return _Made(result.to_json().encode(), ".json", result.problems, top1, (), headlines)

    asked = _Asked(recogniser, identity, "evaluation", split, seed)
    return _stored(project, jobs, dataset, asked, make)


def train(project: Project, jobs: Jobs, dataset: Dataset, recogniser: Choice, seed: int = 0) -> Run:
    """Train a model, whose file is the run's. It replaces that recogniser's earlier ones in
    the same sign language, but a trial never replaces the project's own.
    """
    identity = identify(jobs, "recogniser", recogniser)

    def make() -> _Made:
        result = fitting.train(
            dataset.data, identity, jobs.portable, media.fits_folder(project), seed
        )
        learned = tuple(result.model.exhibits)
        return _Made(result.model.to_bytes(), ".safetensors", result.problems, {}, learned)

    run = _stored(project, jobs, dataset, _Asked(recogniser, identity, "model", "", seed), make)
    _discard_earlier(project, run)
    return run


def stored_runs(
    project: Project, stock: Stock, choice: Choice, identity: Identity
) -> tuple[Run, Run] | None:
    """What `evaluate` and `train` would give, if both are stored. No take or result is read."""
    kinds = _Asked(choice, identity, "evaluation", "signer"), _Asked(choice, identity, "model")
    measured, model = (project.runs.first(key=asked.key(stock)) for asked in kinds)
    if not (measured and model and all(project.path(r.file).exists() for r in (measured, model))):
        return None
    with project.edit(undoable=False):
        measured, model = _renewed(project, measured), _renewed(project, model)
    _discard_earlier(project, model)
    return measured, model


def problems(run: Run, stock: Stock) -> dict[str, Message]:
    """By exhibit. Beyond the main sign language, it is no fault to have no takes at all."""
    found = evaluations.problems_of(run)
    return {k: why for k, why in found.items() if not stock.sign_language or k in stock.unrecorded}


@dataclass(frozen=True)
class _Asked:
    choice: Choice
    recogniser: Identity
    kind: Literal["evaluation", "model"]
    split: str = ""
    seed: int = 0

    def options(self, stock: Stock) -> dict[str, Setting]:
        options = {**self.choice.settings, **({"--seed": self.seed} if self.seed else {})}
        if stock.tracker != DEFAULT_TRACKING:
            options["--tracker"] = stock.tracker.name
        return options

    def shared(self, stock: Stock) -> list[Example]:
        return stock.gallery if self.kind == "evaluation" else []

    def key(self, stock: Stock) -> str:
        """A take's recording never changes, and `made_from` has all else that is learned of it."""
        facts = [
            [asdict(self.recogniser), self.kind, self.split, self.options(stock)],
            [stock.sign_language, asdict(stock.tracked.tracker), stock.made_from, stock.untracked],
            [(example.fingerprint, example.question) for example in self.shared(stock)],
        ]
        return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class _Made:
    content: bytes
    suffix: str
    problems: Mapping[str, Message]
    top1: dict[str, float]
    exhibits: tuple[str, ...] = ()
    headlines: dict[str, Any] = field(default_factory=dict)


def _stored(
    project: Project, jobs: Jobs, dataset: Dataset, asked: _Asked, make: Callable[[], _Made]
) -> Run:
    stock, key = dataset.stock, asked.key(dataset.stock)
    same = project.runs.first(key=key)
    if same and _is_sound(project, same):
        return _renewed(project, same)
    replaced = filter(None, [same, project.runs.first(key=key + _FAILED)])
    failures = jobs.portable.failures
    made = make()
    examples = [*dataset.data.examples, *dataset.test_only, *asked.shared(stock)]
    run = Run(
        kind=asked.kind,
        split=asked.split,
        sign_language=stock.sign_language,
        recogniser=asked.recogniser.name,
        file=media.new_file(media.RESULTS, made.suffix),
        key=key if jobs.portable.failures == failures else key + _FAILED,
        made_from=stock.made_from,
        exhibits=made.exhibits or tuple(made.top1),
        signers=tuple(dict.fromkeys(example.signer for example in examples)),
        tracker=asdict(stock.tracked.tracker),
        top1=made.top1,
        headlines=made.headlines,
        options=asked.options(stock),
        problems={exhibit: message.to_json() for exhibit, message in made.problems.items()},
    )
    write_atomically(project.path(run.file), made.content)
    with project.edit(undoable=False):
        project.runs.add(run)
    for old in replaced:
        discard_run(project, old)
    return run


def _renewed(project: Project, run: Run) -> Run:
    with project.edit(undoable=False):
        return project.runs.update(run.id, added_at=now())


def _discard_earlier(project: Project, model: Run) -> None:
    name, language = model.recogniser, model.sign_language
    own = runs.latest(project, "model", project.settings.choice(name), sign_language=language)
    for old in project.runs.find(kind="model", recogniser=name, sign_language=language):
        if old not in (model, own):
            discard_run(project, old)


def _is_sound(project: Project, run: Run) -> bool:
    if run.kind == "evaluation":
        try:
            load_evaluation(project, run)
        except UserError:
            return False
    return project.path(run.file).exists()
