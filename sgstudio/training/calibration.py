"""Fitting a `Calibration` to the scores of takes that the model had not seen."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace

import msgspec
import numpy as np

from sgstudio.inference.calibration import Calibration, Scores, rivals
from sgstudio.messages import Message, unwrap
from sgstudio.training.cache import Cache, Task, key_of
from sgstudio.training.experiment import Scored
from sgstudio.training.limits import MIN_SIGNERS

MIN_TAKES = 6
# The share of visitors' questions that are assumed not to be on the exhibit's list.
UNKNOWN_SHARE = 0.2
# Pulls towards flat probabilities, so that a few takes that are all right cannot claim certainty.
CAUTION = 0.02
# Of the held-out takes that would be answered outright, this share must be right.
WANTED_PRECISION = 0.97
# An unknown question looks most like a weak match to a known one. So the weakest matches are
# left to the visitor, as far as that keeps the threshold within these probabilities.
WEAKEST_SHARE = 0.175
USUAL_THRESHOLDS = (0.6, 0.85)

# The held-out takes that a museum needs before it can vouch for an exhibit of few signers.
MIN_MUSEUM_TAKES = 60
MAX_MUSEUM_TAKES = 2000
# With two signers, a held-out take had only one to learn from, so less is asked of it.
WANTED_PRECISION_FROM_ONE = 0.9

Row = tuple[Scores, int | None]
"""A take's scores, and the place of its own question if that was among them."""


