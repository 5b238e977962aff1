"""Where training stands: all that the Train page and the report show, read in one go."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NoReturn

from sgstudio.corpus import Project, coverage, gloss_coverage, runs, takes
from sgstudio.corpus.overview import Overview, overviews
from sgstudio.corpus.records import Exhibit, Run
from sgstudio.learning.advice import Advice, what_to_record
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import Example, TrainingSet
from sgstudio.plugin_api.choice import DEFAULT_TRACKER, Choice
from sgstudio.workflow import learning, measurements, recognisers
from sgstudio.workflow.measurements import ALL, Measurement
from sgstudio.workflow.obstacles import Obstacle, obstacles


@dataclass(frozen=True)
class Standing:
    names: coverage.Names
    synthetic: bool
    overviews: list[Overview]
    fingerprints: dict[str, str]
    recorded: TrainingSet
    """Who has recorded what. Its examples have no tracks."""

    has_takes: bool
    installed: recognisers.Installed
    choices: dict[str, Choice]
    """Each recogniser with the settings it was last used with."""

    choice: Choice
    """The one that was trained last."""

    shown: Measurement | None
    """The latest of `choice` on new signers, unless another run was asked for."""

    is_earlier: bool
    compared: list[Measurement]
    """The latest of each recogniser, on new signers and then on random splits."""

    has_damaged: bool
    model: Run | None
    """The model of `choice`, only if it is up to date."""

    obstacles: dict[str, list[Obstacle]]

    @property
    def exhibits(self) -> list[Exhibit]:
        return [overview.exhibit for overview in self.overviews]

    def title(self, recogniser: str) -> str:
        return self.installed[recogniser].title if recogniser in self.installed else recogniser

    def advice(self, exhibit: str = ALL) -> list[Advice]:
        data = self.recorded
        if exhibit != ALL:
            data = replace(data, exhibits={exhibit: data.exhibits[exhibit]})
        return what_to_record(data, self.shown.of(exhibit) if self.shown else None)


def read(project: Project, wanted_run: str = "") -> Standing:
    installed = recognisers.installed()
    name = recognisers.last_trained(project, installed)
    choices = {key: recognisers.last_choice(project, installed, key) for key in (*installed, name)}
    stored = measurements.evaluations(project)
    latest = {(run.recogniser, run.split): run for run in reversed(stored)}
    usual = latest.get((name, "signer")) or next(iter(stored), None)
    wanted = next((run for run in stored if run.id == wanted_run), usual)
    in_order = sorted(latest.values(), key=lambda run: (run.split != "signer", run.recogniser))
    compared = _readable(project, in_order)
    names, fingerprints = coverage.names(project), runs.fingerprints(project)
    found = overviews(project)
    recorded = TrainingSet(
        {item.exhibit.id: takes.questions_of(project, item.exhibit.id) for item in found},
        [Example(*row, _not_loaded) for row in coverage.learnable_takes(project)],
        {
            question.id: question.glosses
            for question in project.questions.find()
            if question.glosses
        },
    )
    covered = gloss_coverage.covered(project)
    with_takes = {example.question for example in recorded.examples}
    unusable, model = (
        coverage.unusable_takes(project),
        runs.latest(project, "model", recogniser=name),
    )
    reported = _reported(fingerprints, usual, model)
    return Standing(
        names=names,
        synthetic=project.settings.synthetic,
        overviews=found,
        fingerprints=fingerprints,
        recorded=recorded,
        has_takes=project.takes.count() > 0,
        installed=installed,
        choices=choices,
        choice=choices[name],
        shown=next(iter(_readable(project, [wanted] if wanted else [])), None),
        is_earlier=wanted != usual,
        compared=compared,
        has_damaged=len(compared) < len(in_order),
        model=model if model and _is_current(project, model, usual, fingerprints) else None,
        obstacles={
            key: list(
                obstacles(
                    item,
                    names,
                    [question for question in questions if question not in with_takes],
                    covered,
                    unusable.get(key, ()),
                    reported.get(key, ()),
                )
            )
            for item, (key, questions) in zip(found, recorded.exhibits.items(), strict=True)
        },
    )


def _not_loaded() -> NoReturn:
    raise LookupError("These examples only say who recorded what")


def _readable(project: Project, stored: Sequence[Run]) -> list[Measurement]:
    found = []
    for run in stored:
        try:
            found.append(measurements.read(project, run))
        except UserError:
            continue
    return found


def _reported(fingerprints: dict[str, str], *made: Run | None) -> dict[str, list[Message]]:
    """The problems that these runs met, in exhibits that have not changed since."""
    found: dict[str, list[Message]] = {}
    for run in filter(None, made):
        for exhibit, message in learning.problems_of(run).items():
            if not measurements.is_outdated(run, fingerprints, exhibit):
                found.setdefault(exhibit, []).append(message)
    return found


def _is_current(
    project: Project, model: Run, evaluation: Run | None, fingerprints: dict[str, str]
) -> bool:
    return (
        not runs.is_outdated(model, fingerprints)
        and model.tracker["name"] == DEFAULT_TRACKER
        # A later evaluation may have had other settings.
        and (evaluation is None or evaluation.added_at <= model.added_at)
        and project.path(model.file).exists()
    )
