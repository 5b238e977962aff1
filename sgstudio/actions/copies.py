"""Keeping track of what holds signers' data outside the catalogue, and dealing with it."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Literal

from sgstudio.corpus import Project, copies
from sgstudio.corpus.database import Database
from sgstudio.corpus.project import CATALOGUE
from sgstudio.corpus.records import Copy
from sgstudio.messages import UserError
from sgstudio.status import open_items
from sgstudio.status.open_items import Item
from sgstudio.storage import file_hash, not_connected, remove


def note_copy(
    project: Project,
    kind: Literal["bundle", "export", "archive", "backup", "computer"],
    target: Path,
    signers: Iterable[str],
    content: Path | None = None,
    **fields: Any,
) -> Copy:
    """Call it before `content` takes `target`'s place, so that no copy is ever unknown."""
    signers = tuple(dict.fromkeys(signers))
    if kind == "archive":
        fields.setdefault("summary", {"knew": open_items.known_now(project, signers)})
    place, sha256 = copies.place_for(project, target), file_hash(content) if content else ""
    copy = Copy(kind=kind, place=place, signers=signers, sha256=sha256, **fields)
    with writable(project) as writer, writer.edit(undoable=False):
        if kind == "bundle":
            # Only the last one's is compared, and each has a line for every question.
            for earlier in writer.copies.where("kind = 'bundle' AND summary != '{}'"):
                writer.copies.update(earlier.id, summary={})
        return writer.copies.add(copy)


@contextmanager
def writable(project: Project) -> Iterator[Project]:
    """Exports and publishing run while the studio holds the lock. SQLite's own keeps a row safe."""
    if not project.database.read_only:
        yield project
        return
    with closing(Database(project.folder / CATALOGUE)) as database:
        yield Project(project.folder, database, None)


def settle(project: Project, items: Iterable[Item]) -> None:
    """They are done, whether the program saw to it or a person says so."""
    if items := list(items):
        with writable(project) as writer, writer.edit(undoable=False):
            for item in items:
                for cause in item.causes:
                    writer.database.query("INSERT OR IGNORE INTO settled VALUES (?)", [cause])
                if item.kind == "namesake":
                    # They are two people, so a later refusal is for one.
                    for signer in item.signers:
                        writer.signers.update(signer, namesake=None)
        project.database.announce(frozenset({"copies"}))


def delete_file(project: Project, item: Item) -> None:
    """Only a file that is still as the program wrote it: any other may hold someone's work."""
    if item.kind != "file" or item.copy is None:
        raise UserError("That item is not a file to delete.")
    path = copies.path_of(project, item.copy)
    if not path.exists():
        raise not_connected(path)
    if not (path.is_file() and copies.is_unchanged(item.copy, path)):
        raise UserError(
            "{file} may have been worked on since it was exported. Look at it, and delete it "
            "yourself.",
            file=path,
        )
    remove(path)
    settle(project, [item])
