"""What each kind of plugin promises, as functions that raise if it does not."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from numbers import Real
from typing import Any

import numpy as np

from sgstudio.inference.calibration import cautious_probabilities
from sgstudio.inference.model import Model, Part
from sgstudio.plugin_api import (
    POINT_COUNT,
    Arrays,
    Exporter,
    Recogniser,
    ReportProgress,
    SharedGlossModel,
    Track,
    Tracker,
    TrainingSet,
)
from sgstudio.plugin_host.choice import Identity
from sgstudio.plugin_host.loading import Kind
from sgstudio.plugin_kit import examples
from sgstudio.storage import scratch_folder

SEED = 7
SCORE_TOLERANCE = 1e-5

NewRecogniser = Callable[[], Recogniser]


class ContractError(Exception):
    """A promise that was not kept: what was got, what was expected, and what to do."""


class _Stop(Exception):
    pass


def _require(kept: object, problem: str) -> None:
    if not kept:
        raise ContractError(problem)


def _data(plugin: Recogniser) -> TrainingSet:
    return examples.training_set(
        *(examples.EXHIBITS if plugin.learns_exhibits_together else ["coin"])
    )


def _fit(plugin: Recogniser, progress: ReportProgress = lambda share: None) -> Arrays:
    arrays = plugin.fit(_data(plugin), SEED, progress)
    _require(isinstance(arrays, dict), f"fit returned {type(arrays).__name__}, not a dict.")
    if isinstance(plugin, SharedGlossModel):
        glossed = replace(examples.training_set(*examples.EXHIBITS), exhibits={})
        arrays = arrays | plugin.fit_glosses(glossed, SEED, lambda share: None)
    for name, array in arrays.items():
        _require(
            isinstance(array, np.ndarray | np.generic) and array.dtype.kind in "biuf",
            f"fit returned “{name}”, which is not a numpy array of numbers. Use to_array for ids.",
        )
    return arrays


def _ready(plugin: Recogniser) -> Recogniser:
    plugin.load(_fit(plugin))
    return plugin


def _asked(plugin: Recogniser) -> Iterator[tuple[Track, str]]:
    for exhibit in _data(plugin).exhibits:
        for question in examples.recorded(exhibit):
            yield examples.signed(question), exhibit


def _scores(plugin: Recogniser, track: Track, exhibit: str, what: str = "a question") -> Any:
    given = plugin.score(track, exhibit)
    scores = [given.get(question) for question in examples.recorded(exhibit)]
    _require(
        all(isinstance(score, Real) and np.isfinite(float(score)) for score in scores),
        f"For a track of {what}, score gave {scores}. Give each learned question a finite number.",
    )
    return np.array(scores, float)


def _answers(plugin: Recogniser) -> Any:
    return np.concatenate([_scores(plugin, *asked) for asked in _asked(plugin)])


def _close(first: Any, second: Any) -> bool:
    return np.allclose(first, second, SCORE_TOLERANCE, SCORE_TOLERANCE * np.ptp(first))


def valid_probabilities(new: NewRecogniser) -> None:
    plugin = _ready(new())
    for asked in _asked(plugin):
        with np.errstate(all="ignore"):
            chances = cautious_probabilities(_scores(plugin, *asked))
        _require(
            (chances >= 0).all() and 0 < chances.sum() <= 1 + SCORE_TOLERANCE,
            f"Its scores became the probabilities {chances}. Keep them to a moderate size.",
        )


def repeatable(new: NewRecogniser) -> None:
    plugins = new(), new()
    first, second = map(_fit, plugins)
    differing = [
        name
        for name in {**first, **second}
        if name not in first.keys() & second.keys()
        or not np.array_equal(first[name], second[name], equal_nan=True)
    ]
    advice = "Take all randomness from the seed."
    _require(not differing, f"Two fits with one seed differ in {differing}. {advice}")
    for plugin in plugins:
        plugin.load(first)
    _require(_close(*map(_answers, plugins)), f"Two fits with one seed score differently. {advice}")


def survives_saving(new: NewRecogniser) -> None:
    trained, fresh = new(), new()
    arrays = _fit(trained)
    saved = Model(Identity(trained.name, trained.version, {}), [Part({}, arrays)]).to_bytes()
    trained.load(arrays)
    before = _answers(trained)
    # Whatever fit left in the class or the module is now another exhibit's.
    new().fit(examples.training_set("vase"), SEED + 1, lambda share: None)
    fresh.load(Model.from_bytes(saved).parts[0].arrays)
    _require(
        _close(before, _answers(fresh)),
        "A new instance scores differently after load. Return all that was learned from fit.",
    )
    for track, exhibit in _asked(trained):
        if (narrowed := fresh.narrowed(arrays, [exhibit])) is not None:
            fresh.load(narrowed)
            _require(
                _close(_scores(trained, track, exhibit), _scores(fresh, track, exhibit)),
                "It scores differently after narrowed. Keep all that the exhibits need.",
            )


def keeps_no_history(new: NewRecogniser) -> None:
    plugin = _ready(new())
    track, exhibit = next(_asked(plugin))
    points, first = track.points.copy(), _scores(plugin, track, exhibit)
    _require(np.array_equal(points, track.points), "score changed the track. Work on a copy.")
    _answers(plugin)
    _require(
        _close(first, _scores(plugin, track, exhibit)),
        "The same track scored differently the second time. Keep nothing between calls of score.",
    )


def survives_no_hands(new: NewRecogniser) -> None:
    plugin = _ready(new())
    for what, track in examples.bare_tracks().items():
        _scores(plugin, track, "coin", what)


def _work(plugin: Recogniser | Exporter, progress: ReportProgress) -> None:
    if isinstance(plugin, Recogniser):
        _fit(plugin, progress)
        return
    with scratch_folder() as folder:
        target = folder / f"guide{plugin.suffix}"
        plugin.export(examples.publication(), target, progress)
        written = [path.name for path in folder.iterdir()]
        _require(
            written == [target.name] and target.is_file() and target.stat().st_size,
            f"export left {written}. Write the file {target.name}, and nothing beside it.",
        )


def writes_its_file(new: Callable[[], Exporter]) -> None:
    _work(new(), lambda share: None)


def reports_progress(new: Callable[[], Recogniser | Exporter]) -> None:
    shares: list[float] = []
    _work(new(), shares.append)
    _require(
        shares and shares == sorted(shares) and shares[0] >= 0 and shares[-1] <= 1,
        f"progress was called with {shares[:8]}. Call it with shares that rise from 0 to 1.",
    )


def can_be_cancelled(new: Callable[[], Recogniser | Exporter]) -> None:
    def stop(share: float) -> None:
        raise _Stop

    with suppress(_Stop):
        _work(new(), stop)
        raise ContractError("It went on to the end. Call progress, and let what it raises pass.")


def _rows(plugin: Tracker, height: int, width: int) -> list[Any]:
    plugin.reset()
    rows = []
    for number, picture in enumerate(examples.pictures(height, width)):
        points, seen = plugin.track(picture, number / 15)
        got = [(np.shape(array), str(np.asarray(array).dtype)) for array in (points, seen)]
        expected = [((POINT_COUNT, 3), "float32"), ((POINT_COUNT,), "bool")]
        _require(got == expected, f"track returned {got}, not {expected}.")
        _require(np.isfinite(points[seen]).all(), "A point that was seen is not finite.")
        rows.append(points[seen].tolist())
    return rows


def gives_rows(new: Callable[[], Tracker]) -> None:
    for size in ((360, 640), (641, 361)):
        _rows(new(), *size)


def forgets_on_reset(new: Callable[[], Tracker]) -> None:
    plugin = new()
    _require(
        _rows(plugin, 360, 640) == _rows(plugin, 360, 640),
        "The same clip gave other points the second time. Forget everything in reset.",
    )


_WORKS = {"reports progress": reports_progress, "stops when cancelled": can_be_cancelled}
CHECKS: dict[Kind, dict[str, Callable[[Any], None]]] = {
    "recogniser": {
        "gives valid probabilities": valid_probabilities,
        "is repeatable with a seed": repeatable,
        "answers the same after saving and loading": survives_saving,
        "answers the same whatever was asked before": keeps_no_history,
        "scores a track with no hands": survives_no_hands,
        **_WORKS,
    },
    "tracker": {
        "gives a row of points for any picture": gives_rows,
        "forgets the last clip on reset": forgets_on_reset,
    },
    "exporter": {"writes its file": writes_its_file, **_WORKS},
}
