"""The long jobs behind the Train page and the report. Each first tracks whatever needs it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from sgstudio.corpus import Project, media, runs
from sgstudio.corpus.records import Run
from sgstudio.jobs import Jobs
from sgstudio.learning.curve import Curve
from sgstudio.plugin_api.choice import Choice
from sgstudio.storage import write_atomically
from sgstudio.workflow import learning, measurements, recognisers
from sgstudio.workflow.measurements import ALL


def measure_and_train(
    project: Project,
    jobs: Jobs,
    choice: Choice,
    random_too: bool = False,
    others: Iterable[Choice] = (),
) -> Run:
    """Returns the model. `others` are only measured, to be compared with it."""
    material = _material(project, jobs)
    for measured in (*others, choice):
        if random_too:
            learning.evaluate(project, jobs, material, measured, "random")
        learning.evaluate(project, jobs, material, measured)
    return learning.train(project, jobs, material, choice)


def current_evaluation(project: Project, jobs: Jobs, name: str | None = None) -> Run:
    """A recogniser's latest on new signers, made again if it is missing or out of date."""
    installed = recognisers.installed()
    name = name or recognisers.last_trained(project, installed)
    run = runs.latest(project, "evaluation", recogniser=name, split="signer")
    if run and not runs.is_outdated(run, runs.fingerprints(project)):
        return run
    choice = recognisers.last_choice(project, installed, name)
    return learning.evaluate(project, jobs, _material(project, jobs), choice)


def measure_curve(project: Project, jobs: Jobs, choice: Choice, exhibit: str = ALL) -> None:
    """Store the curve beside an evaluation of the same takes, for `stored_curve`."""
    material = _material(project, jobs)
    run, data = learning.evaluate(project, jobs, material, choice), material.data
    learning.train(project, jobs, material, choice)
    if exhibit != ALL:
        questions = data.exhibits.get(exhibit, ())
        examples = [example for example in data.examples if example.question in questions]
        data = replace(data, exhibits={exhibit: questions}, examples=examples)
    curve = learning.signer_curve(project, jobs, data, choice)
    write_atomically(_curve_path(project, run, exhibit), curve.to_json().encode())


def stored_curve(project: Project, run: Run, exhibit: str = ALL) -> Curve | None:
    try:
        return Curve.from_json(_curve_path(project, run, exhibit).read_text("utf-8"))
    except (OSError, ValueError):
        return None


def _curve_path(project: Project, run: Run, exhibit: str) -> Path:
    return project.path(f"{media.CACHE}/curves/{run.key[:16]}-{exhibit or 'all'}.json")


def _material(project: Project, jobs: Jobs) -> learning.Material:
    measurements.discard_damaged(project)
    material = learning.gather(project, jobs)
    learning.require_takes(material)
    return material
