"""Stand-in takes for a question that few or none have recorded, joined from recorded signs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from sgstudio.features.motion import Motion
from sgstudio_aligned.glosses import PHASES, Glossed, learn_glosses

# Every so many stand-ins has its signs shuffled, as signers do not all keep the written order.
SHUFFLE_EVERY = 4


class Signs:
    """The steps of each gloss, cut from whole takes."""

    def __init__(self, takes: Mapping[Glossed, Motion]) -> None:
        divisions = learn_glosses([*takes])[1] if takes else []
        self._cut = defaultdict(list)
        for (take, motion), division in zip(takes.items(), divisions, strict=True):
            for place, span in enumerate(take.spans):
                if len(steps := motion[division // PHASES == place]) > 1:
                    self._cut[span.gloss].append(steps)

    def spliced(self, glosses: Sequence[str], count: int, rng: np.random.Generator) -> list[Motion]:
        """None if one of the glosses has never been signed."""
        if not glosses or not all(gloss in self._cut for gloss in glosses):
            return []
        choices = [np.resize(rng.permutation(len(self._cut[g])), count) for g in glosses]
        takes = []
        for number in range(count):
            signs = [
                self._cut[g][chosen[number]] for g, chosen in zip(glosses, choices, strict=True)
            ]
            if number % SHUFFLE_EVERY == SHUFFLE_EVERY - 1:
                signs = [signs[place] for place in rng.permutation(len(signs))]
            takes.append(Motion.joined(signs))
        return takes
