"""A drawn upper body, posed by a few numbers for each hand.

Lengths are in shoulder widths from between the shoulders: x right, y down, z away.
"""

import numpy as np
from numpy.typing import NDArray

from sgstudio.plugin_api import LEFT_HAND, POINT_COUNT, RIGHT_HAND

Floats = NDArray[np.float64]

# A posture's columns: the wrist's x and y, three turns in radians, five curls, and the spread.
PLACE, TURNS, CURLS, SPREAD = slice(0, 2), slice(2, 5), slice(5, 10), 10
POSTURE_SIZE = 11

_FACE = [
    (0, -0.52),
    *[(side * x, -0.63) for side in (1, -1) for x in (0.05, 0.09, 0.13)],
    *[(side * x, y) for x, y in ((0.21, -0.57), (0.07, -0.40)) for side in (1, -1)],
]
_SHOULDERS = np.array([(0.5, 0), (-0.5, 0)])
_HIPS = [(0.33, 1.45), (-0.33, 1.45)]
# Thumb to little finger, in palm lengths, for a right hand that points up and faces the camera.
_KNUCKLES = np.array([(0.25, -0.2), (0.3, -0.95), (0.05, -1), (-0.17, -0.93), (-0.36, -0.82)])
_FINGER_LENGTHS = np.array([0.95, 0.88, 0.96, 0.9, 0.72])
_FINGER_FAN = np.array([1.0, 0.25, 0, -0.25, -0.55])
_BONE_SHARES = np.array([0.45, 0.3, 0.25])
_FULL_CURL = np.cumsum([1.3, 1.5, 0.9])


def body(right: Floats, left: Floats, palm: float, head: float) -> Floats:
    """(frames, 67, 3) from each hand's (frames, 11) postures, both given as for a right hand."""
    points = np.zeros((len(right), POINT_COUNT, 3))
    points[:, :11, :2] = np.array(_FACE) * head
    points[:, 11:13, :2] = _SHOULDERS
    points[:, 23:25, :2] = _HIPS
    for side, (postures, rows, flip) in enumerate([(left, LEFT_HAND, -1), (right, RIGHT_HAND, 1)]):
        hand = _hand(postures) * palm
        hand[..., :2] += postures[:, None, PLACE]
        hand[..., 0] *= flip
        points[:, rows] = hand
        shoulder, wrist = _SHOULDERS[side], hand[:, 0, :2]
        hanging = shoulder * 1.4 + (0, 0.78)
        points[:, 13 + side, :2] = 0.75 * hanging + 0.25 * (wrist + shoulder * 0.5)
        points[:, 15 + side : 23 : 2] = hand[:, [0, 17, 5, 2]]
    return points


def _hand(postures: Floats) -> Floats:
    bends = postures[:, CURLS, None] * _FULL_CURL
    fan = (_FINGER_FAN * (0.3 + 0.7 * postures[:, SPREAD, None]))[..., None]
    along = np.cos(bends)
    bones = np.stack([along * np.sin(fan), -along * np.cos(fan), -np.sin(bends)], axis=-1)
    bones *= (_FINGER_LENGTHS[:, None] * _BONE_SHARES)[..., None]
    joints = np.pad(np.cumsum(bones, axis=2), [(0, 0), (0, 0), (1, 0), (0, 0)])
    joints[..., :2] += _KNUCKLES[:, None]
    hand = np.pad(joints.reshape(-1, 20, 3), [(0, 0), (1, 0), (0, 0)])
    for (a, b), angle in zip([(0, 2), (1, 2), (0, 1)], postures[:, TURNS].T, strict=True):
        cos, sin = np.cos(angle)[:, None], np.sin(angle)[:, None]
        first, second = hand[..., a].copy(), hand[..., b].copy()
        hand[..., a], hand[..., b] = first * cos - second * sin, first * sin + second * cos
    return hand
