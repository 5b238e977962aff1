"""A take's landmarks."""

from dataclasses import dataclass

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

# MediaPipe's numbering within each part. Left and right are the signer's own.
POSE = slice(0, 25)
LEFT_HAND = slice(25, 46)
RIGHT_HAND = slice(46, 67)
POINT_COUNT = 67


@dataclass(frozen=True, eq=False)
class Track:
    """Where the upper body and both hands were in each frame."""

    times: NDArray[np.float32]
    """(frames,) rising seconds from the video's first frame; the steps may be uneven."""

    points: NDArray[np.float32]
    """(frames, 67, 3) in upright square pixels: x right, y down, z away (0 if unknown)."""

    seen: NDArray[np.bool_]
    """(frames, 67). A point that was not seen holds no meaning."""

    size: tuple[int, int]
    """Width and height of the upright picture, in the same pixels."""

    def __len__(self) -> int:
        return len(self.times)

    def between(self, start: float, end: float | None) -> "Track":
        """The frames from `start` to `end` seconds, with their times unchanged."""
        kept = (self.times >= start) & (self.times <= (np.inf if end is None else end))
        return Track(self.times[kept], self.points[kept], self.seen[kept], self.size)

    def to_bytes(self) -> bytes:
        arrays = {"times": self.times, "points": self.points, "seen": self.seen}
        contiguous = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
        return safetensors.numpy.save({**contiguous, "size": np.array(self.size, np.int32)})

    @classmethod
    def from_bytes(cls, content: bytes) -> "Track":
        arrays = safetensors.numpy.load(content)
        width, height = arrays["size"].tolist()
        return cls(arrays["times"], arrays["points"], arrays["seen"], (width, height))