class Calibrator:
    """Calibrations from held-out takes. Each is kept under the scores that it was fitted to.

    The exhibits `on_one_scale` that have too few signers borrow from the others among them.
    `score_learned` is the experiment's, and checks the loan where too little can be held out.
    """

    def __init__(
        self,
        scored: Iterable[Scored],
        cache: Cache,
        on_one_scale: Collection[str] = (),
        score_learned: Callable[[Collection[str]], Mapping[str, list[Scored]]] = lambda _: {},
    ) -> None:
        self._cache, self._score_learned = cache, score_learned
        self.scored: dict[str, list[Scored]] = defaultdict(list)
        signers = defaultdict(set)
        for item in scored:
            self.scored[item.exhibit].append(item)
            if item.place is not None and len(item.questions) > 1:
                signers[item.exhibit].add(item.example.signer)
        self._ready = {
            exhibit: items
            for exhibit, items in self.scored.items()
            if len(signers[exhibit]) >= MIN_SIGNERS and len(items) >= MIN_TAKES
        }
        lent = [item for exhibit in on_one_scale for item in self._ready.get(exhibit, ())]
        self._lent = lent[:: 1 + len(lent) // MAX_MUSEUM_TAKES]
        borrowers = [exhibit for exhibit in on_one_scale if len(signers[exhibit]) < MIN_SIGNERS]
        self._borrowers = borrowers if len(lent) >= MIN_MUSEUM_TAKES else []

    def for_visitors(self) -> dict[str, Calibration]:
        """For each exhibit that has, or can borrow, enough held-out takes."""
        exhibits = [*self._ready, *self._borrowers]
        found = zip(exhibits, self.without([(exhibit, ()) for exhibit in exhibits]), strict=True)
        return {exhibit: calibration for exhibit, calibration in found if calibration}

    def without(self, asked: Sequence[tuple[str, Collection[str]]]) -> list[Calibration | None]:
        """For each exhibit and signers. Their takes count towards enough, but are not fitted to."""
        tasks: dict[str, Task] = {}
        keys = []
        for exhibit, signers in asked:
            items = self._lent if exhibit in self._borrowers else self._ready.get(exhibit, [])
            rows = _rows(items, signers)
            keys.append(key := _key(rows))
            if rows:
                tasks[key] = Task(_fit, (rows,), key)
        results = self._cache.run(Message("Calibrating"), [*tasks.values()])
        fitted = {
            key: msgspec.json.decode(unwrap(result), type=Calibration)
            for key, result in zip(tasks, results, strict=True)
        }
        borrowers = {exhibit for exhibit, _ in asked if exhibit in self._borrowers}
        checks = (
            (self.scored, WANTED_PRECISION_FROM_ONE),
            (self._score_learned(borrowers), WANTED_PRECISION),
        )
        found = []
        for (exhibit, signers), key in zip(asked, keys, strict=True):
            calibration = fitted.get(key)
            if calibration and exhibit in borrowers:
                for own, wanted in checks:
                    rows = _rows(own.get(exhibit, ()), signers)
                    calibration = _stricter(calibration, rows, wanted)
            found.append(calibration)
        return found


def _rows(items: Iterable[Scored], without: Collection[str]) -> list[Row]:
    return [(item.scores, item.place) for item in items if item.example.signer not in without]


def _key(rows: Sequence[Row]) -> str:
    scores = hashlib.sha256(b"".join(scores.tobytes() for scores, _ in rows)).hexdigest()
    return key_of(["calibration", scores, [place for _, place in rows]])


def _fit(rows: Sequence[Row]) -> bytes:
    return msgspec.json.encode(fit_calibration(rows))


def _stricter(museum: Calibration, own: Sequence[Row], precision: float) -> Calibration:
    """The museum's, with its threshold raised as far as the exhibit's own takes show the need.

    Unknown questions count too: this exhibit's may be more alike than the museum's.
    """
    cases, weights = _known_and_unknown(own)
    best, right = _firsts(museum, cases)
    least = museum.threshold
    for threshold in (least, *np.sort(np.nextafter(best[best >= least], 2))):
        answered = weights * (best >= threshold)
        if answered @ right >= precision * answered.sum():
            break
    return replace(museum, threshold=float(threshold))


def _known_and_unknown(rows: Sequence[Row]) -> tuple[list[Row], Scores]:
    """Each take twice, with weights: as it is, and, with its own question struck from the list,
    as a question that the exhibit does not have."""
    struck: list[Row] = [
        (np.delete(scores, place), None)
        for scores, place in rows
        if place is not None and len(scores) > 1
    ]
    weights = np.repeat([1 - UNKNOWN_SHARE, UNKNOWN_SHARE], [len(rows), len(struck)])
    return [*rows, *struck], weights


def fit_calibration(rows: Sequence[Row]) -> Calibration:
    """Maximum likelihood, over known and unknown questions."""
    from scipy.optimize import minimize
    from scipy.special import log_softmax

    cases, weights = _known_and_unknown(rows)
    width = max(len(scores) for scores, _ in rows)
    centre = float(np.mean([rivals(scores) for scores, _ in rows]))
    spread = float(np.mean([scores.std() for scores, _ in rows])) or 1.0

    # Every logit is linear in the three parameters; the last outcome is "none of them".
    terms = np.zeros((len(cases), width + 1, 3))
    absent = np.zeros((len(cases), width + 1))
    for number, (scores, _) in enumerate(cases):
        level = (rivals(scores) - centre) / spread
        terms[number, : len(scores), 0] = (scores - rivals(scores)) / spread
        terms[number, width, 1:] = level, 1
        absent[number, len(scores) : width] = -np.inf
    truth = np.arange(len(cases)), [width if place is None else place for _, place in cases]

    def loss(parameters: Scores) -> tuple[float, Scores]:
        logs = log_softmax(terms @ parameters + absent, axis=1)
        expected = np.einsum("co,cop->cp", np.exp(logs), terms)
        value = -weights @ logs[truth] + CAUTION * parameters @ parameters
        return value, weights @ (expected - terms[truth]) + 2 * CAUTION * parameters

    free = (None, None)
    found = minimize(loss, np.array([1.0, 0, 0]), jac=True, bounds=[(1e-3, None), free, free]).x
    sharpness, slope, offset = (found / [spread, spread, 1]).tolist()
    line = sharpness, sharpness + slope, offset - slope * centre
    return Calibration(*line, _threshold(Calibration(*line, 0), rows))


def _threshold(calibration: Calibration, rows: Sequence[Row]) -> float:
    """Above the weakest matches, and higher if what is answered would be wrong too often."""
    best, right = _firsts(calibration, rows)
    least = np.clip(np.quantile(best, WEAKEST_SHARE), *USUAL_THRESHOLDS)
    for threshold in (least, *np.sort(best[(best > least) & (best < WANTED_PRECISION)])):
        answered = right[best >= threshold]
        if len(answered) and answered.mean() >= WANTED_PRECISION:
            return float(threshold)
    return WANTED_PRECISION


def _firsts(calibration: Calibration, rows: Sequence[Row]) -> tuple[Scores, Scores]:
    """For each take: the first candidate's probability, and 1 if that is its own question."""
    best = [calibration.probabilities(scores).max() for scores, _ in rows]
    return np.array(best), np.array([scores.argmax() == place for scores, place in rows], float)
