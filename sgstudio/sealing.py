"""Encryption, in the age format: anyone with a public key can seal, and only its key opens."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import bech32
import pyrage
from pyrage.x25519 import Identity, Recipient

from sgstudio.messages import UserError
from sgstudio.storage import direct_path, naming_a_full_disk


class Unreadable(UserError):
    pass


def new_key() -> str:
    return str(Identity.generate())


def key_from_code(code: str) -> str:
    """Always the same key. The code must be too long to guess."""
    secret = hashlib.sha256(f"sgstudio key {code}".encode()).digest()
    return bech32.bech32_encode("age-secret-key-", bech32.convertbits(secret, 8, 5) or []).upper()


def public_key(key: str) -> str:
    return str(Identity.from_str(key).to_public())


def seal(data: bytes, public: str) -> bytes:
    return pyrage.encrypt(data, [Recipient.from_str(public)])


def unseal(data: bytes, key: str) -> bytes:
    with _opening():
        return pyrage.decrypt(data, [Identity.from_str(key)])


def seal_file(source: Path, target: Path, public: str) -> None:
    with source.open("rb") as reader, _writing(target) as writer:
        pyrage.encrypt_io(reader, writer, [Recipient.from_str(public)])


def unseal_file(source: Path, target: Path, key: str) -> None:
    with source.open("rb") as reader, _writing(target) as writer, _opening():
        pyrage.decrypt_io(reader, writer, [Identity.from_str(key)])


@contextmanager
def _opening() -> Iterator[None]:
    try:
        yield
    except (pyrage.DecryptError, OSError) as error:
        if getattr(error, "errno", None):
            raise
        raise Unreadable(
            "It is incomplete, has changed, or was sealed for someone else."
        ) from error


class _Writer:
    """Keeps a failed write for later: pyrage loses the error of its last one."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.failure: OSError | None = None

    def write(self, data: bytes) -> int:
        try:
            self._file.write(data)
        except OSError as error:
            self.failure = error
        return len(data)

    def flush(self) -> None:
        pass


@contextmanager
def _writing(target: Path) -> Iterator[_Writer]:
    """`target` is a name that nobody reads yet. Whoever puts it in its place flushes it."""
    with naming_a_full_disk():
        target.parent.mkdir(parents=True, exist_ok=True)
        with direct_path(target), target.open("wb") as file:
            yield (writer := _Writer(file))
            if writer.failure:
                raise writer.failure
