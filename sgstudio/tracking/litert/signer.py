"""Deciding, frame by frame, which networks to run, and joining what they say."""

import math
from collections.abc import Sequence

import numpy as np

from sgstudio.plugin_api import LEFT_HAND, POINT_COUNT, POSE, RIGHT_HAND, Row
from sgstudio.tracking.litert.body import Body, BodyFollower
from sgstudio.tracking.litert.crops import Crop, CropSnapshot, places
from sgstudio.tracking.litert.hands import LEFT_ARM, MAX_STRAY, RIGHT_ARM, Arm, HandFollower
from sgstudio.tracking.litert.networks import Floats, Image
from sgstudio.tracking.settings import is_plain

# The trunk moves slowly, and a followed hand says where its arm is. The body is needed sooner
# while a hand is missing and may have come, since only the body can find it.
BODY_SECONDS = 0.38
BODY_SECONDS_WHILE_SEARCHING = 0.09
# In levels: more than a resting arm's sway changes the picture, and less than a hand's coming.
MAX_RESTING_CHANGE = 50
# For this long after a hand is lost, or its arm is seen in use, it is sought in every frame.
URGENT_SECONDS_WHEN_LOST = 0.31
URGENT_SECONDS_WHEN_IN_USE = 0.11
# In shoulder widths between two looks: more than the jitter of an arm at rest.
MIN_ARM_MOVEMENT = 0.15
MIN_VISIBILITY = 0.5
# In sides of a hand's crop. Two hands this alike may be one hand followed twice.
MAX_DOUBLE_DISTANCE = 0.1
# An elbow lies about halfway between a still shoulder and a moving wrist.
ELBOW_SHARE = 0.4


class Signer:
    """What is known of one person in one clip."""

    def __init__(self, body: Body | None = None) -> None:
        self._trunk = BodyFollower(body)
        self._hands = HandFollower(LEFT_ARM), HandFollower(RIGHT_ARM)
        self._body_time = self._urgent_until = -math.inf
        self._wrists_then: list[Floats | None] = [None, None]
        self._idle_wrist: CropSnapshot | None = None
        """While one hand signs and the other is missing: where that one would first show."""

    @property
    def body(self) -> Body | None:
        return self._trunk.body

    def follow(self, image: Image, time: float, others: Sequence[Body], clarity: float) -> None:
        missing_before = self._missing()
        for follower in self._hands:
            follower.clarity = clarity
            follower.follow(image, time)
        if self._missing() != missing_before:
            self._urgent_until = time + URGENT_SECONDS_WHEN_LOST
        urgent = self._missing() and time < self._urgent_until
        if urgent or (self._body_is_due(image, time) and not self._trunk.is_still(image, time)):
            self._consult_body(image, time, others)

    def _missing(self) -> list[HandFollower]:
        return [follower for follower in self._hands if not follower.hand]

    def _body_is_due(self, image: Image, time: float) -> bool:
        waited, missing = time - self._body_time, self._missing()
        if waited >= BODY_SECONDS or self._hands_coincide():
            return True
        if not missing or waited < BODY_SECONDS_WHILE_SEARCHING:
            return False
        watched = self._idle_wrist if len(missing) == 1 else None
        return not watched or watched.change(image) > MAX_RESTING_CHANGE

    def _consult_body(self, image: Image, time: float, others: Sequence[Body]) -> None:
        before, starts = self._trunk.body, self._trunk.fresh_starts
        self._trunk.update(image, time, others)
        self._body_time, self._idle_wrist, body = time, None, self._trunk.body
        afresh = self._trunk.fresh_starts != starts
        for follower in self._hands:
            if not body or afresh or follower.stray(body) > MAX_STRAY:
                follower.drop()
        if not body:
            return
        # If the search ends on the same spot again, both hands are there: palms pressed together.
        if self._hands_coincide():
            max(self._hands, key=lambda follower: follower.stray(body)).drop()
        for follower in self._missing():
            follower.search(image, time, body)
        if any(_is_in_use(each.arm, before or body, body) for each in self._missing()):
            self._urgent_until = max(self._urgent_until, time + URGENT_SECONDS_WHEN_IN_USE)
        self._wrists_then = [each.hand.points[0] if each.hand else None for each in self._hands]
        if len(missing := self._missing()) == 1 and not is_plain():
            self._idle_wrist = CropSnapshot(image, _around_wrist(missing[0].arm, body, image), time)

    def _hands_coincide(self) -> bool:
        left, right = (follower.hand for follower in self._hands)
        if not left or not right:
            return False
        apart = np.abs(places(left.points) - places(right.points)).mean()
        return bool(apart < MAX_DOUBLE_DISTANCE * max(left.crop.side, right.crop.side))

    def row(self) -> Row:
        points, seen = np.zeros((POINT_COUNT, 3), np.float32), np.zeros(POINT_COUNT, np.bool_)
        if not (body := self._trunk.body):
            return points, seen
        points[POSE], seen[POSE] = body.points, body.visibility >= MIN_VISIBILITY
        parts = zip(self._hands, (LEFT_HAND, RIGHT_HAND), self._wrists_then, strict=True)
        for follower, part, wrist_then in parts:
            if not follower.hand or wrist_then is None:
                continue
            points[part], seen[part] = follower.hand.points, True
            # The arm goes with its hand until the body is next looked at.
            arm, moved = follower.arm, (follower.hand.points[0] - wrist_then)[:2]
            end = [arm.wrist, arm.little_finger, arm.index_finger, arm.thumb]
            points[end, :2] += moved
            points[arm.elbow, :2] += ELBOW_SHARE * moved
            seen[end] = True
        return points, seen


def _around_wrist(arm: Arm, body: Body, image: Image) -> Crop:
    """For a wrist outside the picture, around the nearest place inside."""
    x, y = body.points[arm.wrist, :2].clip(0, image.shape[1::-1])
    return Crop(complex(x, y), -1j * body.shoulder_width)


def _is_in_use(arm: Arm, before: Body, now: Body) -> bool:
    """Whether the arm is raised or moving."""
    wrist = now.at(arm.wrist)
    raised = wrist.imag < now.at(arm.elbow).imag
    moving = abs(wrist - before.at(arm.wrist)) > MIN_ARM_MOVEMENT * now.shoulder_width
    return now.visibility[arm.wrist] >= MIN_VISIBILITY and (raised or moving)
