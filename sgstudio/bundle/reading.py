"""Opening and verifying a bundle. This loads no plugin."""

import zipfile
from collections.abc import Collection
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

from sgstudio import zips
from sgstudio.bundle.manifest import FORMAT, MANIFEST, SELF_TEST, Exhibit, Manifest
from sgstudio.messages import Message, UserError
from sgstudio.text import match_key, tidy

MAX_MANIFEST_BYTES = 32 * 2**20
MAX_MODEL_BYTES = 512 * 2**20


class Bundle:
    """A bundle whose every file matches its hash. It stays readable if its path is replaced."""

    def __init__(self, path: Path, just_copied: Collection[tuple[str, int]] = ()) -> None:
        """For its writer, a file with one of these pairs of SHA-256 and CRC is not read back."""
        self.path = path
        with _reading(path):
            self._zip = zips.open_zip(path)
            try:
                self.manifest = self._verified_manifest(just_copied)
            except BaseException:
                self.close()
                raise
        self._by_code = {exhibit.code: exhibit for exhibit in self.manifest.exhibits}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._zip.close()

    def exhibit(self, code: str) -> Exhibit:
        if tidy(code) not in self._by_code:
            raise UserError("The bundle has no exhibit with the code “{code}”.", code=code)
        return self._by_code[tidy(code)]

    def sign_language(self, name: str) -> str:
        """The id of the one with that name."""
        names = {"": self.manifest.sign_language, **self.manifest.other_sign_languages}
        for key, found in names.items():
            if match_key(found) == match_key(name):
                return key
        raise UserError(
            "The bundle has no sign language named “{name}”. It has: {names}.",
            name=name,
            names=", ".join(filter(None, names.values())) or "–",
        )

    def open(self, name: str) -> IO[bytes]:
        return self._zip.open(name)

    def read(self, name: str) -> bytes:
        with self.refusing():
            return zips.read_member(self._zip, name, MAX_MODEL_BYTES)

    def refusing(self) -> AbstractContextManager[None]:
        return _refusing(self.path)

    def _verified_manifest(self, just_copied: Collection[tuple[str, int]]) -> Manifest:
        manifest = _manifest(self._zip, self.path)
        for name, sha256 in manifest.files.items():
            if (sha256, self._zip.getinfo(name).CRC) not in just_copied:
                zips.verify_member(self._zip, name, sha256)
        return manifest


def read_manifest(path: Path) -> Manifest:
    """Quick, since the other files are not verified."""
    with _reading(path), zips.open_zip(path) as archive:
        return _manifest(archive, path)


@dataclass(frozen=True)
class _Origin:
    project: str


def project_of(path: Path) -> str:
    """The id of the project that exported it. Nothing else is decoded."""
    with _reading(path), zips.open_zip(path) as archive:
        return zips.parse(_manifest_text(archive, path), _Origin).project


def _manifest_text(archive: zipfile.ZipFile, path: Path) -> bytes:
    text = zips.read_member(archive, MANIFEST, MAX_MANIFEST_BYTES)
    if zips.parse(text, zips.Versioned).format > FORMAT:
        raise UserError(zips.too_new(path))
    return text


def _manifest(archive: zipfile.ZipFile, path: Path) -> Manifest:
    manifest = zips.parse(_manifest_text(archive, path), Manifest)
    models = {recognition.model for recognition in manifest.recognitions()}
    for name in {SELF_TEST, *models, *manifest.media()} - manifest.files.keys():
        raise zips.Damaged(f"{name[:80]} is missing")
    return manifest


def _reading(path: Path) -> AbstractContextManager[None]:
    if not path.is_file():
        raise UserError("There is no bundle at {file}.", file=path)
    return _refusing(path)


def _refusing(path: Path) -> AbstractContextManager[None]:
    return zips.refusing(
        lambda reason: Message(
            "{file} is damaged or is not a bundle ({reason}). Export it again.",
            file=path.name,
            reason=reason,
        )
    )
