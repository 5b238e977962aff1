"""The turned squares that the networks look at. A place in the picture is x + yj."""

from dataclasses import dataclass
from typing import Self, cast

import cv2
import numpy as np
from numpy.typing import NDArray

from sgstudio.tracking.litert.networks import Floats, Image

# Averaging over cells hides sensor noise, yet one finger still changes its cell by far more.
SNAPSHOT_CELLS = 28
SNAPSHOT_SAMPLES_A_CELL = 3
MAX_STILL_CHANGE = 20
# A fine change, such as one finger crossing another, is caught up with after this long.
MAX_STILL_SECONDS = 0.5
# What barely moves may wait a moment, which still leaves 7 looks a second.
MAX_SLOW_CHANGE = 72
MAX_SLOW_SECONDS = 0.09


def places(points: Floats) -> NDArray[np.complex128]:
    return points[:, 0].astype(np.float64) + 1j * points[:, 1]


def direction(vector: complex) -> complex:
    return vector / abs(vector) if vector else -1j


@dataclass(frozen=True)
class Crop:
    centre: complex
    up: complex
    """From the middle of the bottom edge to the middle of the top: direction and side in one."""

    @classmethod
    def whole(cls, image: Image) -> Self:
        height, width = image.shape[:2]
        return cls(complex(width, height) / 2, -1j * max(width, height))

    @property
    def side(self) -> float:
        return abs(self.up)

    def cut(self, image: Image, pixels: int, border: int = cv2.BORDER_CONSTANT) -> Image:
        step = 1j * self.up / pixels
        # OpenCV puts a pixel's centre at whole numbers; everywhere else its corner is there.
        corner = self.centre + step * (1 + 1j) * (0.5 - pixels / 2) - (0.5 + 0.5j)
        matrix = np.array(
            [[step.real, -step.imag, corner.real], [step.imag, step.real, corner.imag]]
        )
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cast(Image, cv2.warpAffine(image, matrix, (pixels, pixels), None, flags, border))

    def to_picture(self, points: Floats, pixels: int) -> Floats:
        """Rows of x, y and perhaps z, from the pixels of a cut to those of the picture."""
        placed = self.centre + 1j * self.up * (places(points) / pixels - (0.5 + 0.5j))
        result = points * np.float32(self.side / pixels)
        result[:, 0], result[:, 1] = placed.real, placed.imag
        return result.astype(np.float32, copy=False)


class CropSnapshot:
    """How a crop looked when a network last saw it. While it looks so, the answer stands."""

    def __init__(self, image: Image, crop: Crop, time: float) -> None:
        self.crop, self._time = crop, time
        self._cells = self._look(image)

    def holds(self, image: Image, time: float) -> bool:
        age = time - self._time
        if age >= MAX_STILL_SECONDS:
            return False
        allowed = MAX_SLOW_CHANGE if age < MAX_SLOW_SECONDS else MAX_STILL_CHANGE
        return self.change(image) <= allowed

    def change(self, image: Image) -> float:
        """In levels, of the cell that has changed most."""
        return cv2.norm(self._look(image), self._cells, cv2.NORM_INF)

    def _look(self, image: Image) -> Image:
        samples = self.crop.cut(image, SNAPSHOT_CELLS * SNAPSHOT_SAMPLES_A_CELL)
        cells = cv2.resize(samples, (SNAPSHOT_CELLS, SNAPSHOT_CELLS), interpolation=cv2.INTER_AREA)
        return cast(Image, cells)
