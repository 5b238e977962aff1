"""Anonymous counts: totals for each question, with no time, address or picture.

They are kept by id, so they outlive new bundles. Servers on one machine may share the file.
"""

import logging
import secrets
import sqlite3
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from sgstudio.bundle.manifest import Manifest
from sgstudio.remote.protocol import Counts, QuestionCounts

# Far more than the visitors who can be looking at an answer at one time.
OPEN_RECEIPTS = 2000
NO_QUESTION = ""

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS counts (
    project TEXT, exhibit TEXT, question TEXT, kind TEXT, total INTEGER,
    PRIMARY KEY (project, exhibit, question, kind)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS names (
    project TEXT, exhibit TEXT, question TEXT, code TEXT, text TEXT,
    PRIMARY KEY (project, exhibit, question)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS askings (
    receipt TEXT UNIQUE, project TEXT, exhibit TEXT, guess TEXT, status TEXT, chosen TEXT
);
DROP TABLE IF EXISTS receipts;
"""
_ADD = """
INSERT INTO counts VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET total = total + excluded.total
"""
_KINDS = "asked", "unsure", "corrected", "missed"

log = logging.getLogger(__name__)


class _Asking(NamedTuple):
    """One signed question, for as long as its visitor may change their mind."""

    project: str
    exhibit: str
    guess: str
    status: str
    chosen: str
    """The guess, until the visitor says otherwise."""

    def tallies(self) -> Iterator[tuple[str, str]]:
        if self.guess == NO_QUESTION:
            yield NO_QUESTION, self.status
            return
        yield self.guess, "asked"
        if self.status == "unsure":
            yield self.guess, "unsure"
        if self.chosen != self.guess:
            yield self.guess, "corrected"
        if self.chosen not in (self.guess, NO_QUESTION):
            yield self.chosen, "missed"


class Counter:
    def __init__(self, file: Path) -> None:
        self._database = sqlite3.connect(file, check_same_thread=False)
        self._database.executescript(_SCHEMA)
        self._lock = threading.Lock()

    def close(self) -> None:
        with self._lock:
            self._database.close()

    def remember_names(self, manifest: Manifest) -> None:
        """So that a question's counts can still be read once it has left the guide."""
        rows = [(manifest.project, *key, *name) for key, name in _names(manifest).items()]
        sql = "REPLACE INTO names VALUES (?, ?, ?, ?, ?)"
        self._write(lambda: self._database.executemany(sql, rows))

    def asked(
        self, project: str, exhibit: str, guess: str | None, status: str, attempt: str = ""
    ) -> str:
        """Count a question, in place of the same `attempt` before. Returns its receipt."""
        receipt, guess = attempt or secrets.token_urlsafe(12), guess or NO_QUESTION
        self._write(lambda: self._count(receipt, _Asking(project, exhibit, guess, status, guess)))
        return receipt

    def chose(self, manifest: Manifest, receipt: str, question: str | None) -> None:
        """A receipt's last choice is the one that counts."""

        def change() -> None:
            if (asking := self._asking(receipt)) and asking.guess != NO_QUESTION:
                asked = (one for one in manifest.exhibits if one.id == asking.exhibit)
                is_known = question in {asking.guess, *(q.id for e in asked for q in e.questions)}
                chosen = question if question and is_known else NO_QUESTION
                self._count(receipt, asking._replace(chosen=chosen))

        self._write(change)

    def _asking(self, receipt: str) -> _Asking | None:
        row = self._database.execute("SELECT * FROM askings WHERE receipt = ?", [receipt])
        return next((_Asking(*fields) for _, *fields in row.fetchall()), None)

    def _count(self, receipt: str, asking: _Asking) -> None:
        if before := self._asking(receipt):
            self._add(before, -1)
        self._add(asking, 1)
        execute = self._database.execute
        row = execute("REPLACE INTO askings VALUES (?, ?, ?, ?, ?, ?)", [receipt, *asking])
        execute("DELETE FROM askings WHERE rowid <= ? - ?", [row.lastrowid, OPEN_RECEIPTS])

    def _add(self, asking: _Asking, change: int) -> None:
        for question, kind in asking.tallies():
            self._database.execute(_ADD, [asking.project, asking.exhibit, question, kind, change])

    def report(self, manifest: Manifest) -> Counts:
        with self._lock:
            rows = self._database.execute(
                "SELECT exhibit, question, kind, total FROM counts WHERE project = ? AND total",
                [manifest.project],
            ).fetchall()
            named = self._database.execute(
                "SELECT exhibit, question, code, text FROM names WHERE project = ?",
                [manifest.project],
            ).fetchall()
        totals: dict[tuple[str, str], dict[str, int]] = {}
        for exhibit, question, kind, total in rows:
            if question != NO_QUESTION:
                totals.setdefault((exhibit, question), dict.fromkeys(_KINDS, 0))[kind] = total
        live = _names(manifest)
        names = {row[:2]: row[2:] for row in named} | live
        questions = []
        for key, kinds in totals.items():
            code, text = names.get(key, ("", ""))
            row = QuestionCounts(key[0], key[1], code, text, **kinds, is_published=key in live)
            questions.append(row)
        questions.sort(key=lambda row: (-row.unsure - row.corrected - row.missed, -row.asked))
        unseen = {exhibit: total for exhibit, question, _, total in rows if question == NO_QUESTION}
        return Counts(manifest.project, tuple(questions), unseen)

    def _write(self, change: Callable[[], object]) -> None:
        """A full disk loses a count, never a visitor's answer."""
        try:
            with self._lock, self._database:
                # From the first read, since another server may be changing the same asking.
                self._database.execute("BEGIN IMMEDIATE")
                change()
        except sqlite3.Error as error:
            log.error("A question was not counted: %s", error)


def _names(manifest: Manifest) -> dict[tuple[str, str], tuple[str, str]]:
    return {
        (exhibit.id, question.id): (exhibit.code, question.text.main)
        for exhibit in manifest.exhibits
        for question in exhibit.questions
    }
