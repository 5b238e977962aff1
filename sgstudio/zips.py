"""Opening zip files that came from elsewhere: bundles and archives."""

import hashlib
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sgstudio.messages import Message, UserError

# Videos and models hardly compress, so a zip that unpacks to far more than its size is a bomb.
MAX_GROWTH = 20
FREE_GROWTH_BYTES = 64 * 2**20
# Other methods can blow up inside a single read.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_PLAIN_NAME = re.compile(r"(?:\w[\w.-]*/)*\w[\w.-]*", re.ASCII)


class Damaged(Exception):
    """Raised within `refusing`, to refuse the file."""


@contextmanager
def refusing(message: Callable[[str], Message]) -> Iterator[None]:
    """Turn every way in which a zip can be broken into `message(reason)`."""
    try:
        yield
    except (
        Damaged,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        OSError,
        OverflowError,
        RuntimeError,
        ValueError,
    ) as error:
        raise UserError(message(str(error) or type(error).__name__)) from error


def open_zip(path: Path) -> zipfile.ZipFile:
    """Open a zip whose names stay inside their folder and whose size is in proportion."""
    archive = zipfile.ZipFile(path)
    try:
        members = [member for member in archive.infolist() if not member.is_dir()]
        for member in members:
            if not _PLAIN_NAME.fullmatch(member.filename):
                raise Damaged(f"unsafe file name {member.filename[:80]!r}")
            if member.compress_type not in METHODS:
                raise Damaged("unknown compression")
        if len({member.filename for member in members}) < len(members):
            raise Damaged("a file is listed twice")
        allowed = path.stat().st_size * MAX_GROWTH + FREE_GROWTH_BYTES
        if sum(member.file_size for member in members) > allowed:
            raise Damaged("it unpacks to far more than its size")
    except Damaged:
        archive.close()
        raise
    return archive


def read_member(archive: zipfile.ZipFile, name: str, max_bytes: int) -> bytes:
    size = archive.getinfo(name).file_size
    if size > max_bytes:
        raise Damaged(f"{name} is too large")
    with archive.open(name) as member:
        # With no size, a member that lies about its own would be inflated whole.
        return member.read(size + 1)


def verify_member(archive: zipfile.ZipFile, name: str, sha256: str) -> None:
    with archive.open(name) as member:
        if hashlib.file_digest(member, "sha256").hexdigest() != sha256:  # type: ignore[arg-type]
            raise Damaged(f"{name} does not match its hash")
