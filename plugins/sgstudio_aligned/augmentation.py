"""The same signing as another visitor, phone or tracker might have given it."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from sgstudio.features.body import Floats
from sgstudio.features.motion import USUAL_ELBOWS, Motion

# Standard deviations: radians, shares, and shoulder widths.
HAND_TURN = 0.3
HAND_STRETCH = 0.08
FINGER_BEND = 0.03
BODY_SKEW = 0.12
HAND_SHIFT = 0.15
ELBOW_SHIFT = 0.08
POINTING_SHIFT = 0.03
SPEED = 0.25
# The share of a hand's turn, bend and shift, and of the skew, that is left with many signers.
LEAST_STRENGTH = 0.6

# Chances.
SHAPE_LOST = 0.15
OTHER_HAND_BUSY = 0.15
NO_DEPTH = 0.1
CLOSE_FRAMING = 0.3

# How far a close picture reaches from between the shoulders, in shoulder widths.
CLOSE_SIDES = (0.6, 1.2)
CLOSE_BOTTOM = (0.4, 1.0)

_OTHER_HAND = np.array([True, False])
# How far each of a finger's joints follows its tip.
_JOINT_SHARES = np.array([[0], [0.35], [0.7], [1]], np.float32)


def recombined(pairs: Motion, share: float, rng: np.random.Generator) -> Motion:
    """For windows of (2 × pairs, steps). Some pairs get another pair's dominant handshapes.

    That makes new signs, which differ between two signers as real ones do.
    """
    count = len(pairs) // 2
    donors = np.where(rng.random(count) < share, rng.permutation(count), np.arange(count))
    donors = np.concatenate([donors, donors + count])
    hands, clear = pairs.hands.copy(), pairs.clear.copy()
    hands[:, :, 1], clear[:, :, 1] = hands[donors, :, 1], clear[donors, :, 1]
    return replace(pairs, hands=hands, clear=clear)


def strength_for(signers: float) -> float:
    """The more signers a question has, the better their own takes show how signing varies."""
    return float(np.interp(signers, (2, 5), (1, LEAST_STRENGTH)))


def varied(motion: Motion, strength: float, rng: np.random.Generator) -> Motion:
    """For right-handed windows of (samples, steps). Each sample is changed in its own way."""
    count = len(motion)

    def normal(spread: float, *shape: int) -> Floats:
        return rng.standard_normal((count, 1, *shape), np.float32) * spread

    def happens(chance: float, *shape: int) -> np.ndarray:
        return rng.random((count, 1, *shape)) < chance

    has_depth = motion.hands[..., 2].any(axis=(1, 2, 3)).reshape(count, 1, 1, 1)
    # A flat hand can only be turned within the picture.
    turns = normal(HAND_TURN * strength, 2, 3) * (has_depth | np.array([False, False, True]))
    matrices = Rotation.from_rotvec(turns.reshape(-1, 3)).as_matrix().astype(np.float32)
    matrices = matrices.reshape(count, 1, 2, 3, 3) * np.exp(normal(HAND_STRETCH, 2, 1, 3))
    matrices[..., 2] *= ~happens(NO_DEPTH, 1, 1)
    skew = np.eye(2, dtype=np.float32) + normal(BODY_SKEW * strength, 2, 2)
    shift = (normal(HAND_SHIFT, 1, 2) + normal(HAND_SHIFT / 2, 2, 2)) * strength
    sides, bottom = (rng.uniform(*reach, (count, 1, 1)) for reach in (CLOSE_SIDES, CLOSE_BOTTOM))
    cut_off = (np.abs(motion.wrists[..., 0]) > sides) | (motion.wrists[..., 1] > bottom)
    is_close = happens(CLOSE_FRAMING, 1)
    cut_off &= is_close
    elbows = motion.elbows @ skew + shift / 2 + normal(ELBOW_SHIFT, 2, 2)

    hands = motion.hands.copy()
    bends = normal(FINGER_BEND * strength, 2, 5, 1, 3) * _JOINT_SHARES
    bends[..., 2] *= has_depth[..., None]
    hands[..., 1:, :] += bends.reshape(count, 1, 2, 20, 3)

    return Motion(
        times=motion.times,
        hands=hands @ matrices,
        wrists=motion.wrists @ skew + shift,
        velocities=motion.velocities @ skew * np.exp(normal(SPEED, 1, 1)),
        nose=(motion.nose[..., None, :] @ skew)[..., 0, :],
        raised=motion.raised * ~(happens(OTHER_HAND_BUSY, 1) & _OTHER_HAND),
        clear=motion.clear * ~(happens(SHAPE_LOST, 2) | cut_off),
        located=motion.located,
        elbows=np.where(is_close[..., None], np.array(USUAL_ELBOWS, np.float32), elbows),
        pointing=motion.pointing @ skew + normal(POINTING_SHIFT, 2, 2),
    )
