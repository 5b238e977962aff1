"""Making and opening a project folder."""

import os
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from sgstudio.corpus import migrations, numbers, records, snapshots, soundness, versioning
from sgstudio.corpus.database import DamagedCatalogue as DamagedCatalogue
from sgstudio.corpus.database import Database, damaged, explaining
from sgstudio.corpus.format_2 import take_export_choices
from sgstudio.corpus.history import History
from sgstudio.corpus.journal import Journal
from sgstudio.corpus.tables import Tables
from sgstudio.messages import UserError
from sgstudio.storage import atomic_path
from sgstudio.text import Text

if TYPE_CHECKING:
    from filelock import BaseFileLock

CATALOGUE = "catalogue.sgproject"
LOCK = ".lock"
# Files that a desktop leaves in a folder which its owner thinks of as empty.
CLUTTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


class Project(Tables):
    """One museum's folder. Every change is saved at once; use `with` or call `close`."""

    def __init__(self, folder: Path, database: Database, lock: "BaseFileLock | None") -> None:
        super().__init__(database)
        self.folder = folder
        self._lock, self._is_safeguarded = lock, True
        self.journal = Journal(database, folder)
        self.history = History(database, self.journal)
        database.after_edits = partial(versioning.follow, self)

    @classmethod
    def create(cls, folder: Path, is_copy: bool = False, **settings: Any) -> Self:
        """Make a project in a new or empty folder, with any fields of `Settings`.

        One that `is_copy` is to be filled from another's journal, and has made nothing itself.
        """
        folder = folder.resolve()
        require_empty(folder)
        with atomic_path(folder / CATALOGUE) as file, closing(Database(file)) as database:
            file.touch()
            new = cls(folder, database, None)
            migrations.migrate(new.database.connection, folder)
            new._settings.add(records.Settings(**{"name": Text(folder.name), **settings}))
            if is_copy:
                database.query("DELETE FROM journal")
            else:
                numbers.start_at_one(database)
        return cls.open(folder)

    @classmethod
    @explaining()
    def open(cls, place: Path, read_only: bool = False, briefly: bool = False) -> Self:
        """Open a project's folder, or its catalogue file. There is one writer at a time.

        `briefly` is for a sync, which can be done again: the catalogue is neither verified nor
        copied, since that takes longer the larger it is.
        """
        folder = project_folder(place)
        outdated = _is_outdated(folder)
        if read_only and not (outdated and is_writable(folder)):
            return cls.read(folder)
        with ExitStack() as unless_opened:
            database = Database(folder / CATALOGUE, read_only)
            project = cls(folder, database, take_lock(folder))
            project._is_safeguarded = not briefly
            unless_opened.enter_context(project)
            with closing(Database(folder / CATALOGUE)) as writable:
                if outdated:
                    snapshots.take(writable, folder, "before-upgrade")
                    migrations.migrate(writable.connection, folder)
                elif not (
                    briefly
                    or snapshots.is_known_sound(folder / CATALOGUE)
                    or soundness.is_sound(writable)
                ):
                    raise damaged()
            if not read_only:
                take_export_choices(database)
                if not briefly:
                    snapshots.take_if_due(database, folder)
                project.subscribe(project._remember_numbers)
            unless_opened.pop_all()
        return project

    @classmethod
    def join(cls, folder: Path) -> Self:
        """Open a project for writing on behalf of the process that holds its lock."""
        return cls(folder, Database(folder / CATALOGUE), None)

    @classmethod
    def read(cls, place: Path) -> Self:
        """Open it and write nothing to its folder. An older format is upgraded in memory."""
        folder = project_folder(place)
        if not _is_outdated(folder):
            return cls(folder, Database(folder / CATALOGUE, read_only=True), None)
        project = cls.in_memory(folder, folder / CATALOGUE)
        project.database.forbid_writing()
        return project

    @classmethod
    def in_memory(cls, folder: Path, catalogue: Path | Database) -> Self:
        """A verified copy of a catalogue as it is now. What is done to it is not saved."""
        if isinstance(catalogue, Path):
            with closing(Database(catalogue)) as database:
                return cls.in_memory(folder, database)
        return cls(folder, soundness.upgraded_copy(catalogue, folder), None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        with closing(self):
            # Damage that SQLite reads without complaint may fail anywhere, in any way.
            unexplained = isinstance(error, Exception) and not isinstance(error, UserError)
            if unexplained and soundness.is_known_damaged(self.database):
                raise damaged() from error

    def close(self) -> None:
        if self.database.was_written:
            with suppress(UserError, OSError):
                self.database.keep_if_replaced()
            if self._lock and self._lock.is_locked and self._is_safeguarded:
                snapshots.take_if_possible(self.database, self.folder)
        self.database.close()
        if self._lock:
            self._lock.release()

    def subscribe(self, listener: Callable[[frozenset[str]], None]) -> None:
        """Hear the names of the changed tables after each save, on the thread that saved."""
        self.database.listeners.append(listener)

    def _remember_numbers(self, tables: frozenset[str]) -> None:
        if "exhibits" in tables:
            numbers.remember(self.database)

    def path(self, file: str) -> Path:
        """Where a record's file is. A catalogue from elsewhere cannot point outside its folder."""
        if ".." in file or ":" in file or file.startswith(("/", "\\")):
            raise UserError("The project names a file outside its folder: {file}", file=file)
        return self.folder / file


def require_empty(folder: Path) -> None:
    if (folder / CATALOGUE).exists():
        raise UserError("{folder} is already a project. Open it, or choose another.", folder=folder)
    if folder.is_file() or (folder.exists() and {f.name for f in folder.iterdir()} - CLUTTER):
        raise UserError("{folder} is not empty. Choose a new or empty folder.", folder=folder)


def project_folder(place: Path) -> Path:
    folder = (place.parent if place.name == CATALOGUE else place).resolve()
    if not (folder / CATALOGUE).is_file():
        raise UserError(
            "There is no project in {folder}. Choose a project's folder, or make a new one.",
            folder=folder,
        )
    return folder


def take_lock(folder: Path) -> "BaseFileLock":
    from filelock import FileLock, Timeout

    if not is_writable(folder):
        raise UserError(
            "{folder} is read-only. To work on the project, copy its folder and open the copy.",
            folder=folder,
        )
    try:
        lock = FileLock(folder / LOCK, timeout=0, thread_local=False)
        lock.acquire()
    except Timeout:
        raise UserError(
            "This project is open in another window or command. Close that one and try again."
        ) from None
    return lock


def is_writable(folder: Path) -> bool:
    # Windows keeps its rights out of `access`, so something is opened too.
    try:
        if not all(os.access(path, os.W_OK) for path in (folder, *folder.glob(CATALOGUE))):
            return False
        (folder / LOCK).open("a").close()
    except PermissionError:
        return False
    return True


def _is_outdated(folder: Path) -> bool:
    with closing(Database(folder / CATALOGUE)) as database:
        database.query("SELECT count(*) FROM sqlite_master")
        return soundness.stored_format(database) < len(migrations.STEPS)
