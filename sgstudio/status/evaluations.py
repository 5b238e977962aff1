"""Stored evaluations, read once and split by exhibit."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from sgstudio.bundle import manifest
from sgstudio.corpus import Project, gallery, media, runs
from sgstudio.corpus.records import Run
from sgstudio.messages import Message, UserError
from sgstudio.plugin_host.choice import Identity
from sgstudio.training.accuracy import Accuracy
from sgstudio.training.curve import Curve
from sgstudio.training.results import TESTS, Evaluation, Outcome

_HELD_OUT = "held_out"


def load_evaluation(project: Project, run: Run) -> Evaluation:
    return _load(project.path(run.file))


def _load(file: Path) -> Evaluation:
    try:
        return Evaluation.from_json(file.read_text("utf-8"))
    except (OSError, ValueError) as error:
        raise UserError("A stored result is missing or damaged. Check the project.") from error


def stored_headline(result: Evaluation) -> dict[str, Any]:
    """Of one exhibit, for its run's `headlines`. With it, an export need not read the result."""
    found: dict[str, Any] = msgspec.to_builtins(result.headline)
    if result.outcomes:
        figures = result.top1, result.top3, len(result.outcomes), len(result.per_signer)
        found[_HELD_OUT] = msgspec.to_builtins(manifest.Accuracy(*figures))
    return found


def held_out_accuracy(run: Run, exhibit: str) -> manifest.Accuracy | None:
    stored = run.headlines.get(exhibit, {}).get(_HELD_OUT)
    return msgspec.convert(stored, manifest.Accuracy | None)


def problems_of(run: Run) -> dict[str, Message]:
    """What is wrong with each exhibit that has a problem, and what to do."""
    return {exhibit: Message.from_json(text) for exhibit, text in run.problems.items()}


ALL = ""
"""In place of an exhibit's id: all exhibits, pooled."""

# Enough for each recogniser's two splits. A run's file is never written twice.
KEPT_IN_MEMORY = 8


class _Packed(Sequence[Outcome]):
    """Held as bytes, so that the window receives a large museum's results in a moment."""

    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self._count = len(outcomes)
        self._bytes = zlib.compress(msgspec.msgpack.encode(outcomes), level=1)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Outcome]:
        return iter(msgspec.msgpack.decode(zlib.decompress(self._bytes), type=list[Outcome]))

    def __getitem__(self, index: Any) -> Any:
        return [*self][index]


@dataclass(frozen=True)
class Measurement:
    run: Run
    parts: dict[str, Evaluation]

    def of(self, exhibit: str = ALL) -> Evaluation:
        whole = self.parts[ALL]
        return self.parts.get(exhibit) or replace(
            whole, outcomes=(), test_only=(), gallery=(), problems={}
        )

    def is_outdated(self, fingerprints: dict[str, str], exhibit: str = ALL) -> bool:
        return runs.is_outdated(self.run, fingerprints, exhibit)


@dataclass(frozen=True)
class Summary:
    """An earlier run in a line. It has no recogniser and no figures if its file cannot be read."""

    run: Run
    recogniser: Identity | None
    accuracy: dict[str, Accuracy]
    """By exhibit, and under ALL."""


def is_gallery_outdated(project: Project, measured: Measurement) -> bool:
    """Apart from the rest: a movement that waits teaches nothing, so it outdates no model."""
    result = measured.of()
    askable = set(chain(*result.questions.values()))
    movements = gallery.tests(project, measured.run.sign_language)
    waiting = {(item.id, item.subject) for item in movements if item.subject in askable}
    return waiting != {(outcome.take, outcome.question) for outcome in result.gallery}


def evaluations(project: Project, sign_language: str = "") -> list[Run]:
    """The newest first."""
    found = project.runs.find(kind="evaluation", sign_language=sign_language)
    return sorted(found, key=lambda run: run.added_at, reverse=True)


def latest(project: Project, sign_language: str = "") -> list[Run]:
    """Each recogniser's newest with the project's settings: on new signers, then on random."""
    names = sorted({run.recogniser for run in evaluations(project, sign_language)})
    choices = list(map(project.settings.choice, names))
    splits = "signer", "random"
    found = (
        runs.latest(project, "evaluation", c, split, sign_language)
        for split in splits
        for c in choices
    )
    return list(filter(None, found))


def readable(project: Project, stored: Iterable[Run]) -> list[Measurement]:
    found = []
    for run in stored:
        with suppress(UserError):
            found.append(Measurement(run, _parts(project.path(run.file))))
    return found


def summaries(project: Project, sign_language: str = "") -> list[Summary]:
    found = []
    for run in evaluations(project, sign_language):
        try:
            found.append(Summary(run, *_figures(project.path(run.file))))
        except UserError:
            found.append(Summary(run, None, {}))
    return found


@lru_cache(KEPT_IN_MEMORY)
def _parts(file: Path) -> dict[str, Evaluation]:
    whole = _load(file)
    parts = {}
    for key, found in {ALL: whole, **whole.by_exhibit()}.items():
        packed: dict[str, Any] = {test: _Packed(getattr(found, test)) for test in TESTS}
        part = parts[key] = replace(found, **packed)
        # Worked out here, so that the window finds them ready.
        part.pooled, part.per_signer, part.headline  # noqa: B018
    return parts


@lru_cache(1000)
def _figures(file: Path) -> tuple[Identity, dict[str, Accuracy]]:
    whole = _load(file)
    return whole.recogniser, {ALL: whole.pooled, **whole.per_exhibit}


def stored_curve(project: Project, run: Run, exhibit: str = ALL) -> Curve | None:
    try:
        return Curve.from_json(curve_path(project, run, exhibit).read_text("utf-8"))
    except (OSError, ValueError):
        return None


def curve_path(project: Project, run: Run, exhibit: str) -> Path:
    return project.path(f"{media.CACHE}/curves/{run.key[:16]}-{exhibit or 'all'}.json")
