"""A visitor's one turn. Unlike a signer in the booth, they may still be getting into place."""

import math
from collections import deque

import numpy as np
from numpy.typing import NDArray

from sgstudio.features.activity import RAISED_ABOVE
from sgstudio.features.body import HANDS, NOSE, SHOULDERS, WRISTS, Floats
from sgstudio.tracking.turns import RESTING_PLACES_BELOW, Phase, TurnDetector

# By then a visitor who has not begun is out of the picture, or has walked away.
MAX_WAITING_SECONDS = 12
# Three frames. Hands that only dip between two signs are up again sooner.
LOWERED_SECONDS = 0.19
# Stepping back, the body shrinks to these shares of its size, within these many seconds. Leaning
# back goes as fast, but not as far.
STEP_SHRINKING = ((0.93, 0.5), (0.8, 3.0))
# Nobody shrinks to this share between two frames: the tracker has gone over to another person.
OTHER_PERSON_SHARE = 0.85
# Signing of this length is a question, whatever its signer does next. It takes longer where the
# hand was up from the start, since that one may have been on the phone.
QUESTION_SECONDS = 0.8
FROM_THE_PHONE_SECONDS = 1.5
# A hand that is taken from the phone is down within this time, and has not risen by more than
# this many shoulder widths on its way.
WITHDRAWING_SECONDS = 1.0
WITHDRAWING_RISE = 0.15


class _Distance:
    """Turning narrows the shoulders and nodding shortens the neck. Only distance shrinks both."""

    def __init__(self) -> None:
        self._sizes: deque[tuple[float, float, float]] = deque()
        """Times, each with the shoulders' width and the neck's length."""

    def is_growing(self, time: float, points: Floats) -> bool:
        left, right = points[SHOULDERS, :2]
        width, neck = math.dist(left, right), math.dist(points[NOSE, :2], (left + right) / 2)

        def has_shrunk(share: float, old: tuple[float, float, float]) -> bool:
            return width < share * old[1] and neck < share * old[2]

        if self._sizes and has_shrunk(OTHER_PERSON_SHARE, self._sizes[-1]):
            self._sizes.clear()
        self._sizes.append((time, width, neck))
        while time - self._sizes[0][0] > max(seconds for _, seconds in STEP_SHRINKING):
            self._sizes.popleft()
        return all(
            any(has_shrunk(share, old) for old in self._sizes if time - old[0] <= seconds)
            for share, seconds in STEP_SHRINKING
        )


class QuestionTurn:
    """Feed it a visitor's tracked frames in order, until it has `ended`."""

    def __init__(self) -> None:
        self.ended = False
        self.lowered = False
        """Whether a pause has the hands out of the signing space, and not just held still."""

        self.start = -math.inf
        """What came before this time was the visitor getting into place."""

        self._distance = _Distance()
        self._down_at = self._lowest = -math.inf
        self._was_up_at_first: bool | None = None
        self._has_risen = False
        self._start_over(None)

    def _start_over(self, time: float | None) -> None:
        """With a new detector, since the old one follows the shoulders' width too slowly."""
        self.turns = TurnDetector()
        self._waiting_since = time

    def add(self, time: float, points: Floats, seen: NDArray[np.bool_]) -> None:
        seen = seen & np.isfinite(points).all(axis=1)
        self._waiting_since = time if self._waiting_since is None else self._waiting_since
        depth = _highest_hand(points, seen)
        is_down = depth is not None and depth > RESTING_PLACES_BELOW
        if depth is not None:
            self._down_at = time if depth > RAISED_ABOVE else self._down_at
            if self._was_up_at_first is None:
                self._was_up_at_first = not is_down
            self._has_risen |= depth < self._lowest - WITHDRAWING_RISE
            self._lowest = max(self._lowest, depth)
        is_stepping = seen[[NOSE, *SHOULDERS]].all() and self._distance.is_growing(time, points)
        if (is_stepping and not self._is_question()) or (is_down and self._is_withdrawing(time)):
            self._start_over(time)
            self.start, self.lowered = self._down_at, False
            return
        turn = self.turns.add(time, points, seen)
        phase, rested = self.turns.phase, time - self.turns.active_at
        self.lowered = phase is Phase.PAUSED and is_down and rested >= LOWERED_SECONDS
        gave_up = phase is Phase.WAITING and time - self._waiting_since > MAX_WAITING_SECONDS
        self.ended = bool(turn) or gave_up

    def _is_question(self) -> bool:
        if self.turns.started_at is None:
            return False
        least = FROM_THE_PHONE_SECONDS if self._was_up_at_first else QUESTION_SECONDS
        return self.turns.active_at - self.turns.started_at >= least

    def _is_withdrawing(self, time: float) -> bool:
        if self.turns.started_at is None or self._has_risen or not self._was_up_at_first:
            return False
        return time - self.turns.started_at <= WITHDRAWING_SECONDS


def _highest_hand(points: Floats, seen: NDArray[np.bool_]) -> float | None:
    """In shoulder widths below the shoulders. Infinite with no hand in view; None with no body."""
    shoulders = points[SHOULDERS, :2]
    width = math.dist(*shoulders)
    if not seen[SHOULDERS].all() or not width:
        return None
    heights = [
        points[hand, 1].mean() if seen[hand].all() else points[wrist, 1]
        for hand, wrist in zip(HANDS, WRISTS, strict=True)
        if seen[hand].all() or seen[wrist]
    ]
    return float(min(heights, default=math.inf) - shoulders[:, 1].mean()) / width
