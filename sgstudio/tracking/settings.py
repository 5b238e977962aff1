"""The setting that the built-in trackers share."""

from dataclasses import dataclass, field

# Single signs were recognised as well at half this rate; fluent sentences need the margin.
DEFAULT_RATE = 15


@dataclass(frozen=True)
class RateSettings:
    frames_a_second: int = field(
        default=DEFAULT_RATE,
        metadata={"help": "About how many frames a second are tracked. 0 tracks every frame."},
    )
