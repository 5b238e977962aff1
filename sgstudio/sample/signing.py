"""Made-up signs, and generated signers who each sign them in their own way."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from sgstudio.features.body import mirrored
from sgstudio.plugin_api import LEFT_HAND, RIGHT_HAND, Track
from sgstudio.sample.skeleton import CURLS, PLACE, POSTURE_SIZE, SPREAD, TURNS, Floats, body

FRAME_RATE = 15
SIZE = (960, 720)
REST = np.array([-0.55, 1.5, 0.8, 0, 2.9, 0.3, 0.3, 0.3, 0.3, 0.3, 0.2])
REST_SECONDS, TRAVEL_SECONDS, STROKE_SECONDS = 0.3, 0.3, 0.25
# How far each number of a posture strays between signers; between takes it strays half as far.
ACCENT = np.array([0.1, 0.1, 0.3, 0.3, 0.3, 0.14, 0.14, 0.14, 0.14, 0.14, 0.25])
JITTER = 0.005
LOST_HAND_SHARE = 0.03


def _random(*names: object) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(repr(names).encode()))


@dataclass(frozen=True)
class Sign:
    postures: Floats
    """(3, 11): the start, the middle and the end."""

    two_handed: bool


@lru_cache(maxsize=1024)
def sign_of(gloss: str) -> Sign:
    random = _random("sign", gloss)
    postures = np.zeros((3, POSTURE_SIZE))
    start = random.uniform((-0.6, -0.3), (-0.1, 0.7))
    postures[:, PLACE] = start + random.uniform(-0.22, 0.22, (3, 2))
    postures[:, TURNS] = random.uniform(-0.9, 0.9, 3) + random.uniform(-0.4, 0.4, (3, 3))
    shapes = random.choice([0, 0.45, 0.95], (2, 5), p=[0.5, 0.15, 0.35])
    postures[:, CURLS] = shapes[[0, 0, int(random.integers(2))]]
    postures[:, SPREAD] = random.uniform()
    return Sign(postures, bool(random.uniform() < 0.35))


@dataclass(frozen=True)
class GeneratedSigner:
    number: int
    shoulder_pixels: float
    palm: float
    head: float
    speed: float
    left_handed: bool

    @classmethod
    def numbered(cls, number: int) -> "GeneratedSigner":
        build = _random("signer", number).uniform((170, 0.2, 0.9, 0.75), (240, 0.26, 1.15, 1.3))
        shoulder_pixels, palm, head, speed = build.tolist()
        return cls(number, shoulder_pixels, palm, head, speed, left_handed=number % 5 == 3)

    def sign(self, glosses: Sequence[str], take: int = 0) -> Track:
        random = _random("take", self.number, tuple(glosses), take)
        steps, right, left = [0.0, REST_SECONDS], [REST, REST], [REST, REST]
        for gloss in glosses:
            sign = sign_of(gloss)
            accent = _random("accent", self.number, gloss).normal(0, ACCENT)
            postures = sign.postures + accent + random.normal(0, ACCENT / 2, sign.postures.shape)
            steps += [TRAVEL_SECONDS, STROKE_SECONDS, STROKE_SECONDS]
            right += list(postures)
            left += list(postures) if sign.two_handed else [REST] * len(postures)
        steps += [TRAVEL_SECONDS, REST_SECONDS]
        moments = np.cumsum(steps * random.uniform(0.8, 1.2, len(steps)) / self.speed)
        times = np.arange(0, moments[-1], 1 / FRAME_RATE)
        hands = [_eased(times, moments, np.array([*keys, REST, REST])) for keys in (right, left)]
        points = body(hands[0], hands[1], self.palm, self.head)
        points += random.normal(0, JITTER, points.shape)
        points *= self.shoulder_pixels
        points[..., :2] += SIZE * random.normal((0.5, 0.36), 0.015)
        seen = np.ones(points.shape[:2], bool)
        for hand in (LEFT_HAND, RIGHT_HAND):
            seen[random.uniform(size=len(times)) < LOST_HAND_SHARE, hand] = False
        track = Track(times.astype(np.float32), points.astype(np.float32), seen, SIZE)
        return mirrored(track) if self.left_handed else track


def _eased(times: Floats, moments: Floats, postures: Floats) -> Floats:
    place = np.interp(times, moments, np.arange(len(moments)))
    before = np.minimum(place.astype(int), len(moments) - 2)
    share = (1 - np.cos(np.pi * (place - before)))[:, None] / 2
    return postures[before] * (1 - share) + postures[before + 1] * share


def self_test_track() -> Track:
    """For a bundle, which may hold no real person's track."""
    return GeneratedSigner.numbered(0).sign(["SELF", "TEST"])
