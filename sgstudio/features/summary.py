"""A whole track as one vector of a fixed length, for classifiers that know nothing of time."""

import numpy as np

from sgstudio.features.body import Floats
from sgstudio.features.motion import motion_of
from sgstudio.features.rich import rich_features
from sgstudio.plugin_api import Track


def summary(track: Track, parts: int = 4) -> Floats:
    """The rich features' mean in each of `parts` equal stretches, and their overall spread."""
    steps = rich_features(motion_of(track).right_handed())
    stretches = np.repeat(steps, parts, axis=0).reshape(parts, len(steps), -1)
    return np.concatenate([stretches.mean(axis=1).ravel(), steps.std(axis=0)])
