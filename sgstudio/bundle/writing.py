"""Writing a bundle."""

import dataclasses
import hashlib
import zipfile
from pathlib import Path

import msgspec

from sgstudio.bundle.manifest import MANIFEST, Manifest
from sgstudio.storage import file_hash

# Enough of a hash to tell one museum's files apart.
NAME_DIGITS = 20


class Contents:
    """The files of a bundle to be, named by content: stored once, and cacheable for ever."""

    def __init__(self) -> None:
        self.sources: dict[str, Path | bytes] = {}
        self.hashes: dict[str, str] = {}

    def add(self, source: Path | bytes, pattern: str) -> str:
        """Add a file under `pattern`, whose `{}` becomes its hash, and return its name."""
        sha256 = (
            file_hash(source) if isinstance(source, Path) else hashlib.sha256(source).hexdigest()
        )
        name = pattern.format(sha256[:NAME_DIGITS])
        self.sources[name], self.hashes[name] = source, sha256
        return name


def write_bundle(target: Path, manifest: Manifest, contents: Contents) -> None:
    listed = dataclasses.replace(manifest, files=contents.hashes)
    with zipfile.ZipFile(target, "w", strict_timestamps=False) as archive:
        text = msgspec.json.format(msgspec.json.encode(listed), indent=1)
        archive.writestr(MANIFEST, text, zipfile.ZIP_DEFLATED)
        for name, source in contents.sources.items():
            if isinstance(source, Path):
                archive.write(source, name)
            else:
                archive.writestr(name, source)
