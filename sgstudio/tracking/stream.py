"""Building a track frame by frame. Files, the booth and live visitors all come through here."""

import math
from collections.abc import Iterable, Sequence
from statistics import median, median_high

import numpy as np
from numpy.typing import NDArray

from sgstudio.plugin_api import POINT_COUNT, Scene, Track
from sgstudio.plugin_api import Row as Row
from sgstudio.plugin_host.choice import Choice
from sgstudio.plugin_host.registry import create_tracker
from sgstudio.tracking.choosing import SignerChoice
from sgstudio.tracking.light import brightness
from sgstudio.tracking.settings import DEFAULT_RATE

# A frame this far into its step is due. Cameras' clocks jitter, and a little over three quarters
# still takes every fourth frame of 60, not every third.
DUE_SHARE_OF_STEP = 0.77
MIN_STEP_SECONDS = 0.0005
_NOBODY: Row = np.zeros((POINT_COUNT, 3), np.float32), np.zeros(POINT_COUNT, np.bool_)


class TrackBuilder:
    """One clip at a time. Builders are cheap, and those of one process share the networks."""

    def __init__(self, tracker: Choice) -> None:
        self._tracker = create_tracker(tracker)
        rate = getattr(self._tracker.settings, "frames_a_second", DEFAULT_RATE)
        self._min_step = DUE_SHARE_OF_STEP / rate if rate > 0 else MIN_STEP_SECONDS
        self.reset()

    def reset(self) -> None:
        """Start a new clip."""
        self._tracker.reset()
        self._times: list[float] = []
        self._people: list[Sequence[Row]] = []
        self._scenes: list[Scene] = []
        self._signer = SignerChoice()
        self._size = self._latest_size = (0, 0)

    @property
    def scene(self) -> Scene:
        """That of the frame that was last tracked."""
        return self._scenes[-1]

    def wants(self, time: float) -> bool:
        """Whether `add` would track a frame at this time. Ask first, to spare converting it."""
        return self._is_due(time, self._times[-1] if self._times else -math.inf)

    def unwanted(self, times: Iterable[float]) -> set[float]:
        """Those of a whole clip's rising times that `add` will pass over."""
        passed_over, last = set(), -math.inf
        for time in times:
            if self._is_due(time, last):
                last = time
            else:
                passed_over.add(time)
        return passed_over

    def add(self, rgb: NDArray[np.uint8], time: float) -> Row | None:
        """Track an upright frame taken at `time` seconds on any clock, unless it comes too soon.

        The row is that of whoever seems to be the signer so far, in this frame's pixels.
        """
        if not self.wants(time):
            return None
        size = rgb.shape[1], rgb.shape[0]
        if not self._times:
            self._size = size
        elif size != self._latest_size:
            self._tracker.reset()
        self._latest_size = size
        self._times.append(time)
        try:
            people = self._tracker.track_everyone(rgb, time - self._times[0])
        except BaseException:
            self._times.pop()
            raise
        fitted = [(_fitted(points, size, self._size), seen.copy()) for points, seen in people]
        self._people.append(fitted)
        self._signer.add(time, fitted, self._size[0])
        row = people[self._signer.now]
        self._scenes.append(Scene(brightness(rgb, row), sum(bool(s.any()) for _, s in people)))
        return row

    def track(self) -> Track:
        """The one who signed since the last reset, in every frame, timed from the first."""
        times, signer = np.array(self._times), self._signer.overall
        rows = [people[signer] if signer < len(people) else _NOBODY for people in self._people]
        return Track(
            (times - times[:1]).astype(np.float32),
            np.array([row[0] for row in rows], np.float32).reshape(-1, POINT_COUNT, 3),
            np.array([row[1] for row in rows], np.bool_).reshape(-1, POINT_COUNT),
            self._size,
            _usual(self._scenes) if self._scenes else None,
        )

    def _is_due(self, time: float, last: float) -> bool:
        return math.isfinite(time) and time - last >= self._min_step


def _usual(scenes: Sequence[Scene]) -> Scene:
    return Scene(median(s.brightness for s in scenes), median_high(s.people for s in scenes))


def _fitted(
    points: NDArray[np.float32], size: tuple[int, int], into: tuple[int, int]
) -> NDArray[np.float32]:
    """Browsers change size mid-stream. Centre the new picture in the first, as decoding does."""
    if size == into:
        return points.astype(np.float32)
    scale = min(into[0] / size[0], into[1] / size[1])
    margin = [(into[0] - size[0] * scale) / 2, (into[1] - size[1] * scale) / 2, 0]
    return (points * scale + margin).astype(np.float32)
