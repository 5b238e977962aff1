"""The settings that the built-in trackers share."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

# Single signs were recognised as well at half this rate; fluent sentences need the margin.
DEFAULT_RATE = 15
PLAIN_VARIABLE = "SGSTUDIO_PLAIN_TRACKING"

_plain_for_now = ContextVar("plain_for_now", default=False)


@dataclass(frozen=True)
class RateSettings:
    frames_a_second: int = field(
        default=DEFAULT_RATE,
        metadata={"help": "About how many frames a second are tracked. 0 tracks every frame."},
    )


def is_plain() -> bool:
    """Whether to go without the short cuts. Not a plugin setting, which would void kept tracks."""
    return _plain_for_now.get() or os.environ.get(PLAIN_VARIABLE, "0") not in ("", "0")


@contextmanager
def plain_if(condition: bool) -> Iterator[None]:
    """Within it, and on this thread only."""
    before = _plain_for_now.set(condition or _plain_for_now.get())
    try:
        yield
    finally:
        _plain_for_now.reset(before)
