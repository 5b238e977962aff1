"""When somebody is signing, and with which hand."""

import numpy as np
from numpy.typing import NDArray

from sgstudio.features.body import (
    HANDS,
    WRISTS,
    Floats,
    from_shoulders,
    hands_seen,
    mirrored,
    usable,
)
from sgstudio.plugin_api import Track

# In shoulder widths below the shoulders: about the navel. Hands on a lap or hanging are lower.
RAISED_ABOVE = 1.1
# The shortest signs last about this long.
MIN_SIGNING_SECONDS = 0.2
# In shoulder widths. Tracking jitter on a hand that is held still stays well under it.
MIN_MOVEMENT = 0.12
# A longer step between frames is a pause in the video, which shows nothing.
MAX_FRAME_SECONDS = 0.25


def _hand_points(body: Floats) -> Floats:
    """(frames, 2, 21, 2)"""
    return np.stack([body[:, hand, :2] for hand in HANDS], axis=1)


def hands_raised(track: Track) -> NDArray[np.bool_]:
    """(frames, 2): whether the left and the right hand are seen in the signing space."""
    body = from_shoulders(track)
    if body is None:
        return np.zeros((len(track), 2), bool)
    return hands_seen(track) & (_hand_points(body)[..., 1].mean(axis=2) < RAISED_ABOVE)


def signing_frames(track: Track) -> NDArray[np.bool_]:
    """(frames,): whether a hand is raised. It also works on a track of one frame."""
    return hands_raised(track).any(axis=1)


def has_signing(track: Track) -> bool:
    """False for nobody, for hands at rest, and for a raised hand that never moves."""
    body = from_shoulders(track)
    if body is None or len(track) < 2:
        return False
    seconds = np.minimum(np.gradient(track.times), MAX_FRAME_SECONDS)
    raised, seen, points = hands_raised(track), hands_seen(track), _hand_points(body)
    for side in (0, 1):
        if seconds[raised[:, side]].sum() >= MIN_SIGNING_SECONDS:
            # Each point's reach, without its two wildest frames at either end.
            path = np.sort(points[seen[:, side], side], axis=0)
            spare = min(2, len(path) // 8)
            if np.linalg.norm(path[-1 - spare] - path[spare], axis=1).max() >= MIN_MOVEMENT:
                return True
    return False


def is_left_handed(track: Track) -> bool:
    """Whether the left hand is the one that is held higher for longer."""
    body = from_shoulders(track)
    if body is None:
        return False
    seen = hands_seen(track)
    # A blurred hand is often lost while the pose still has its wrist.
    depth = np.where(seen, _hand_points(body)[..., 1].mean(axis=2), body[:, WRISTS, 1])
    height = np.maximum(RAISED_ABOVE - depth, 0) * (seen | usable(track)[:, WRISTS])
    left, right = (height * seen.any(axis=0)).sum(axis=0)
    return bool(left > right)


def right_handed(track: Track) -> Track:
    """The track, mirrored if need be so that the dominant hand is the right one."""
    return mirrored(track) if is_left_handed(track) else track
