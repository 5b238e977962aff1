"""The settings that the built-in trackers share."""

import os
from dataclasses import dataclass, field

# Single signs were recognised as well at half this rate; fluent sentences need the margin.
DEFAULT_RATE = 15
PLAIN_VARIABLE = "SGSTUDIO_PLAIN_TRACKING"


@dataclass(frozen=True)
class RateSettings:
    frames_a_second: int = field(
        default=DEFAULT_RATE,
        metadata={"help": "About how many frames a second are tracked. 0 tracks every frame."},
    )


def is_plain() -> bool:
    """Whether to go without the short cuts. Not a plugin setting, which would void kept tracks."""
    return os.environ.get(PLAIN_VARIABLE, "0") not in ("", "0")
