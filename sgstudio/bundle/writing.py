"""Writing a bundle."""

import dataclasses
import hashlib
import shutil
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec

from sgstudio.bundle.manifest import MANIFEST, Manifest
from sgstudio.storage import file_hash

# Enough of a hash to tell one museum's files apart.
NAME_DIGITS = 20
COPIED_BYTES = 2**18


class Contents:
    """The files of a bundle to be, named by content: stored once, and cacheable for ever."""

    def __init__(self) -> None:
        self.sources: dict[str, Path | bytes] = {}
        self.hashes: dict[str, str] = {}

    def add(self, source: Path | bytes, pattern: str, sha256: str = "") -> str:
        """Add a file under `pattern`, whose `{}` becomes its hash, and return its name."""
        sha256 = sha256 or (
            file_hash(source) if isinstance(source, Path) else hashlib.sha256(source).hexdigest()
        )
        name = pattern.format(sha256[:NAME_DIGITS])
        self.sources[name], self.hashes[name] = source, sha256
        return name


def write_bundle(
    target: Path,
    manifest: Manifest,
    contents: Contents,
    each: Callable[[list[str]], Iterable[str]] = iter,
) -> Manifest:
    """Returns the manifest as it was written. `each` goes through the files, to follow the work."""
    listed = dataclasses.replace(manifest, files=contents.hashes)
    with zipfile.ZipFile(target, "w") as archive:
        text = msgspec.json.format(msgspec.json.encode(listed), indent=1)
        archive.writestr(MANIFEST, text, zipfile.ZIP_DEFLATED, compresslevel=1)
        for name in each(list(contents.sources)):
            if isinstance(source := contents.sources[name], bytes):
                archive.writestr(name, source)
                continue
            # `ZipFile.write` copies 8 kB at a time, which takes twice as long.
            entry = zipfile.ZipInfo.from_file(source, name, strict_timestamps=False)
            with source.open("rb") as file, archive.open(entry, "w") as member:
                shutil.copyfileobj(file, member, COPIED_BYTES)
    return listed
