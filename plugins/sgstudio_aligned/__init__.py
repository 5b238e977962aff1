"""The default recogniser: line a track up with the recorded takes, in a learned space.

Each exhibit learns its own space, from the moments that different signers' takes of a question have
in common. A question's score is how cheaply the track lines up with its takes. Where there are
glosses it also learns those, and splices takes for questions that have few or none.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from sgstudio.features.body import Floats
from sgstudio.features.motion import STEPS_PER_SECOND, Motion, motion_of
from sgstudio.plugin_api import (
    Arrays,
    GlossSpan,
    Recogniser,
    ReportProgress,
    SharedGlossModel,
    Track,
    TrainingSet,
    from_array,
    hookimpl,
)
from sgstudio_aligned import version_1
from sgstudio_aligned.encoder import as_taught, encode_plainly, restored
from sgstudio_aligned.exhibit import Exhibit, signing_of
from sgstudio_aligned.glosses import GLOSS_PART, PHASES, Glossed, Lexicon
from sgstudio_aligned.step_features import inputs_of

# An exhibit that is ready is megabytes, and takes milliseconds to make.
READY_EXHIBITS = 8


@dataclass(frozen=True, eq=False)
class _Stored:
    arrays: Arrays

    @property
    def is_version_1(self) -> bool:
        return "parts" not in self.arrays

    def parts(self, *parts: str) -> Arrays:
        """Arrays are named "part/name". In version 2, exhibits share a part that is a network."""
        named = ((name.partition("/"), array) for name, array in self.arrays.items())
        return {name: restored(array) for (part, _, name), array in named if part in parts}


@lru_cache(READY_EXHIBITS)
def _ready(stored: _Stored, exhibit: str) -> Exhibit | version_1.Exhibit | None:
    if stored.is_version_1:
        return version_1.Exhibit.of(stored.arrays, exhibit)
    parts = from_array(stored.arrays["parts"]).get(exhibit)
    return Exhibit(stored.parts(*parts)) if parts else None


class Aligned(Recogniser, SharedGlossModel):
    name = "aligned"
    title = "Aligned takes"
    version = 3
    oldest_version = 1
    scores_on_one_scale = True

    def fit(self, data: TrainingSet, seed: int, progress: ReportProgress) -> Arrays:
        from sgstudio_aligned.fitting import fit

        return fit(data, seed, progress)

    def fit_glosses(self, data: TrainingSet, seed: int, progress: ReportProgress) -> Arrays:
        from sgstudio_aligned.fitting import fit_glosses

        return fit_glosses(data, seed, progress)

    def load(self, arrays: Arrays) -> None:
        self._stored = _Stored(arrays)
        self._lexicon = Lexicon.from_arrays(arrays) if "glosses" in arrays else None

    def score(self, track: Track, exhibit: str) -> dict[str, float]:
        ready = _ready(self._stored, exhibit)
        return ready.score(track) if ready else {}

    def may_go_on(self, track: Track, exhibit: str) -> bool | None:
        ready = _ready(self._stored, exhibit)
        return ready.may_go_on(track) if isinstance(ready, Exhibit) else None

    def _encoded(self, track: Track) -> tuple[Motion, Floats]:
        """In the glosses' space."""
        if self._stored.is_version_1:
            motion = motion_of(track).right_handed()
            return motion, version_1.encode(motion, self._stored.arrays)
        network = self._stored.parts(GLOSS_PART)
        motion = as_taught(signing_of(track).right_handed(), network)
        return motion, encode_plainly(inputs_of(motion), network)

    def find_glosses(self, track: Track, exhibit: str | None) -> dict[str, float]:
        if self._lexicon is None:
            return {}
        chances = self._lexicon.presence(self._encoded(track)[1])
        return dict(zip(self._lexicon.names, chances.tolist(), strict=True))

    def time_glosses(self, track: Track, glosses: Sequence[str]) -> list[GlossSpan]:
        if self._lexicon is None:
            return []
        motion, steps = self._encoded(track)
        if not 0 < len(glosses) <= len(motion):
            return []
        take = Glossed(steps, motion.times, tuple(map(GlossSpan, glosses)), ordered=False)
        owners = self._lexicon.divide(take) // PHASES
        # Each step stands for the time around it.
        edges = motion.times[:, None] + np.array([-0.5, 0.5]) / STEPS_PER_SECOND
        edges = edges.clip(track.times[0], track.times[-1]).round(3)
        return [
            GlossSpan(glosses[place], *edges[owners == place].ravel()[[0, -1]].tolist())
            for place in dict.fromkeys(owners.tolist())
        ]


@hookimpl
def sgstudio_recognisers() -> list[type[Recogniser]]:
    return [Aligned]
