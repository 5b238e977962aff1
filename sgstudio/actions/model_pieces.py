"""A model as bundles hold it: in pieces, each with its scores for the self-test.

The last export's pieces are kept, so the next scores and tests only those that have changed. They
lie among the fits, which a withdrawal erases.
"""

import hashlib
import zlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Self

import msgspec

from sgstudio.bundle.guide import Guide
from sgstudio.bundle.reading import Bundle
from sgstudio.corpus import Project, media
from sgstudio.corpus.records import Run
from sgstudio.inference.answering import Answerer
from sgstudio.inference.model import Model
from sgstudio.jobs import Jobs, report_progress
from sgstudio.messages import Message, UserError
from sgstudio.plugin_api import Track
from sgstudio.plugin_host.choice import Identity
from sgstudio.sample.signing import self_test_track
from sgstudio.storage import remove_if_possible, write_atomically

_INDEX = "index.json"


@dataclass(frozen=True)
class Piece:
    sha256: str
    crc: int
    """A zip works this out of what it is given, and so shows damage to a kept file at no cost."""
    scored_by: str
    """A digest of the recogniser and of the self-test's track."""
    scores: dict[str, tuple[float, ...]]
    """By exhibit. They are the whole model's, so the test also shows that it lacks nothing."""
    glosses: dict[str, dict[str, float]] = field(default_factory=dict)
    """What it has found in signed answers."""

    @property
    def file(self) -> str:
        return f"{self.sha256[:32]}.safetensors"


_Splits = dict[str, list[Piece]]


class StalePieces(UserError):
    """A bundle with kept pieces failed its test. They have gone, so another try may pass."""


class Pieces:
    """For one export, as a `with` block. What `keep` has not listed goes at its end."""

    def __init__(self, project: Project, jobs: Jobs) -> None:
        self._project, self._jobs = project, jobs
        self._folder = media.fits_folder(project) / "pieces"
        self.track = self_test_track().to_bytes()
        self._passed = {
            key: pieces
            for key, pieces in self._read().items()
            if all(self.path(piece).exists() for piece in pieces)
        }
        self._used: _Splits = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        kept = {_INDEX, *(piece.file for pieces in self._read().values() for piece in pieces)}
        for path in self._folder.glob("*"):
            if path.name not in kept:
                remove_if_possible(path)

    def path(self, piece: Piece) -> Path:
        return self._folder / piece.file

    def of(self, run: Run, recogniser: Identity, exhibits: Sequence[str]) -> list[Piece]:
        """The pieces of a run's model that serve these exhibits."""
        scored_by = _digest(asdict(recogniser), self.track)
        key = _digest(run.id, scored_by, sorted(exhibits))
        if (pieces := self._passed.get(key)) is None:
            known = {p.sha256: p for p in self._all_passed() if p.scored_by == scored_by}
            work = self._project.path(run.file), exhibits, self._folder, scored_by, self.track
            pieces = self._jobs.call(_stage(), _split, *work, known)
        self._used[key] = pieces
        return pieces

    def test(self, bundle: Path) -> None:
        """Verify the bundle, and self-test each model in it that has not passed yet.

        One that has is tested again, to show that this installation still answers as it did.
        """
        passed = {(piece.sha256, piece.scored_by) for piece in self._all_passed()}
        due = set()
        for pieces in self._used.values():
            earlier = [p.sha256 for p in pieces if (p.sha256, p.scored_by) in passed]
            due |= {piece.sha256 for piece in pieces} - {*earlier[1:]}
        copied = {(p.sha256, p.crc) for p in self._all_passed() if p.sha256 not in due}
        try:
            self._jobs.call(_stage(), _self_test, bundle, due, copied)
        except UserError as error:
            remove_if_possible(self._folder)
            raise StalePieces(error.message) if passed else error from None

    def keep(self) -> None:
        write_atomically(self._folder / _INDEX, msgspec.json.encode(self._used))

    def _all_passed(self) -> list[Piece]:
        return [piece for pieces in self._passed.values() for piece in pieces]

    def _read(self) -> _Splits:
        try:
            return msgspec.json.decode((self._folder / _INDEX).read_bytes(), type=_Splits)
        except (OSError, msgspec.DecodeError):
            return {}


def _stage() -> Message:
    return Message("Writing and testing the bundle")


def _digest(*facts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(facts, order="sorted")).hexdigest()


def _split(
    file: Path,
    exhibits: Sequence[str],
    folder: Path,
    scored_by: str,
    test: bytes,
    known: Mapping[str, Piece],
) -> list[Piece]:
    whole, track = Model.from_bytes(file.read_bytes()).only(exhibits), Track.from_bytes(test)
    pieces = []
    for model in whole.pieces():
        content = model.to_bytes()
        sha256 = hashlib.sha256(content).hexdigest()
        if not (piece := known.get(sha256)):
            answerer = Answerer(whole.only(model.exhibits))
            scores = {key: tuple(answerer.scores(track, key).tolist()) for key in model.exhibits}
            piece = Piece(sha256, zlib.crc32(content), scored_by, scores)
            write_atomically(folder / piece.file, content)
        pieces.append(piece)
        report_progress(sum(len(one.scores) for one in pieces) / len(exhibits))
    return pieces


def _self_test(path: Path, due: Collection[str], copied: Collection[tuple[str, int]]) -> None:
    with Bundle(path, copied) as bundle:
        for file in dict.fromkeys(one.model for one in bundle.manifest.recognitions()):
            # A guide for each, so that only one model is in memory at a time.
            if bundle.manifest.files[file] in due:
                Guide(bundle).self_test(file)
