"""Whether a catalogue is whole. It is asked of a copy in memory, where only damage can fail."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sgstudio.corpus import migrations, pages, records
from sgstudio.corpus.database import DamagedCatalogue, Database, damaged
from sgstudio.corpus.table import Table
from sgstudio.messages import UserError

# A number above this is damage, and not a format of the future.
MAX_FORMAT = 100
_NO_FOLDER = Path(os.devnull)
_FAILURES = UserError, sqlite3.Error, LookupError, TypeError, ValueError
_RECORDS: dict[str, type[records.Record]] = {
    "settings": records.Settings,
    "sign_languages": records.SignLanguage,
    "pictures": records.Picture,
    "exhibits": records.Exhibit,
    "questions": records.Question,
    "answers": records.Answer,
    "notes": records.Note,
    "signers": records.Signer,
    "consents": records.ConsentEntry,
    "withdrawals": records.Withdrawal,
    "takes": records.Take,
    "videos": records.SignedVideo,
    "sealing_keys": records.SealingKey,
    "invitations": records.Invitation,
    "inbox": records.InboxItem,
    "requests": records.Request,
    "runs": records.Run,
    "copies": records.Copy,
}
_COLUMNS = """SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table'"""


def stored_format(database: Database) -> int:
    [(version,)] = database.query("PRAGMA user_version")
    if not 0 < version <= MAX_FORMAT:
        raise damaged()
    if version > len(migrations.STEPS):
        raise UserError(
            "This project was saved by a newer SignGuide Studio. Update the program to open it."
        )
    return version


def upgraded_copy(database: Database, folder: Path = _NO_FOLDER) -> Database:
    """In memory, and of today's format. Raises `DamagedCatalogue` unless it is sound."""
    copy = Database(None, revises=False)
    try:
        stored_format(database)
        database.copy_to(copy)
        try:
            _verify(copy, folder)
        except _FAILURES as error:
            raise damaged() from error
    except BaseException:
        copy.close()
        raise
    return copy


def _verify(copy: Database, folder: Path) -> None:
    if copy.query("PRAGMA integrity_check(1)") != [("ok",)]:
        raise damaged()
    migrations.migrate(copy.connection, folder)
    with closing(Database(None)) as new:
        migrations.migrate(new.connection, _NO_FOLDER)
        columns = set(new.query(_COLUMNS))
    if columns - set(copy.query(_COLUMNS)) or copy.query("PRAGMA foreign_key_check"):
        raise damaged()
    _read_rows(copy, {table for table, _, _ in columns})


def _read_rows(copy: Database, tables: set[str]) -> None:
    """SQLite does not look inside a row's text."""
    for name in tables:
        if name not in _RECORDS:
            copy.query(f"SELECT * FROM {name}")
        elif not Table(copy, name, _RECORDS[name]).where() and name == "settings":
            raise damaged()


def is_sound(database: Database) -> bool:
    """Raises `UserError` if that cannot be told, as when it is busy, newer or out of reach."""
    try:
        upgraded_copy(database).close()
    except DamagedCatalogue:
        return False
    return True


def is_sound_beside(catalogue: Path, verified: Path) -> bool:
    """Verify in depth only the tables that differ from a verified copy. If not, ask `is_sound`."""
    with suppress(OSError, *_FAILURES), closing(Database(catalogue, read_only=True)) as database:
        changed = pages.changed_tables(catalogue, verified)
        if changed is None or stored_format(database) < len(migrations.STEPS):
            return False
        checks = ["quick_check(1)", *(f"integrity_check('{name}')" for name in changed)]
        if all(database.query(f"PRAGMA {check}") == [("ok",)] for check in checks):
            _read_rows(database, changed)
            return not database.query("PRAGMA foreign_key_check")
    return False


def is_sound_file(catalogue: Path) -> bool:
    with closing(Database(catalogue)) as database:
        return catalogue.exists() and is_sound(database)


def is_known_damaged(database: Database) -> bool:
    with suppress(UserError):
        return not is_sound(database)
    return False
