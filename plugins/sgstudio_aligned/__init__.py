"""The default recogniser: line a track up with the recorded takes, in a learned space.

One encoder is learned for all exhibits, from the moments that different signers' takes of a
question have in common. A question's score is how cheaply the track lines up with its takes.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from sgstudio.features.body import Floats
from sgstudio.features.motion import Motion, motion_of
from sgstudio.plugin_api import (
    Arrays,
    Example,
    Recogniser,
    ReportProgress,
    Track,
    TrainingSet,
    from_array,
    hookimpl,
    to_array,
)
from sgstudio_aligned.alignment import Takes
from sgstudio_aligned.encoder import encode

# These bound the time of an answer and the memory of a fit, whatever the corpus's size.
MAX_TAKES_PER_QUESTION = 24
MAX_ENCODER_TAKES = 4000
EXHIBITS_KEPT_READY = 16

# A question's takes are pooled by a soft minimum of this width, so no odd take decides alone.
POOLING = 0.1
# If the other hand does this share of the dominant one's work, either may be the dominant one.
AMBIGUOUS_EFFORT = 0.5
MIRROR_COST = 0.03
_INT8_SCALE = 127


class Aligned(Recogniser):
    name = "aligned"
    title = "Aligned takes"
    learns_exhibits_together = True

    def fit(self, data: TrainingSet, seed: int, progress: ReportProgress) -> Arrays:
        from sgstudio_aligned.learning import fit_encoder

        takes = _by_question(data.examples)
        taught = _sample(takes, seed)
        motions = {e.take: _motion(e) for e in taught}
        weights = fit_encoder([*motions.values()], taught, seed, lambda done: progress(0.9 * done))

        examples = [example for group in takes.values() for example in group]
        encoded = [
            (encode(motions.get(e.take) or _motion(e), weights) * _INT8_SCALE).round().astype("i1")
            for e in examples
        ]
        return {
            **weights,
            "steps": np.concatenate(encoded),
            "lengths": np.array([len(take) for take in encoded], np.int32),
            "questions": to_array([example.question for example in examples]),
            "exhibits": to_array(dict(data.exhibits)),
        }

    def load(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self._exhibits = from_array(arrays["exhibits"])
        self._takes = defaultdict(list)
        takes = np.split(arrays["steps"], np.cumsum(arrays["lengths"])[:-1])
        for question, take in zip(from_array(arrays["questions"]), takes, strict=True):
            self._takes[question].append(take)
        self._ready = lru_cache(EXHIBITS_KEPT_READY)(self._prepare)

    def _prepare(self, exhibit: str) -> tuple[dict[str, int], Takes | None]:
        """How many takes each question has, and those takes in that order."""
        counts = {q: len(self._takes[q]) for q in self._exhibits[exhibit] if q in self._takes}
        takes = [take / np.float32(_INT8_SCALE) for q in counts for take in self._takes[q]]
        return counts, Takes.of(takes) if takes else None

    def score(self, track: Track, exhibit: str) -> dict[str, float]:
        counts, takes = self._ready(exhibit)
        if takes is None:
            return {}
        motion = motion_of(track).right_handed()
        distances = takes.distances(encode(motion, self._arrays))
        other, dominant = motion.effort()
        if other > AMBIGUOUS_EFFORT * dominant:
            mirrored = takes.distances(encode(motion.mirrored(), self._arrays))
            distances = np.minimum(distances, mirrored + MIRROR_COST)
        groups = np.split(distances, np.cumsum([*counts.values()])[:-1])
        return {question: _pooled(group) for question, group in zip(counts, groups, strict=True)}


def _pooled(distances: Floats) -> float:
    return POOLING * float(np.log(np.exp(-distances / POOLING).mean()))


def _motion(example: Example) -> Motion:
    return motion_of(example.load_track()).right_handed()


def _by_question(examples: Sequence[Example]) -> dict[str, list[Example]]:
    """Each question's takes. Where there are too many, every signer's first comes first."""
    earlier: Counter[tuple[str, str]] = Counter()
    ranked = defaultdict(list)
    for example in examples:
        ranked[example.question].append((earlier[example.question, example.signer], example))
        earlier[example.question, example.signer] += 1
    return {
        question: [e for _, e in sorted(takes, key=lambda pair: pair[0])[:MAX_TAKES_PER_QUESTION]]
        for question, takes in ranked.items()
    }


def _sample(takes: dict[str, list[Example]], seed: int) -> list[Example]:
    """Whole questions' takes, as many as the encoder learns from."""
    groups = list(takes.values())
    order = np.random.default_rng(seed).permutation(len(groups))
    return [example for number in order for example in groups[number]][:MAX_ENCODER_TAKES]


@hookimpl
def sgstudio_recognisers() -> list[type[Recogniser]]:
    return [Aligned]
