"""Steps of signing → unit vectors that are close for the same moment of the same sign."""

import numpy as np

from sgstudio.features.body import Floats
from sgstudio.features.motion import Motion
from sgstudio.features.rich import direction, rich_features
from sgstudio.plugin_api import Arrays

# A step is seen with those this far before and after it.
CONTEXT = np.array([-2, 0, 2])
# The network and the linear map err differently, so a cosine is a blend of both.
NETWORK_SHARE = 0.6


def windows(motion: Motion) -> Floats:
    """(steps, inputs)"""
    around = np.clip(np.arange(len(motion))[:, None] + CONTEXT, 0, len(motion) - 1)
    return rich_features(motion)[around].reshape(len(motion), -1)


def encode_linearly(inputs: Floats, weights: Arrays) -> Floats:
    return direction(inputs @ weights["linear"] + weights["linear_bias"])


def encode(motion: Motion, weights: Arrays) -> Floats:
    """(steps, dimensions)"""
    inputs = windows(motion)
    hidden = np.maximum(inputs @ weights["hidden"] + weights["hidden_bias"], 0)
    learned = direction(hidden @ weights["output"] + weights["output_bias"])
    linear = encode_linearly(inputs, weights)
    return np.hstack([learned * NETWORK_SHARE**0.5, linear * (1 - NETWORK_SHARE) ** 0.5])
