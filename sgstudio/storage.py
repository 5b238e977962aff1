"""Writing, renaming and removing files.

A crash or a full disk leaves the old file or the new, never half. Virus scanners, indexers and
OneDrive hold new files for a moment, and Windows then refuses to rename or remove them, so all of
that is done here, where it is tried again.
"""

import errno
import hashlib
import os
import secrets
import shutil
import stat
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sgstudio.messages import UserError

PARTIAL_PREFIX = ".partial-"
# How a held file is reported. On Windows, its folder also stays "not empty" until it is let go.
HELD = (errno.EACCES, errno.ENOTEMPTY) if os.name == "nt" else (errno.EBUSY,)
# Five seconds in all. Windows reports a lack of rights in the same way, so the wait must end.
RETRY_SECONDS = (0.01, 0.04, 0.15, 0.3, 0.5, 1.0, 1.0, 1.0, 1.0)


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """Yield a path to write to; on success it is flushed and takes `target`'s place."""
    partial = target.with_name(f"{PARTIAL_PREFIX}{secrets.token_hex(6)}{target.suffix}")
    try:
        with naming_a_full_disk():
            target.parent.mkdir(parents=True, exist_ok=True)
            yield partial
            move_into_place(partial, target)
    finally:
        remove_if_possible(partial)


@contextmanager
def naming_a_full_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise disk_full() from error
        raise


@contextmanager
def direct_path(target: Path) -> Iterator[Path]:
    """Like `atomic_path` with no rename that could fail, for a new name that nobody reads yet."""
    try:
        yield target
    except BaseException:
        remove_if_possible(target)
        raise


def move_into_place(finished: Path, target: Path) -> None:
    """Flush a finished file and rename it, on the same drive."""
    flush(finished)
    rename(finished, target)
    _flush_folder(target.parent)


def flush(file: Path) -> None:
    _retry(_flush, file)


def move_or_copy(finished: Path, target: Path) -> None:
    """Give a new name to what cannot be made again. A file that stays held can still be read."""
    try:
        move_into_place(finished, target)
    except OSError as error:
        if error.errno not in HELD:
            raise
        with direct_path(target), finished.open("rb") as source, target.open("wb") as copy:
            shutil.copyfileobj(source, copy)
            copy.flush()
            os.fsync(copy.fileno())
        _flush_folder(target.parent)
        remove_if_possible(finished)


def rename(source: Path, target: Path) -> None:
    """Rename a file or folder on its drive. It replaces a file of that name."""
    _retry(os.replace, source, target)


def remove(path: Path) -> None:
    """Remove a file, or a folder with all that is in it, if it is there."""
    _retry(_remove, path)


def remove_if_possible(path: Path) -> None:
    """For tidying up, which must not fail the work that it follows."""
    with suppress(OSError):
        remove(path)


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """A private folder for the `with` block, by default among the system's temporary files."""
    folder = Path(tempfile.mkdtemp(prefix=PARTIAL_PREFIX if parent else "sgstudio-", dir=parent))
    try:
        yield folder
    finally:
        remove_if_possible(folder)


def write_atomically(target: Path, content: bytes) -> None:
    with atomic_path(target) as partial:
        partial.write_bytes(content)


def copy_atomically(source: Path, target: Path) -> None:
    with atomic_path(target) as partial:
        shutil.copyfile(source, partial)


def disk_full() -> UserError:
    return UserError("The disk is full. Free some space and try again; nothing saved was lost.")


def not_connected(folder: Path) -> UserError:
    return UserError("{folder} was not found. Connect its drive.", folder=folder)


def file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _retry(action: Callable[..., None], *paths: Path) -> None:
    for seconds in RETRY_SECONDS:
        try:
            return action(*paths)
        except OSError as error:
            if error.errno not in HELD:
                raise
        time.sleep(seconds)
    action(*paths)


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def _flush_folder(path: Path) -> None:
    if os.name == "posix":
        folder = os.open(path, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, onerror=_remove_read_only_folder)
    else:
        path.unlink(missing_ok=True)


def _remove_read_only_folder(action: Callable[..., Any], name: str, failure: Any) -> None:
    """OneDrive marks the folders that it syncs as read-only, and Windows will not remove those."""
    if action is os.rmdir:
        Path(name).chmod(stat.S_IRWXU)
        action(name)
    elif not isinstance(failure[1], FileNotFoundError):
        raise failure[1]
