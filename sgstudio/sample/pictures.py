"""Drawn pictures for the sample museum's exhibits."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageColor

from sgstudio.storage import atomic_path

WIDTH, HEIGHT = 800, 600
BACKGROUND = (238, 233, 224)
SMOOTHING_ROWS = 21


def draw_vessel(outline: list[list[float]], colour: str, target: Path) -> None:
    """A vessel turned from (height, radius) pairs, both as shares of the picture's height."""
    heights, radii = np.array(outline).T
    rows = np.arange(HEIGHT) / HEIGHT
    window = np.hanning(SMOOTHING_ROWS)
    radius = np.convolve(np.interp(rows, heights, radii), window / window.sum(), "same")[:, None]
    across = (np.arange(WIDTH) - WIDTH / 2) / HEIGHT
    within = (rows >= heights[0]) & (rows <= heights[-1])
    cover = (np.clip((radius - abs(across)) * HEIGHT, 0, 1) * within[:, None])[..., None]
    light = 1.15 - 0.5 * np.clip(abs(across / radius + 0.35), 0, 1.35) ** 1.5
    bands = 1 - 0.25 * (np.sin(rows * 70) > 0.9)[:, None]
    vessel = (light * bands)[..., None] * ImageColor.getrgb(colour)
    pixels = np.clip(vessel * cover + np.array(BACKGROUND) * (1 - cover), 0, 255)
    with atomic_path(target) as partial:
        Image.fromarray(pixels.astype(np.uint8)).save(partial, quality=90)
