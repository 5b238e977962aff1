"""Comparing a catalogue's file with a copy of it, page by page."""

import json
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path

from sgstudio.corpus.database import Database

# The parts of the first block that a copy shares: all but the counters and the serial number.
_COPIED = slice(24), slice(28, 40), slice(44, 68), slice(72, 92), slice(100, None)
# The smallest page that SQLite has.
_BLOCK_BYTES = 512
_READ_BYTES = 2**16
_SCHEMA = "SELECT * FROM sqlite_master"


def differences(file: Path, copy: Path) -> Iterator[int]:
    """Where each block that differs begins."""
    with file.open("rb") as ours, copy.open("rb") as theirs:
        one, other = ours.read(_BLOCK_BYTES), theirs.read(_BLOCK_BYTES)
        if any(one[part] != other[part] for part in _COPIED):
            yield 0
        for start in count(_BLOCK_BYTES, _READ_BYTES):
            one, other = ours.read(_READ_BYTES), theirs.read(_READ_BYTES)
            if not (one or other):
                return
            for at in range(0, _READ_BYTES, _BLOCK_BYTES) if one != other else ():
                if one[at : at + _BLOCK_BYTES] != other[at : at + _BLOCK_BYTES]:
                    yield start + at


def changed_tables(file: Path, copy: Path) -> set[str] | None:
    """Those that differ in any page, their indexes' too. None if they are laid out otherwise.

    Raises `UserError` where SQLite was built without `dbstat`.
    """
    places = json.dumps(list(differences(file, copy)))
    with closing(Database(file, True)) as ours, closing(Database(copy, True)) as theirs:
        if ours.query(_SCHEMA) != theirs.query(_SCHEMA):
            return None
        sql = """SELECT tbl_name FROM sqlite_master WHERE name IN (SELECT name FROM dbstat
            WHERE pageno IN (SELECT value / page_size + 1 FROM json_each(?), pragma_page_size))"""
        return {name for (name,) in theirs.query(sql, [places])}
