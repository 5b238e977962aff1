"""The signing in a track, at a steady rate and without its rests."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sgstudio.features.body import (
    HANDS,
    NOSE,
    WRIST,
    WRISTS,
    Floats,
    from_shoulders,
    hands_seen,
    interpolate,
    usable,
)
from sgstudio.plugin_api import Track

STEPS_PER_SECOND = 10
MIN_STEPS = 2

# Places are in shoulder widths from between the shoulders, y down.
REST_BELOW = 1.0
REST_FADE = 0.3
WRIST_TO_PALM = 0.15
USUAL_NOSE = (0.0, -0.6)
USUAL_WRISTS = ((0.5, 1.6), (-0.5, 1.6))

# How fast what was seen of a hand goes stale while the tracker has lost it.
SHAPE_MEMORY_SECONDS = 0.2
PLACE_MEMORY_SECONDS = 0.3

# The knuckles of the index and middle fingers and their tips.
_FINGERS = [5, 8, 9, 12]


@dataclass(frozen=True, eq=False)
class Motion:
    """Each array starts with the steps' axes. An axis of 2 after them is left, right."""

    times: Floats
    hands: Floats
    """(..., 2, 21, 3) from each hand's own wrist."""

    wrists: Floats
    velocities: Floats
    """(..., 2, 2) in shoulder widths a second."""

    nose: Floats
    raised: Floats
    """(..., 2) from 0, at rest or out of sight, to 1."""

    clear: Floats
    """(..., 2) from 0 to 1: how fresh the sight of the hand's shape is."""

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, steps: NDArray[Any]) -> "Motion":
        return Motion(*(getattr(self, field.name)[steps] for field in fields(self)))

    @classmethod
    def joined(cls, motions: Sequence["Motion"]) -> "Motion":
        return cls(*(np.concatenate([getattr(m, f.name) for m in motions]) for f in fields(cls)))

    def thinned(self, most: int) -> "Motion":
        return self[np.linspace(0, len(self) - 1, min(len(self), most)).round().astype(int)]

    def mirrored(self) -> "Motion":
        flip = np.array([-1, 1, 1], np.float32)
        wrists, velocities = (a[..., ::-1, :] * flip[:2] for a in (self.wrists, self.velocities))
        hands, nose = self.hands[..., ::-1, :, :] * flip, self.nose * flip[:2]
        raised, clear = self.raised[..., ::-1], self.clear[..., ::-1]
        return Motion(self.times, hands, wrists, velocities, nose, raised, clear)

    def is_left_handed(self) -> bool:
        left, right = self.effort()
        return bool(left > right)

    def right_handed(self) -> "Motion":
        """Mirrored if need be, so that the hand that does more is the right one."""
        return self.mirrored() if self.is_left_handed() else self

    def effort(self) -> Floats:
        """(2,): how much each hand is held up in sight."""
        height = np.maximum(REST_BELOW + REST_FADE - self.wrists[..., 1], 0)
        return (self.raised * height * (1 + self.clear)).sum(axis=0)


def motion_of(track: Track) -> Motion:
    """It always has at least two steps: a track with no signing gives some of rest."""
    body = from_shoulders(track)
    start, end = track.times[[0, -1]].tolist() if len(track) else (0, 0)
    count = max(int((end - start) * STEPS_PER_SECOND + 1e-3) + 1, MIN_STEPS)
    times = start + np.arange(count, dtype=np.float32) / STEPS_PER_SECOND
    if body is None:
        body = np.zeros_like(track.points)
        track = Track(track.times, body, np.zeros_like(track.seen), track.size)
    known, seen = usable(track), hands_seen(track)

    def steady(values: Floats, frames: NDArray[np.bool_], usual: Any) -> Floats:
        if frames.any():
            return interpolate(times, track.times[frames], values[frames])
        return np.full((count, *values.shape[1:]), usual, np.float32)

    sides = []
    for side, (hand, wrist) in enumerate(zip(HANDS, WRISTS, strict=True)):
        points, found = body[:, hand], seen[:, side]
        # A blurred hand is often lost while the body still has its wrist.
        placed = found | known[:, wrist]
        wrists = np.where(found[:, None], points[:, WRIST, :2], body[:, wrist, :2])
        depths = np.where(found, points[..., 1].mean(axis=1), wrists[:, 1] - WRIST_TO_PALM)
        shaped = found & (depths < REST_BELOW + REST_FADE)

        hands = steady(points - points[:, WRIST, None], shaped, 0)
        wrists = steady(wrists, placed, USUAL_WRISTS[side])
        fingers = wrists + hands[:, _FINGERS, :2].mean(axis=1)
        velocities = np.gradient(fingers, axis=0) * STEPS_PER_SECOND
        raised = np.clip((REST_BELOW - steady(depths, placed, 0)) / REST_FADE + 0.5, 0, 1)
        raised *= np.clip(2 - _staleness(times, track.times[placed]) / PLACE_MEMORY_SECONDS, 0, 1)
        clear = np.exp(-_staleness(times, track.times[shaped]) / SHAPE_MEMORY_SECONDS)
        sides.append((hands, wrists, velocities, raised, clear))

    hands, wrists, velocities, raised, clear = (
        np.stack(pair, axis=1) for pair in zip(*sides, strict=True)
    )
    nose = steady(body[:, NOSE, :2], known[:, NOSE], USUAL_NOSE)
    activity = raised.max(axis=1)
    steps = np.flatnonzero(activity >= min(0.5, np.sort(activity)[-MIN_STEPS]))
    return Motion(times, hands, wrists, velocities, nose, raised, clear)[steps]


def _staleness(times: Floats, sightings: Floats) -> Floats:
    """The seconds from each time to the nearest sighting."""
    bounds = np.concatenate([[-np.inf], sightings, [np.inf]], dtype=np.float32)
    after = np.searchsorted(bounds, times)
    return np.minimum(bounds[after] - times, times - bounds[after - 1])
