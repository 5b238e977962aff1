"""The contract of an exporter."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, ClassVar

from sgstudio.plugin_api.recogniser import Plugin, ReportProgress


@dataclass(frozen=True)
class Publication:
    """All that may leave a project, which is what its bundle holds and no more."""

    manifest: Mapping[str, Any]
    """The bundle's manifest.json."""

    open: Callable[[str], IO[bytes]]
    """Opens a file that the manifest names: a picture, video, caption or model."""


class Exporter(Plugin, ABC):
    """Writes the guide as one file of another kind."""

    suffix: ClassVar[str]
    """Such as ".zip"."""

    @abstractmethod
    def export(self, publication: Publication, target: Path, progress: ReportProgress) -> None:
        """Write the file `target`. It gets the name that the user chose once this returns."""
