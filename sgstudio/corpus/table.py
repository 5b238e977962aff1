"""Reading and writing one kind of record."""

import dataclasses
import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar, get_origin

import msgspec

from sgstudio.corpus.database import Change, Database, damaged
from sgstudio.corpus.records import Record, Version
from sgstudio.messages import Message, UserError
from sgstudio.text import Text

Row = TypeVar("Row", bound=Record)

_READERS: dict[Any, Callable[[Any], Any]] = {
    bool: bool,
    Message | None: Message.from_json,
    Version | None: msgspec.json.Decoder(Version).decode,
    Text: lambda stored: Text.from_dict(msgspec.json.decode(stored)),
}


def _reader(kind: Any) -> Callable[[Any], Any] | None:
    if get_origin(kind) in (tuple, Mapping):
        return msgspec.json.Decoder(kind).decode
    return _READERS.get(kind)


def as_stored(value: Any) -> Any:
    if isinstance(value, Message):
        return value.to_json()
    if isinstance(value, Text):
        value = value.as_dict()
    if isinstance(value, tuple | list | dict | Version):
        # With the standard library's spacing, on which stored results' fingerprints rest.
        return json.dumps(value, ensure_ascii=False, default=dataclasses.asdict)
    return value


class Table(Generic[Row]):
    """Lookups leave out what is in the bin, and keep the curator's order, or that of creation."""

    def __init__(self, database: Database, name: str, record: type[Row]) -> None:
        self.name = name
        self._database = database
        self._record = record
        fields = dataclasses.fields(record)
        self._columns = [field.name for field in fields]
        self._readers = {field.name: read for field in fields if (read := _reader(field.type))}
        # Two copies may give out one position, and must still agree on the order.
        self._order = "position, id" if "position" in self._columns else "rowid"
        if "replaced" in self._columns:
            self._order = "replaced, rowid"

    def get(self, row: str) -> Row:
        """The row with that id, in the bin or not."""
        for record in self.where("id = ?", row):
            return record
        raise UserError("That item is no longer in the project.")

    def find(self, **equal: Any) -> list[Row]:
        return self.where(self._condition(equal), *equal.values())

    def first(self, **equal: Any) -> Row | None:
        return next(iter(self.find(**equal)), None)

    def count(self, **equal: Any) -> int:
        sql = f"SELECT count(*) FROM {self.name} WHERE {self._condition(equal)}"
        return self._database.query(sql, list(equal.values()))[0][0]

    def where(self, condition: str = "1", *values: Any) -> list[Row]:
        """Rows that meet an SQL condition, those in the bin too. For this package's own use."""
        sql = f"SELECT {', '.join(self._columns)} FROM {self.name} WHERE {condition}"
        rows = self._database.query(f"{sql} ORDER BY {self._order}", values)
        try:
            return [self._read(row) for row in rows]
        except (AttributeError, TypeError, ValueError, msgspec.DecodeError) as error:
            raise damaged() from error

    def add(self, record: Row) -> Row:
        stored = {name: as_stored(getattr(record, name)) for name in self._columns}
        self._database.write(Change(self.name, record.id, None, stored))
        return record

    def update(self, row: str, **values: Any) -> Row:
        with self._database.transaction():
            old = self.get(row)
            changed = [name for name, value in values.items() if getattr(old, name) != value]
            if changed:
                before = {name: as_stored(getattr(old, name)) for name in changed}
                after = {name: as_stored(values[name]) for name in changed}
                self._database.write(Change(self.name, row, before, after))
        return dataclasses.replace(old, **values)

    def before(self, record: Row, changes: Sequence[Change]) -> Row | None:
        """A row as it was before these changes to it. None if they made it."""
        stored: dict[str, Any] = {}
        for change in reversed(changes):
            if change.before is None:
                return None
            stored |= change.before
        return dataclasses.replace(record, **self._values(stored))

    def erase(self, row: str) -> None:
        """Remove a row for good, past the bin and undo."""
        self._database.query(f"DELETE FROM {self.name} WHERE id = ?", [row])

    def next_position(self, **equal: Any) -> int:
        sql = f"SELECT coalesce(max(position) + 1, 0) FROM {self.name} WHERE "
        return self._database.query(sql + self._condition(equal), list(equal.values()))[0][0]

    @staticmethod
    def _condition(equal: dict[str, Any]) -> str:
        return " AND ".join(["binned_at IS NULL", *(f"{name} IS ?" for name in equal)])

    def _read(self, row: tuple[Any, ...]) -> Row:
        # A frozen record's own `__init__` would take most of a large read's time.
        record = object.__new__(self._record)
        record.__dict__.update(self._values(dict(zip(self._columns, row, strict=True))))
        return record

    def _values(self, stored: dict[str, Any]) -> dict[str, Any]:
        for name, read in self._readers.items():
            if stored.get(name) is not None:
                stored[name] = read(stored[name])
        return stored
