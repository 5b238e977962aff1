"""The contract of a recogniser."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from sgstudio.plugin_api.track import Track
from sgstudio.plugin_api.training_set import GlossSpan, TrainingSet

Arrays = dict[str, NDArray[Any]]
"""All that was learned, as named arrays of numbers. It is stored as safetensors."""

ReportProgress = Callable[[float], None]
"""Takes the share done, from 0 to 1."""


def to_array(value: Any) -> NDArray[np.uint8]:
    """Ids, or anything else that JSON can hold, as an array to keep among the `Arrays`."""
    return np.frombuffer(json.dumps(value).encode(), np.uint8)


def from_array(array: NDArray[np.uint8]) -> Any:
    return json.loads(array.tobytes())


@dataclass(frozen=True)
class NoSettings:
    pass


class Plugin:
    """What every kind of plugin declares."""

    name: ClassVar[str]
    title: ClassVar[str]
    version: ClassVar[int] = 1
    """Raise it when results change, so that stored ones are made again."""

    Settings: ClassVar[type] = NoSettings
    """A dataclass of bool, int, float, str or Literal fields, each with a default."""

    def __init__(self, settings: Any = None) -> None:
        self.settings = self.Settings() if settings is None else settings


class Recogniser(Plugin, ABC):
    """Learns from tracks, and scores one exhibit's questions for a new track."""

    learns_exhibits_together: ClassVar[bool] = False
    """False: `fit` is called once for each exhibit, with that exhibit alone."""

    scores_on_one_scale: ClassVar[bool] = False
    """Whether a score means the same in every exhibit, though each is learned alone."""

    oldest_version: ClassVar[int | None] = None
    """The earliest version whose arrays `load` still takes, if that is not its own."""

    @abstractmethod
    def fit(self, data: TrainingSet, seed: int, progress: ReportProgress) -> Arrays:
        """Learn. The same data and seed give the same arrays."""

    @abstractmethod
    def load(self, arrays: Arrays) -> None:
        """Get ready to score, from what `fit` returned, perhaps in another process."""

    @abstractmethod
    def score(self, track: Track, exhibit: str) -> Mapping[str, float]:
        """A finite score for each question that it knows; higher is likelier, on any scale."""

    def narrowed(self, arrays: Arrays, exhibits: Sequence[str]) -> Arrays | None:
        """Only what these exhibits need for the same scores; None if the arrays do not divide."""
        return None

    def may_go_on(self, track: Track, exhibit: str) -> bool | None:
        """Whether the track could be only the beginning of a question; None if it cannot tell."""
        return None


class GlossModel(ABC):
    """A second base for a recogniser that also learns glosses."""

    @abstractmethod
    def find_glosses(self, track: Track, exhibit: str | None) -> Mapping[str, float]:
        """Each gloss's probability of being in the track; empty if it was given no glosses."""

    @abstractmethod
    def time_glosses(self, track: Track, glosses: Sequence[str]) -> Sequence[GlossSpan]:
        """When each of these was signed, in the order signed; empty if it cannot tell."""


class SharedGlossModel(GlossModel):
    """For a recogniser that learns one exhibit at a time, and the whole museum's glosses once.

    Its `fit` is also given other exhibits' takes of the signs that the exhibit is short of.
    """

    @abstractmethod
    def fit_glosses(self, data: TrainingSet, seed: int, progress: ReportProgress) -> Arrays:
        """From some takes of every gloss. `load` gets these arrays beside an exhibit's own."""
