"""Stored evaluations, read once and split by exhibit."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from sgstudio.corpus import Project, runs
from sgstudio.corpus.records import Run
from sgstudio.learning.results import Accuracy, Evaluation, Outcome
from sgstudio.messages import UserError
from sgstudio.plugin_api.choice import Identity
from sgstudio.workflow import learning

ALL = ""
"""In place of an exhibit's id: all exhibits, pooled."""

# Enough for each recogniser's two splits. One of a large museum holds about 20 MB.
KEPT_IN_MEMORY = 8


@dataclass(frozen=True)
class Measurement:
    run: Run
    parts: dict[str, Evaluation]

    def of(self, exhibit: str = ALL) -> Evaluation:
        whole = self.parts[ALL]
        return self.parts.get(exhibit) or replace(whole, outcomes=(), test_only=(), problems={})

    def is_outdated(self, fingerprints: dict[str, str], exhibit: str = ALL) -> bool:
        return is_outdated(self.run, fingerprints, exhibit)


@dataclass(frozen=True)
class Summary:
    """An earlier run in a line. It has no recogniser and no figures if its file cannot be read."""

    run: Run
    recogniser: Identity | None
    accuracy: dict[str, Accuracy]
    """By exhibit, and under ALL."""


def is_outdated(run: Run, fingerprints: dict[str, str], exhibit: str = ALL) -> bool:
    if exhibit == ALL:
        return runs.is_outdated(run, fingerprints)
    return run.made_from.get(exhibit) != fingerprints.get(exhibit)


def evaluations(project: Project) -> list[Run]:
    """The newest first."""
    return sorted(project.runs.find(kind="evaluation"), key=lambda r: r.added_at, reverse=True)


def latest(project: Project) -> list[Run]:
    """Each recogniser's newest on new signers, and then on random splits."""
    found = {(run.recogniser, run.split): run for run in reversed(evaluations(project))}
    return sorted(found.values(), key=lambda run: (run.split != "signer", run.recogniser))


def readable(project: Project, stored: Iterable[Run]) -> list[Measurement]:
    found = []
    for run in stored:
        with suppress(UserError):
            found.append(read(project, run))
    return found


def discard_damaged(project: Project) -> None:
    """An unchanged project would otherwise go on reusing them."""
    for run in latest(project):
        if not readable(project, [run]):
            runs.discard(project, run)


def read(project: Project, run: Run) -> Measurement:
    return Measurement(run, _parts(project, run.id))


def summaries(project: Project) -> list[Summary]:
    found = []
    for run in evaluations(project):
        try:
            found.append(Summary(run, *_figures(project, run.id)))
        except UserError:
            found.append(Summary(run, None, {}))
    return found


@lru_cache(KEPT_IN_MEMORY)
def _parts(project: Project, run: str) -> dict[str, Evaluation]:
    whole = learning.load_evaluation(project, project.runs.get(run))
    grouped: dict[str, tuple[list[Outcome], list[Outcome]]] = defaultdict(lambda: ([], []))
    for place, outcomes in enumerate((whole.outcomes, whole.test_only)):
        for outcome in outcomes:
            grouped[outcome.exhibit][place].append(outcome)
    parts = {ALL: whole}
    for exhibit, (outcomes_of_it, apart) in grouped.items():
        parts[exhibit] = replace(whole, outcomes=tuple(outcomes_of_it), test_only=tuple(apart))
    for part in parts.values():
        # Worked out here, so that the window's thread finds them ready.
        part.pooled, part.per_signer  # noqa: B018
    return parts


@lru_cache(1000)
def _figures(project: Project, run: str) -> tuple[Identity, dict[str, Accuracy]]:
    whole = learning.load_evaluation(project, project.runs.get(run))
    return whole.recogniser, {ALL: whole.pooled, **whole.per_exhibit}
