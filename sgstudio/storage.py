"""Writing files so that a crash or a full disk leaves the old file or the new, never half."""

import errno
import hashlib
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sgstudio.messages import UserError

PARTIAL_PREFIX = ".partial-"


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Yield a path to write to; on success it is flushed and takes `target`'s place."""
    partial = target.with_name(f"{PARTIAL_PREFIX}{secrets.token_hex(6)}{target.suffix}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        yield partial
        move_into_place(partial, target)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise disk_full() from error
        raise
    finally:
        partial.unlink(missing_ok=True)


def move_into_place(finished: Path, target: Path) -> None:
    """Flush a finished file and rename it, on the same drive."""
    with finished.open("rb+") as file:
        os.fsync(file.fileno())
    finished.replace(target)
    if os.name == "posix":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_atomically(target: Path, content: bytes) -> None:
    with atomic_path(target) as partial:
        partial.write_bytes(content)


def copy_atomically(source: Path, target: Path) -> None:
    with atomic_path(target) as partial:
        shutil.copyfile(source, partial)


def disk_full() -> UserError:
    return UserError("The disk is full. Free some space and try again; nothing saved was lost.")


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
