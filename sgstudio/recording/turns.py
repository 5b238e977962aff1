"""Hands-free turn taking: signing starts when the hands rise, and ends when they rest."""

import math
from dataclasses import dataclass
from enum import Enum

import numpy as np
from numpy.typing import NDArray

from sgstudio.features.activity import RAISED_ABOVE
from sgstudio.features.body import HANDS, SHOULDERS, WRISTS, Floats

# Signers drop their hands for up to about this long inside a sentence.
PAUSE_SECONDS = 1.2
# Less is a scratch or a tracking error. The shortest signs last longer, with the rise and fall.
MIN_TURN_SECONDS = 0.3
# A rise that has not become a turn is forgotten after this much rest.
FALSE_START_SECONDS = 0.4
# In shoulder widths below the shoulders. Hands rest as high as this on a desk, or clasped.
RESTING_PLACES_BELOW = 0.55
# How long a hand must keep still to be at rest: briefly where hands do rest, and for longer
# than any sign is held elsewhere (a chin on a hand).
STILL_SECONDS_LOW = 0.25
STILL_SECONDS_HIGH = 2.0
# In shoulder widths, above the tracker's jitter. The body's wrists jitter more than a hand does.
HAND_MOVE = 0.1
WRIST_MOVE = 0.25
# Turning sideways narrows the shoulders, so their width is followed slowly.
WIDTH_SECONDS = 3.0


class Phase(Enum):
    WAITING = "waiting"
    SIGNING = "signing"
    PAUSED = "paused"
    """The hands are at rest, but not yet for long enough to end the turn."""


@dataclass(frozen=True)
class Turn:
    """From the hands' rise to their fall, in seconds on the frames' clock."""

    start: float
    end: float


class _Mover:
    """Remembers when some points last left their place."""

    def __init__(self, distance: float) -> None:
        self._distance = distance
        self._place: Floats | None = None
        self.moved_at = -math.inf

    def see(self, time: float, points: Floats, arrived: bool) -> None:
        if self._place is None:
            self._place = points
            self.moved_at = time if arrived else -math.inf
        elif np.linalg.norm(points - self._place, axis=-1).mean() > self._distance:
            self._place, self.moved_at = points, time


class TurnDetector:
    """Feed it one signer's tracked frames in order, at any rate. It goes on from turn to turn."""

    def __init__(self, pause_seconds: float = PAUSE_SECONDS) -> None:
        self.pause_seconds = pause_seconds
        self.phase = Phase.WAITING
        self.started_at: float | None = None
        """When the hands rose. It is set a moment before `phase` leaves WAITING."""

        self.active_at = -math.inf
        """When a hand was last seen signing."""

        self._hands = [_Mover(HAND_MOVE), _Mover(HAND_MOVE)]
        self._wrists = [_Mover(WRIST_MOVE), _Mover(WRIST_MOVE)]
        self._width = 0.0
        self._time = -math.inf
        self._hand_was_raised = False

    @property
    def rest_share(self) -> float:
        """How near a pause is to ending the turn, from 0 to 1."""
        if self.phase is not Phase.PAUSED:
            return 0.0
        return min(1.0, (self._time - self.active_at) / self.pause_seconds)

    def add(self, time: float, points: Floats, seen: NDArray[np.bool_]) -> Turn | None:
        """Take one row of a track. Returns a turn, once, on the frame that ends it."""
        by_hand, by_wrist = self._activity(time, points, seen)
        self._time = time
        if by_hand or by_wrist:
            self._note_activity(time, by_hand)
        elif self.phase is Phase.WAITING:
            if time - self.active_at > FALSE_START_SECONDS:
                self.reset()
        elif time - self.active_at >= self.pause_seconds:
            return self.finish()
        else:
            self.phase = Phase.PAUSED
        return None

    def finish(self) -> Turn | None:
        """End now, as when the frames run out. Returns the turn in progress, if there is one."""
        start = None if self.phase is Phase.WAITING else self.started_at
        self.reset()
        return None if start is None else Turn(start, self.active_at)

    def reset(self) -> None:
        """Drop the turn in progress, and wait for the next."""
        self.phase, self.started_at, self._hand_was_raised = Phase.WAITING, None, False

    def _note_activity(self, time: float, by_hand: bool) -> None:
        if self.started_at is None:
            self.started_at = time
        self.active_at = time
        # A blurred hand is often lost while the body still has its wrist. That keeps a turn
        # going, but is too unsure to begin one.
        self._hand_was_raised |= by_hand
        if self._hand_was_raised and time - self.started_at >= MIN_TURN_SECONDS:
            self.phase = Phase.SIGNING

    def _activity(self, time: float, points: Floats, seen: NDArray[np.bool_]) -> tuple[bool, bool]:
        """Whether a hand is signing, and whether a wrist without its hand seems to be."""
        seen = seen & np.isfinite(points).all(axis=1)
        shoulders = points[SHOULDERS, :2]
        width = float(np.linalg.norm(shoulders[0] - shoulders[1]))
        if not seen[SHOULDERS].all() or not width:
            return False, False
        arrived = self._width > 0
        share = min(1.0, (time - self._time) / WIDTH_SECONDS) if arrived else 1.0
        self._width += (width - self._width) * share
        body = ((points[:, :2] - shoulders.mean(axis=0)) / self._width).astype(np.float32)
        by_hand = by_wrist = False
        for hand, wrist, hand_mover, wrist_mover in zip(
            HANDS, WRISTS, self._hands, self._wrists, strict=True
        ):
            if seen[wrist]:
                wrist_mover.see(time, body[wrist], arrived)
            if seen[hand].all():
                hand_mover.see(time, body[hand], arrived)
                by_hand |= _is_signing(body[hand, 1].mean(), time - hand_mover.moved_at)
            elif seen[wrist]:
                moved_at = max(wrist_mover.moved_at, hand_mover.moved_at)
                by_wrist |= _is_signing(body[wrist, 1], time - moved_at)
        return by_hand, by_wrist


def _is_signing(depth: float, still_seconds: float) -> bool:
    patience = STILL_SECONDS_LOW if depth > RESTING_PLACES_BELOW else STILL_SECONDS_HIGH
    return bool(depth < RAISED_ABOVE and still_seconds < patience)
