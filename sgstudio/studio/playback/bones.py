"""A track's row as lines to draw. It needs no Qt, so workers draw thumbnails with it too."""

import itertools
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sgstudio.features.body import NOSE, SHOULDERS, Floats, usable, usual_shoulders
from sgstudio.plugin_api import LEFT_HAND, RIGHT_HAND, Track

Row = tuple[Floats, NDArray[np.bool_]]
Box = tuple[float, float, float, float]
"""Left, top, width, height."""

BACKDROP = "#11141b"
BODY_COLOUR = "#e8ecf5"
# Told apart with any kind of colour vision.
HAND_COLOURS = "#ffb454", "#5fd0ff"

_TRUNK = [(11, 12), (11, 23), (12, 24), (23, 24), (11, 13), (12, 14)]
# Each forearm: its elbow, the body's wrist, and the hand whose own wrist is better.
_FOREARMS = [(13, 15, LEFT_HAND), (14, 16, RIGHT_HAND)]
_FINGERS = [
    (0, 1, 2, 3, 4),
    (0, 5, 6, 7, 8),
    (9, 10, 11, 12),
    (13, 14, 15, 16),
    (0, 17, 18, 19, 20),
]
_HAND = [pair for chain in [*_FINGERS, (5, 9, 13, 17)] for pair in itertools.pairwise(chain)]
# In shoulder widths.
HEAD_RADIUS = 0.27
FIGURE_MARGIN = 0.45
# A row further than this from a frame belongs to another moment.
MAX_ROW_DISTANCE_SECONDS = 0.2


@dataclass(frozen=True)
class Figure:
    """Lines are [x1, y1, x2, y2], in the track's pixels."""

    body: list[list[float]]
    hands: tuple[list[list[float]], ...]
    head: Box | None


def figure(row: Row) -> Figure:
    points, seen = row[0][:, :2], row[1] & np.isfinite(row[0]).all(axis=1)

    def lines(pairs: list[tuple[int, int]], offset: int = 0) -> list[list[float]]:
        ends = np.array(pairs) + offset
        return points[ends[seen[ends].all(axis=1)]].reshape(-1, 4).tolist()

    forearms = [
        (elbow, hand.start if seen[hand.start] else wrist) for elbow, wrist, hand in _FOREARMS
    ]
    head = None
    if seen[[NOSE, *SHOULDERS]].all():
        radius = HEAD_RADIUS * float(np.linalg.norm(np.subtract(*points[SHOULDERS])))
        x, y = points[NOSE].tolist()
        head = x - 0.85 * radius, y - 1.2 * radius, 1.7 * radius, 2.2 * radius
    hands = tuple(lines(_HAND, hand.start) for hand in (LEFT_HAND, RIGHT_HAND))
    return Figure(lines(_TRUNK + forearms), hands, head)


def row_at(track: Track, time: float) -> Row | None:
    """The landmarks at a video frame's time, which may lie between two tracked frames."""
    if not len(track):
        return None
    after = min(int(np.searchsorted(track.times, time)), len(track) - 1)
    before = max(after - 1, 0)
    gap = float(track.times[after] - track.times[before])
    share = min(max((time - float(track.times[before])) / gap, 0.0), 1.0) if gap > 0 else 0.0
    nearest = after if share > 0.5 else before
    if abs(track.times[nearest] - time) > MAX_ROW_DISTANCE_SECONDS:
        return None
    both = (track.seen[before] & track.seen[after])[:, None]
    between = track.points[before] * (1 - share) + track.points[after] * share
    return np.where(both, between, track.points[nearest]), track.seen[nearest]


def signer_box(track: Track) -> Box:
    """The part of the picture in which the signer moves."""
    if (shoulders := usual_shoulders(track)) is None:
        return 0.0, 0.0, float(track.size[0]), float(track.size[1])
    span = float(np.linalg.norm(shoulders[0] - shoulders[1]))
    low, high = np.percentile(track.points[usable(track)][:, :2], [0.2, 99.8], axis=0)
    margin = max(FIGURE_MARGIN * span, 1e-3)
    (left, top), (width, height) = (low - margin).tolist(), (high - low + 2 * margin).tolist()
    return left, top, width, height


def liveliest_row(track: Track) -> Row:
    """A frame that stands for the take: the middle one of those with a hand in view."""
    with_hand = np.flatnonzero(track.seen[:, [LEFT_HAND.start, RIGHT_HAND.start]].any(axis=1))
    index = with_hand[len(with_hand) // 2] if len(with_hand) else len(track) // 2
    return track.points[index], track.seen[index]
