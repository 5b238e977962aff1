"""A shared folder's files. Each is sealed, written once, and has a name that nobody else uses."""

import hashlib
import os
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from sgstudio import sealing
from sgstudio.corpus import withdrawn
from sgstudio.corpus.journal import File
from sgstudio.corpus.records import new_id
from sgstudio.messages import UserError
from sgstudio.storage import flush, move_into_place, remove, rename, write_atomically

FORMAT = 1
PREFIX = "sgstudio-sync-"
ABOUT, CHANGES, COPIES, FILES, UNFINISHED = "about", "changes", "copies", "files", "unfinished"
# Of an id or a tag. A service may add words to a name, but leaves its beginning.
LETTERS = 16

Content = TypeVar("Content")


class CodeNeeded(UserError):
    """Ask for the join code, and try again with it."""


@dataclass(frozen=True)
class About:
    project: str
    format: int = FORMAT


class SyncFolder:
    def __init__(self, path: Path, code: str) -> None:
        self.path, self.code = path, code
        self._key = sealing.key_from_code(code)
        self._public = sealing.public_key(self._key)

    @classmethod
    def new(cls, place: Path, project: str, code: str) -> "SyncFolder":
        return cls(place / f"{name_for(project)}{cls(place, code).tag('folder')[:8]}", code)

    @classmethod
    def among(cls, paths: Sequence[Path], codes: Iterable[str]) -> "SyncFolder | None":
        tried = (cls(path, code) for code in codes for path in paths)
        return next((f for f in tried if f.path.name.endswith(f.tag("folder")[:8])), None)

    def tag(self, text: str) -> str:
        """Stands for the text in a name, and says nothing without the code."""
        key = self.code.encode()
        return hashlib.blake2b(text.encode(), key=key, digest_size=LETTERS // 2).hexdigest()

    def listed(self, kind: str) -> dict[str, list[Path]]:
        """By id. One id has several files where a service has made a conflicted copy."""
        found: dict[str, list[Path]] = {}
        for path in sorted((self.path / kind).glob("[0-9a-f]" * LETTERS + "*")):
            found.setdefault(path.name[:LETTERS], []).append(path)
        return found

    def read(self, path: Path, kind: type[Content]) -> Content | None:
        """None if it has not arrived whole, or has just gone."""
        try:
            sealed = sealing.unseal(path.read_bytes(), self._key)
        except (sealing.Unreadable, OSError):
            return None
        return msgspec.msgpack.decode(zlib.decompress(sealed), type=kind)

    def write(self, kind: str, content: Any, copy: str) -> Path:
        unfinished, target = self._unfinished(copy), self.path / kind / f"{new_id()}.age"
        packed = zlib.compress(msgspec.msgpack.encode(content))
        write_atomically(unfinished, sealing.seal(packed, self._public))
        move_into_place(unfinished, _with_folder(target))
        return target

    def about(self) -> About | None:
        paths = (path for group in self.listed(ABOUT).values() for path in group)
        found = list(filter(None, (self.read(path, About) for path in paths)))
        if any(one.format > FORMAT for one in found):
            raise UserError(
                "A newer SignGuide Studio has synced with this folder. Update the program."
            )
        return next(iter(found), None)

    def holding(self, file: File) -> list[Path]:
        """The files that should hold it. Their names give their sizes, so cut ones are left out."""
        tag, whole, names = self._tag_of(file), [], []
        group = self.path / FILES / tag[:2]
        # A glob would compile a pattern for each of thousands of files.
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            names = os.listdir(group)  # noqa: PTH208
        for path in sorted(group / name for name in names if name.startswith(f"{tag}-")):
            with suppress(OSError):
                if f"-{path.stat().st_size}-" in path.name:
                    whole.append(path)
        return whole

    def put(self, file: File, source: Path, copy: str) -> None:
        sealing.seal_file(source, unfinished := self._unfinished(copy), self._public)
        flush(unfinished)
        rename(unfinished, self._new_path(file, unfinished.stat().st_size))

    def get(self, path: Path, target: Path) -> bool:
        try:
            sealing.unseal_file(path, target, self._key)
        except (sealing.Unreadable, OSError):
            return False
        return True

    def erase_files(self, marks: set[str], kept: Iterable[File]) -> None:
        """Those of marked signers and recordings, unless they were relabelled and are `kept`."""
        tags = set(map(self.tag, marks))
        going = [path for path in self._files() if tags.intersection(path.name.split("-")[1:3])]
        staying = {self._tag_of(file): file for file in kept} if going else {}
        for path in going:
            if (file := staying.get(path.name[:LETTERS])) and path in self.holding(file):
                rename(path, self._new_path(file, path.stat().st_size))
            remove(path)

    def remove_unfinished(self, copy: str = "*") -> None:
        for path in list((self.path / UNFINISHED).glob(f"{copy}/*")):
            remove(path)

    def _files(self) -> Iterator[Path]:
        for group in (self.path / FILES).glob("*/"):
            yield from group.iterdir()

    def _tag_of(self, file: File) -> str:
        return self.tag(f"{file.name} {file.sha256}")

    def _new_path(self, file: File, size: int) -> Path:
        tag = self._tag_of(file)
        signer, content = (
            self.tag(withdrawn.mark_of(v)) if v else "0" for v in (file.signer, file.sha256)
        )
        name = f"{tag}-{signer}-{content}-{size}-{new_id()[:6]}.age"
        return _with_folder(self.path / FILES / tag[:2] / name)

    def _unfinished(self, copy: str) -> Path:
        return self.path / UNFINISHED / copy / new_id()


def name_for(project: str) -> str:
    """How the name of each of a project's shared folders begins."""
    return f"{PREFIX}{hashlib.sha256(project.encode()).hexdigest()[:8]}-"


def _with_folder(file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    return file
