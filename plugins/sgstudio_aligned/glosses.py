"""The gloss model: each gloss is a few phases, and each phase a point in the encoder's space."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from sgstudio.features.body import Floats
from sgstudio.features.rich import direction
from sgstudio.plugin_api import Arrays, GlossSpan, from_array, to_array
from sgstudio_aligned.alignment import Integers

# The part of a model that encodes for the glosses. It has learned from every exhibit.
GLOSS_PART = "network 0"

PHASES = 3
ROUNDS = 5
# In the unit of a step's match, which is a cosine.
REORDER_COST = 1.0
OUTSIDE_SPAN_COST = 2.0
# A gloss may have moved this many places from where the question has it.
MAX_MOVE = 3
# A step counts for a gloss by how far it beats the other glosses, or this match if that is more.
LEAST_RIVAL = 0.3


@dataclass(frozen=True, eq=False)
class Glossed:
    """An encoded take and the glosses in it."""

    steps: Floats
    times: Floats
    spans: tuple[GlossSpan, ...]
    ordered: bool
    """Whether the order is known to be the take's own."""


@dataclass(frozen=True, eq=False)
class Lexicon:
    names: Sequence[str]
    phases: Floats
    """(glosses, PHASES, dimensions)"""

    presence_line: Floats
    """Slope and offset, from `evidence` to log-odds."""

    @cached_property
    def places(self) -> dict[str, int]:
        return {name: place for place, name in enumerate(self.names)}

    def to_arrays(self) -> Arrays:
        names = to_array(self.names)
        return {"glosses": names, "phases": self.phases, "presence": self.presence_line}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Lexicon":
        return cls(from_array(arrays["glosses"]), arrays["phases"], arrays["presence"])

    def evidence(self, steps: Floats) -> Floats:
        """(glosses,): by how much each one's best stretch of the take beats its rivals."""
        matches = (steps @ self.phases.reshape(-1, steps.shape[1]).T).reshape(
            len(steps), -1, PHASES
        )
        best = matches.max(axis=2)
        padded = np.pad(best, ((0, 0), (1, 0)), constant_values=LEAST_RIVAL)
        two = np.partition(padded, -2, axis=1)
        second, first = two[:, -2:-1], two[:, -1:]
        gains = matches - np.where(best >= first, second, first)[..., None]
        totals = np.full((len(self.names), PHASES + 1), -PHASES, np.float32)
        totals[:, 0] = 0
        found = totals[:, -1].copy()
        for gain in gains:
            totals[:, 1:] = np.maximum(totals[:, 1:], totals[:, :-1]) + gain
            found = np.maximum(found, totals[:, -1])
        # Twice as long a sign is not twice as sure.
        return np.arcsinh(found * 2)

    def presence(self, steps: Floats) -> Floats:
        slope, offset = self.presence_line
        return (1 + np.tanh((slope * self.evidence(steps) + offset) / 2)) / 2

    def divide(self, take: Glossed) -> Integers:
        """For each step: its span's place in `take.spans` × PHASES, plus its phase."""
        if len(take.steps) < len(take.spans) * PHASES:
            return _evenly(take)
        # A gloss that it has not learned gets whatever the others do not match.
        unknown = np.full((len(take.steps), PHASES), LEAST_RIVAL, np.float32)
        places = [self.places.get(span.gloss) for span in take.spans]
        matches = [unknown if at is None else take.steps @ self.phases[at].T for at in places]
        return _divide(take, np.hstack(matches))


def learn_glosses(takes: Sequence[Glossed]) -> tuple[Lexicon, list[Integers]]:
    """Start from equal shares of each take; then average the phases and divide again, in turn."""
    names = list(Counter(span.gloss for take in takes for span in take.spans))
    places = {name: place for place, name in enumerate(names)}
    owners = [np.array([places[span.gloss] for span in take.spans]) for take in takes]
    divisions = [_evenly(take) for take in takes]
    for _ in range(ROUNDS):
        sums = np.zeros((len(names), PHASES, takes[0].steps.shape[1]), np.float32)
        for take, owner, division in zip(takes, owners, divisions, strict=True):
            member = division == np.arange(len(owner) * PHASES)[:, None]
            # Every take counts alike, however long it held the phase.
            means = direction(member.astype(np.float32) @ take.steps)
            np.add.at(sums, owner, means.reshape(len(owner), PHASES, -1))
        model = Lexicon(names, direction(sums), np.zeros(2, np.float32))
        divisions = [model.divide(take) for take in takes]
    return model, divisions


def with_presence(model: Lexicon, takes: Sequence[Glossed]) -> Lexicon:
    from sklearn.linear_model import LogisticRegression

    # Two numbers need few takes. The pair that is added gives both outcomes even to one gloss.
    some = range(0, len(takes), 1 + len(takes) // 300)
    evidence = np.concatenate([[-1, 1], *(model.evidence(takes[i].steps) for i in some)])
    present = [np.isin(model.names, [span.gloss for span in takes[i].spans]) for i in some]
    # Strongly held back, as the model is surer of the takes it learned from than of a visitor's.
    line = LogisticRegression(C=0.05).fit(evidence[:, None], np.concatenate([[0, 1], *present]))
    found = np.array([line.coef_.item(), line.intercept_.item()], np.float32)
    return replace(model, presence_line=found)


def _evenly(take: Glossed) -> Integers:
    """Equal shares, as far as the spans' times allow."""
    count, states = len(take.steps), len(take.spans) * PHASES
    even = np.arange(count) * states // count
    if count < states or all(span.start is None for span in take.spans):
        return even
    return _divide(take, -np.abs(even[:, None] - np.arange(states)).astype(np.float32) / states)


def _divide(take: Glossed, matches: Floats) -> Integers:
    """The best way through all the phases, by Viterbi, in the best of the likely orders."""
    for place, span in enumerate(take.spans):
        if span.start is not None and span.end is not None:
            outside = (take.times < span.start) | (take.times > span.end)
            matches[:, place * PHASES : (place + 1) * PHASES] += OUTSIDE_SPAN_COST * (
                0.5 - outside[:, None]
            )
    orders = _orders(len(take.spans))[: 1 if take.ordered else None]
    totals = matches[:, orders]
    totals[0, :, 1:] = -np.inf
    totals[0, 1:] -= REORDER_COST
    for step in range(1, len(totals)):
        before = totals[step - 1]
        totals[step, :, 0] += before[:, 0]
        totals[step, :, 1:] += np.maximum(before[:, 1:], before[:, :-1])
    best = totals[-1, :, -1].argmax()
    path = [orders.shape[1] - 1]
    for row in totals[-2::-1, best].tolist():
        state = path[-1]
        path.append(state - 1 if state and row[state - 1] >= row[state] else state)
    return orders[best, path[::-1]]


@cache
def _orders(glosses: int) -> Integers:
    """(orders, phases): the given order first, then each with one gloss moved."""
    given = list(range(glosses))
    orders = {tuple(given): None}
    for moved in given:
        rest = [place for place in given if place != moved]
        for to in given[max(moved - MAX_MOVE, 0) : moved + MAX_MOVE + 1]:
            orders[*rest[:to], moved, *rest[to:]] = None
    return (np.array([*orders])[..., None] * PHASES + np.arange(PHASES)).reshape(len(orders), -1)
