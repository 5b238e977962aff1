"""The connection to the catalogue: transactions, and who hears of them."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sgstudio.corpus.fair_lock import FairLock
from sgstudio.messages import UserError
from sgstudio.storage import disk_full


@dataclass(frozen=True)
class Change:
    """Some columns of one row, as stored. `before` is None for a new row."""

    table: str
    row: str
    before: Mapping[str, Any] | None
    after: Mapping[str, Any]


class Database:
    """Safe to share between threads, which take turns; so keep transactions short."""

    def __init__(self, file: Path, mode: str) -> None:
        self.connection = sqlite3.connect(
            f"{file.as_uri()}?mode={mode}", uri=True, isolation_level=None, check_same_thread=False
        )
        self.lock = FairLock()
        self.listeners: list[Callable[[frozenset[str]], None]] = []
        self.on_edit: Callable[[list[Change]], None] = lambda changes: None
        self._changes: list[Change] | None = None
        self.connection.execute("PRAGMA foreign_keys = ON")
        # A withdrawn signer's name must not linger in the file's free pages.
        self.connection.execute("PRAGMA secure_delete = ON")

    def query(self, sql: str, values: Sequence[Any] = ()) -> list[Any]:
        with self.lock:
            return self.connection.execute(sql, values).fetchall()

    def is_sound(self) -> bool:
        try:
            return self.query("PRAGMA quick_check") == [("ok",)]
        except sqlite3.DatabaseError:
            return False

    @contextmanager
    def transaction(self, undoable: bool = True) -> Iterator[None]:
        """All or nothing, and one step of undo. One inside another joins it."""
        with self.lock:
            if self._changes is not None:
                yield
                return
            changes = self._changes = []
            try:
                self.connection.execute("BEGIN")
                self.connection.execute("PRAGMA defer_foreign_keys = ON")
                yield
                self.connection.commit()
            except sqlite3.Error as error:
                raise _explained(error) from error
            finally:
                self.connection.rollback()
                self._changes = None
            if changes and undoable:
                self.on_edit(changes)
        if changes:
            self.announce(frozenset(change.table for change in changes))

    def announce(self, tables: frozenset[str]) -> None:
        for listener in list(self.listeners):
            listener(tables)

    def write(self, change: Change) -> None:
        names, values = list(change.after), list(change.after.values())
        with self.transaction():
            if change.before is None:
                marks = ", ".join("?" * len(names))
                self.query(
                    f"INSERT INTO {change.table} ({', '.join(names)}) VALUES ({marks})", values
                )
            else:
                columns = ", ".join(f"{name} = ?" for name in names)
                self.query(
                    f"UPDATE {change.table} SET {columns} WHERE id = ?", [*values, change.row]
                )
            assert self._changes is not None
            self._changes.append(change)


def _explained(error: sqlite3.Error) -> UserError:
    if error.sqlite_errorcode == sqlite3.SQLITE_FULL:
        return disk_full()
    if error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_UNIQUE:
        return UserError(
            "Something else now has that code, name or place. Rename or delete it first."
        )
    return UserError(
        "The project could not be saved ({reason}). Check that its drive is connected, "
        "writable and not full.",
        reason=error,
    )
