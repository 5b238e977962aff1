"""What the encoder learns from: moments that two takes of one question have in common."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sgstudio.features.body import Floats
from sgstudio.features.motion import Motion
from sgstudio_aligned.alignment import Integers, align
from sgstudio_aligned.augmentation import recombined, strength_for, varied
from sgstudio_aligned.step_features import CONTEXT, step_features

PARTNERS = 5
PAIRS_AT_ONCE = 128
# Few enough to stay in the processor's cache.
DRAWN_AT_ONCE = 500
# Two signers may sign a question differently. So a matched pair of steps is drawn in proportion to
# its cosine plus this, within these bounds.
AGREEMENT_OFFSET = 0.2
AGREEMENT_BOUNDS = (0.05, 1)


@dataclass(frozen=True, eq=False)
class Signed:
    """A recorded or spliced take, right-handed and without its pauses."""

    question: str
    signer: str | int
    """A number for a spliced take, which is as good as another signer's."""

    motion: Motion


def partners(examples: Sequence[Signed], rng: np.random.Generator) -> Integers:
    """(pairs, 2) of places in `examples`: each take with some others of its question.

    Other signers' takes teach the most. Failing those it is the signer's own, the take included.
    """
    by_question = defaultdict(list)
    for place, example in enumerate(examples):
        by_question[example.question].append(place)
    pairs = []
    for place, example in enumerate(examples):
        same = by_question[example.question]
        others = [other for other in same if examples[other].signer != example.signer] or same
        pairs += [(place, other) for other in rng.permutation(others)[:PARTNERS]]
    return np.array(pairs)


def align_pairs(encoded: Sequence[Floats], pairs: Integers) -> list[Integers]:
    lengths = np.array([len(take) for take in encoded])
    # Pairs of like length together, so that little is padding.
    order = np.argsort(lengths[pairs].max(axis=1), kind="stable")
    paths: dict[int, Integers] = {}
    for start in range(0, len(order), PAIRS_AT_ONCE):
        batch = order[start : start + PAIRS_AT_ONCE]
        firsts, seconds = ([encoded[take] for take in side] for side in pairs[batch].T)
        paths.update(zip(batch.tolist(), align(firsts, seconds), strict=True))
    return [paths[number] for number in range(len(pairs))]


class PairSampler:
    """An endless source of the encoder's inputs, in pairs that should come out alike."""

    def __init__(self, takes: Sequence[Signed], rng: np.random.Generator):
        self._steps = Motion.joined([take.motion for take in takes])
        self._pairs = partners(takes, rng)
        self._rng = rng
        # Spliced takes only repeat the people who were recorded.
        signed = {(take.question, take.signer) for take in takes if isinstance(take.signer, str)}
        self._strength = strength_for(len(signed) / len({take.question for take in takes}))
        lengths = np.array([len(take.motion) for take in takes])
        self._starts = np.cumsum(lengths) - lengths
        self._first = np.repeat(self._starts, lengths)
        self._last = np.repeat(self._starts + lengths - 1, lengths)

    def __len__(self) -> int:
        return len(self._steps)

    def line_up(self, encoded: Sequence[Floats]) -> None:
        """Decide which moments go together, from the takes as they are encoded so far."""
        paths = align_pairs(encoded, self._pairs)
        self._matches = np.concatenate(
            [
                np.stack([np.arange(len(path)), path]) + self._starts[pair, None]
                for pair, path in zip(self._pairs, paths, strict=True)
            ],
            axis=1,
        )
        cosines = np.concatenate(
            [
                (encoded[first] * encoded[second][path]).sum(axis=1)
                for (first, second), path in zip(self._pairs, paths, strict=True)
            ]
        )
        agreement = np.clip(cosines + AGREEMENT_OFFSET, *AGREEMENT_BOUNDS).astype(float)
        self._chances = agreement / agreement.sum()

    def draw(self, count: int, recombined_share: float = 0) -> Floats:
        """(2, count, inputs)"""
        chosen = self._rng.choice(len(self._chances), count, p=self._chances)
        batches = np.array_split(chosen, math.ceil(count / DRAWN_AT_ONCE))
        return np.hstack([self._inputs(batch, recombined_share) for batch in batches])

    def _inputs(self, matches: Integers, recombined_share: float) -> Floats:
        steps = self._matches[:, matches].ravel()
        pace = self._rng.uniform(0.6, 1.5, (len(steps), 1))
        around = steps[:, None] + (CONTEXT * pace).round().astype(int)
        around = np.clip(around, self._first[steps, None], self._last[steps, None])
        windows = recombined(self._steps[around], recombined_share, self._rng)
        return step_features(varied(windows, self._strength, self._rng)).reshape(
            2, len(matches), -1
        )
