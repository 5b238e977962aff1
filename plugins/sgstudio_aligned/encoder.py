"""Steps of signing → unit vectors that are close for the same moment of the same sign."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from sgstudio.features.body import Floats
from sgstudio.features.motion import Motion
from sgstudio.features.rich import direction, rich_features
from sgstudio.plugin_api import Arrays

Stored = NDArray[np.int8]

# A step is seen with those this far before and after it.
CONTEXT = np.array([-2, 0, 2])
# The network and the linear map err differently, so a cosine is a blend of both.
NETWORK_SHARE = 0.6
_BYTE_SCALE = 127


def windows(motion: Motion) -> Floats:
    """(steps, inputs)"""
    around = np.clip(np.arange(len(motion))[:, None] + CONTEXT, 0, len(motion) - 1)
    return rich_features(motion)[around].reshape(len(motion), -1)


def encode_linearly(inputs: Floats, weights: Arrays) -> Floats:
    return direction(inputs @ weights["linear"] + weights["linear_bias"])


def encode(motion: Motion, weights: Arrays) -> Floats:
    """(steps, dimensions)"""
    if not weights["has_depth"].all():
        # Learned from flat landmarks, it would make nonsense of a video's depth.
        motion = replace(motion, hands=motion.hands * np.array([1, 1, 0], np.float32))
    inputs = windows(motion)
    hidden = np.maximum(inputs @ weights["hidden"] + weights["hidden_bias"], 0)
    learned = direction(hidden @ weights["output"] + weights["output_bias"])
    linear = encode_linearly(inputs, weights)
    return np.hstack([learned * NETWORK_SHARE**0.5, linear * (1 - NETWORK_SHARE) ** 0.5])


def compressed(steps: Floats) -> Stored:
    """A byte for each number, which is exact enough for a cosine."""
    return (steps * _BYTE_SCALE).round().astype(np.int8)


def expanded(steps: Stored) -> Floats:
    return steps.astype(np.float32) / _BYTE_SCALE
