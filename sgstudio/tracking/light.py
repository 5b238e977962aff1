"""How much light there is on a signer."""

import math

import numpy as np
from numpy.typing import NDArray

from sgstudio.features.body import SHOULDERS
from sgstudio.plugin_api import Row

# Much of the view may be dark clothes, dark skin or a dark wall. Its brighter parts show the light.
BRIGHT_PERCENTILE = 90
SAMPLES_ACROSS = 24


def brightness(rgb: NDArray[np.uint8], signer: Row | None) -> float:
    """From 0 to 1, around the signer's head and chest, or of the whole picture without a signer."""
    if signer and signer[1][SHOULDERS].all():
        one, other = signer[0][SHOULDERS, :2].tolist()
        if math.isfinite(span := math.dist(one, other)):
            middle = [(a + b) / 2 for a, b in zip(one, other, strict=True)]
            across, down = (slice(int(max(0, at - span)), int(max(0, at + span))) for at in middle)
            rgb = rgb[down, across] if rgb[down, across].size else rgb
    stride = max(1, min(rgb.shape[:2]) // SAMPLES_ACROSS)
    red, green, blue = rgb[::stride, ::stride].transpose(2, 0, 1)
    # For bytes, the stable sort is by counting, and the quickest.
    levels = np.sort(np.maximum(np.maximum(red, green), blue), axis=None, kind="stable")
    return int(levels[len(levels) * BRIGHT_PERCENTILE // 100]) / 255
