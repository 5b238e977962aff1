"""From a step's inputs to a unit vector, whose cosine with another says how alike they are.

A vector joins a small network's output and a linear map's, as the two err differently.
"""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sgstudio.features.body import Floats
from sgstudio.features.motion import Motion
from sgstudio.features.rich import direction
from sgstudio.plugin_api import Arrays

Stored = NDArray[np.int8]

# The network's share of a cosine, beside a map of the inputs and beside an exhibit's discriminant.
SHARE_BESIDE_LINEAR = 0.6
SHARE_BESIDE_DISCRIMINANT = 0.4
# Makes the hidden layer count about as much as the inputs.
HIDDEN_WEIGHT = 0.5
_BYTE_SCALE = 127


def as_taught(motion: Motion, weights: Arrays) -> Motion:
    """What learned from flat landmarks would make nonsense of a video's depth."""
    if weights["has_depth"].all():
        return motion
    return replace(motion, hands=motion.hands * np.array([1, 1, 0], np.float32))


def encode_linearly(inputs: Floats, weights: Arrays) -> Floats:
    return direction(inputs @ weights["linear"] + weights["linear_bias"])


def encode_plainly(inputs: Floats, weights: Arrays) -> Floats:
    """(steps, dimensions), in the glosses' space. Only versions 1 and 2 have a network in it."""
    linear = encode_linearly(inputs, weights)
    if "hidden" not in weights:
        return linear
    return _blend(_hidden(inputs, weights), weights, linear, SHARE_BESIDE_LINEAR)


def encode_for_exhibit(inputs: Floats, weights: Arrays) -> Floats:
    wide = widened(inputs, weights)
    linear = direction(wide @ weights["discriminant"] + weights["discriminant_bias"])
    hidden = wide[:, inputs.shape[1] :] / HIDDEN_WEIGHT
    return _blend(hidden, weights, linear, SHARE_BESIDE_DISCRIMINANT)


def widened(inputs: Floats, weights: Arrays) -> Floats:
    """With the hidden layer, through which a linear map can ask for a shape and a place at once."""
    return np.concatenate([inputs, _hidden(inputs, weights) * HIDDEN_WEIGHT], axis=-1)


def _hidden(inputs: Floats, weights: Arrays) -> Floats:
    return np.maximum(inputs @ weights["hidden"] + weights["hidden_bias"], 0)


def _blend(hidden: Floats, weights: Arrays, linear: Floats, share: float) -> Floats:
    learned = direction(hidden @ weights["output"] + weights["output_bias"])
    return np.hstack([learned * share**0.5, linear * (1 - share) ** 0.5])


def compressed(steps: Floats) -> Stored:
    """A byte for each number, which is exact enough for a cosine."""
    return (steps * _BYTE_SCALE).round().astype(np.int8)


def expanded(steps: Stored) -> Floats:
    return steps.astype(np.float32) / _BYTE_SCALE


def halved(array: NDArray[Any]) -> NDArray[Any]:
    """A matrix of weights is stored in half the bytes, since every export copies them all."""
    return array.astype(np.float16) if array.dtype == np.float32 and array.ndim == 2 else array


def restored(array: NDArray[Any]) -> NDArray[Any]:
    return array.astype(np.float32) if array.dtype == np.float16 else array
