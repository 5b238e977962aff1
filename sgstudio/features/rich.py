"""Each step of a `Motion` as numbers: both hands' shape, orientation, place and movement."""

import numpy as np

from sgstudio.features.body import Floats
from sgstudio.features.motion import Motion
from sgstudio.features.paper import fingertip_distances

_PARENTS = [0, 1, 2, 3, 0, 5, 6, 7, 0, 9, 10, 11, 0, 13, 14, 15, 0, 17, 18, 19]
_KNUCKLES = [5, 9, 13, 17]
_INDEX_KNUCKLE, _INDEX_TIP, _LITTLE_KNUCKLE = 5, 8, 17

# These even out how much each group counts in a plain distance between two steps.
BONE_WEIGHT = 0.5
PLACE_WEIGHT = 2.0
# Fingertip distances are about this many palms, and are centred on it.
USUAL_SPREAD = 0.7
# In shoulder widths: within it, nearness to the nose or the other hand is told apart finely.
NEAR = 0.3


def length(vectors: Floats) -> Floats:
    return np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]


def direction(vectors: Floats, soft: float = 1e-6) -> Floats:
    """Unit vectors, except that those shorter than about `soft` shrink towards zero."""
    return vectors / np.sqrt(np.einsum("...i,...i->...", vectors, vectors) + soft**2)[..., None]


def rich_features(motion: Motion) -> Floats:
    """(..., features). A hand at rest gives zeros, and so does the shape of one that is lost."""
    hands, steps = motion.hands, motion.times.shape
    index, little = hands[..., _INDEX_KNUCKLE, :], hands[..., _LITTLE_KNUCKLE, :]
    # Length and width together, so that a palm seen end-on still has a size.
    palm = length(hands[..., _KNUCKLES, :]).mean(axis=-2) + length(index - little) / 2 + 1e-4
    shape = [
        direction(hands[..., 1:, :] - hands[..., _PARENTS, :]).reshape(*steps, 2, -1) * BONE_WEIGHT,
        fingertip_distances(hands) / palm - USUAL_SPREAD,
        direction(np.cross(direction(index), direction(little)), soft=0.2),
    ]
    centres = motion.wrists + hands[..., _KNUCKLES, :2].mean(axis=-2)
    tips = motion.wrists + hands[..., _INDEX_TIP, :2] - motion.nose[..., None, :]
    place = [
        centres * PLACE_WEIGHT,
        tips * PLACE_WEIGHT,
        direction(tips, soft=NEAR),
        direction(motion.velocities, soft=1.0),
        np.ones_like(palm),
    ]
    each = np.concatenate([np.concatenate(shape, -1) * motion.clear[..., None], *place], -1)
    between = [direction(p[..., 0, :] - p[..., 1, :], soft=NEAR) for p in (centres, tips)]
    return np.concatenate(
        [
            (each * motion.raised[..., None]).reshape(*steps, -1),
            np.concatenate(between, -1) * motion.raised.prod(axis=-1, keepdims=True),
        ],
        axis=-1,
    )
