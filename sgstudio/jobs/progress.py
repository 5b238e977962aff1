"""How far a stage of work has come, and how long it still needs."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from sgstudio.messages import Message

# Before this share is done, starting the workers outweighs the work and an estimate misleads.
MIN_SHARE_FOR_ESTIMATE = 0.02


@dataclass(frozen=True)
class Progress:
    stage: Message
    share: float
    seconds_left: float | None


class Meter:
    """Adds up the shares done of a stage's weighted jobs."""

    def __init__(self, stage: Message, weights: Sequence[float]) -> None:
        self._stage = stage
        total = sum(weights) or 1.0
        self._weights = [weight / total for weight in weights]
        self._shares = [0.0] * len(weights)
        self._done = 0.0
        self._started = time.monotonic()

    def advance(self, job: int, share: float) -> None:
        gained = max(0.0, min(share, 1.0) - self._shares[job])
        self._shares[job] += gained
        self._done += gained * self._weights[job]

    def progress(self) -> Progress:
        done = min(self._done, 1.0)
        elapsed = time.monotonic() - self._started
        left = elapsed * (1 - done) / done if done >= MIN_SHARE_FOR_ESTIMATE else None
        return Progress(self._stage, done, left)
