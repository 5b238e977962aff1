"""What is remembered of a withdrawn signer: enough to keep their recordings out, and no more."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from sgstudio.corpus.project import Project
from sgstudio.messages import Message, UserError
from sgstudio.storage import file_hash


def _mark(value: str) -> str:
    return hashlib.sha256(f"withdrawn {value}".encode()).hexdigest()


def mark(project: Project, values: Iterable[str]) -> None:
    """Remember a signer's id and their files' hashes, in a form that cannot be read back."""
    add_marks(project, map(_mark, values))


def marks(project: Project) -> list[str]:
    return [mark for (mark,) in project.database.query("SELECT mark FROM withdrawn")]


def add_marks(project: Project, new: Iterable[str]) -> None:
    with project.edit(undoable=False):
        for item in new:
            project.database.query("INSERT OR IGNORE INTO withdrawn VALUES (?)", [item])


def is_marked(project: Project, value: str) -> bool:
    return bool(project.database.query("SELECT 1 FROM withdrawn WHERE mark = ?", [_mark(value)]))


def is_of_marked(project: Project, path: Path) -> bool:
    """Whether a file is a withdrawn recording, or lies in a withdrawn signer's folder."""
    return is_marked(project, path.parent.name) or is_marked(project, file_hash(path))


def refusal() -> Message:
    return Message("This recording is of a signer who has withdrawn, so it was left out.")


def refuse(project: Project, sha256: str) -> None:
    if is_marked(project, sha256):
        raise UserError(refusal())
