"""One exhibit's encoded takes, and how far a track is from each question."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from sgstudio.features.body import Floats
from sgstudio.features.motion import Motion, motion_of
from sgstudio.features.rich import direction
from sgstudio.plugin_api import Arrays, Track, from_array
from sgstudio_aligned.alignment import MAX_STEPS, Takes
from sgstudio_aligned.encoder import as_taught, compressed, encode_for_exhibit, expanded
from sgstudio_aligned.field_of_view import View, split_places, with_places
from sgstudio_aligned.scoring import pooled, scores_of, with_either_hand
from sgstudio_aligned.step_features import in_context, inputs_of, step_features

# What all of a take's steps share is mostly its signer and camera, so this much of it is removed.
CENTRING = 0.5
# In shoulder widths. Low hands are mostly on their way from or to rest, so those steps count less.
LOWEST = 1.1
LOW_FADE = 0.6
LEAST_WEIGHT = 0.15
# A step that the asker's camera could not have seen loses this share of its weight.
HIDDEN_DISCOUNT = 0.8
NEAREST_FIDGETS = 3
# A track is held against these shares of each take. It may be the beginning of another question
# unless that beginning is this many times further away than the best question's whole.
BEGINNINGS = 0.35, 0.5, 0.65, 0.8
CLEAR_MARGIN = 1.2


class Rules(NamedTuple):
    """A model keeps its own, since its calibration fits only the scores that they give."""

    short_take: float
    """Under this many steps a take's mean is more and more the sign, so less of it is removed."""
    most_cost: float
    """Of one step. Past it, a worse match is as likely the tracker's fault as another sign."""
    decoy_weight: float
    """All questions move away by this many times what the nearest decoy beats the best by."""
    decoy_head_start: float


RULES = Rules(short_take=20, most_cost=0.9, decoy_weight=20, decoy_head_start=0.01)
_RULES_OF_VERSION_2 = Rules(short_take=1, most_cost=math.inf, decoy_weight=5, decoy_head_start=0.02)


def signing_of(track: Track) -> Motion:
    return motion_of(track).without_pauses()


def stored_steps(motions: Sequence[Motion], encoder: Arrays) -> Arrays:
    joined, lengths = Motion.joined(motions), np.array([*map(len, motions)], np.int32)
    features = np.split(step_features(joined), np.cumsum(lengths)[:-1])
    steps = np.concatenate([encode_for_exhibit(in_context(take), encoder) for take in features])
    return {
        "steps": compressed(with_places(steps, joined)),
        "weights": compressed(_weights(joined)),
        "lengths": lengths,
        "rules": np.array(RULES),
    }


class Exhibit:
    """Besides the takes it has decoys, which are no question: half of each take, and fidgets."""

    def __init__(self, arrays: Arrays) -> None:
        self._encoder = arrays
        self._rules = Rules(*arrays["rules"].tolist()) if "rules" in arrays else _RULES_OF_VERSION_2
        self._questions = from_array(arrays["questions"])
        rows = expanded(np.column_stack([arrays["steps"], arrays["weights"]]))
        stored = np.split(rows, np.cumsum(arrays["lengths"])[:-1])
        takes, fidgets = stored[: len(self._questions)], stored[len(self._questions) :]
        self._takes = takes
        halves = [take[: (len(take) + 1) // 2] for take in takes]
        self._groups = [Templates(group, self._rules) for group in (takes, halves, fidgets)]

    def score(self, track: Track) -> dict[str, float]:
        distances = self._distances(track, self._groups)
        count = len(self._questions)
        takes, halves, fidgets = np.split(distances, [count, 2 * count])
        whole, begun = pooled(takes, self._questions), pooled(halves, self._questions)
        # The best question's own first half is no rival to it.
        begun[whole.argmin()] = np.inf
        decoy = min(begun.min(), np.sort(fidgets)[:NEAREST_FIDGETS].mean())
        lead = max(whole.min() - decoy + self._rules.decoy_head_start, 0)
        return scores_of(whole + self._rules.decoy_weight * lead, self._questions)

    def may_go_on(self, track: Track) -> bool:
        groups = [self._groups[0], *self._beginnings]
        distances = np.split(self._distances(track, groups), len(groups))
        whole, *begun = (pooled(group, self._questions) for group in distances)
        # The best question's own beginning is much like its whole, and counts only if it is nearer.
        margins = np.where(whole == whole.min(), 1, CLEAR_MARGIN)
        return bool((np.min(begun, axis=0) < margins * whole.min()).any())

    @cached_property
    def _beginnings(self) -> list["Templates"]:
        return [
            Templates([t[: math.ceil(share * len(t))] for t in self._takes], self._rules)
            for share in BEGINNINGS
        ]

    def _distances(self, track: Track, groups: Sequence["Templates"]) -> Floats:
        def one_way_round(motion: Motion, view: View) -> Floats:
            steps, weights = encode_for_exhibit(inputs_of(motion), self._encoder), _weights(motion)
            steps = _centred(steps, np.float32(len(steps)), self._rules)
            return np.concatenate([group.distances(steps, weights, view) for group in groups])

        motion = as_taught(signing_of(track).thinned(MAX_STEPS), self._encoder)
        return with_either_hand(one_way_round, motion, View.of(track))


class Templates:
    """Stored takes side by side. A row is an encoded step, its place and its weight."""

    def __init__(self, stored: Sequence[Floats], rules: Rules = RULES) -> None:
        self._most_cost = rules.most_cost
        takes = Takes.of(stored)
        self._lengths = takes.lengths.astype(np.float32)
        self._weights = takes.steps[..., -1]
        steps, self._places = split_places(takes.steps[..., :-1])
        self._takes = Takes(_centred(steps, self._lengths[:, None], rules), takes.lengths)

    def distances(self, steps: Floats, weights: Floats, view: View) -> Floats:
        """Mean cost a step, the worse way: neither may have signs that the other lacks."""
        costs = self._takes.costs(steps).clip(max=self._most_cost)
        there = self._takes.there(costs * (weights / weights.mean())[:, None, None])
        own = self._weights * (1 - HIDDEN_DISCOUNT * view.hides(self._places))
        costs *= own * self._lengths / own.sum(axis=0)
        return np.maximum(there, self._takes.back(costs))


def _centred(steps: Floats, lengths: Floats | np.float32, rules: Rules) -> Floats:
    share = CENTRING * np.minimum(lengths / rules.short_take, 1) ** 2
    return direction(steps - share * steps.sum(axis=0) / lengths)


def _weights(motion: Motion) -> Floats:
    return np.clip((LOWEST - motion.wrists[..., 1].min(axis=1)) / LOW_FADE, LEAST_WEIGHT, 1)
