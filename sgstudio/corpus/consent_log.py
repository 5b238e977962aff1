"""The project's log of consent. What it means is decided in `sgstudio.consent`."""

import json
from collections.abc import Iterable
from typing import Any

from sgstudio.consent import Answer, Consents, Entry, Use, same_people
from sgstudio.corpus.records import ConsentEntry
from sgstudio.corpus.tables import Tables


def consents(project: Tables) -> Consents:
    return Consents(entries(project))


def allowing(project: Tables, use: Use) -> str:
    """The ids of those who agree to it today, as a JSON list for SQL."""
    return json.dumps(consents(project).allowing(use))


def withdrawn(project: Tables) -> set[str]:
    """As `consents` has them, without reading every visitor's answer."""
    return Consents(entries(project, answer="withdrawn")).withdrawn


def entries(project: Tables, **equal: str) -> list[Entry]:
    """An answer stands under each id that its signer has had."""
    ids = identities(project)
    return [
        Entry(id=e.id, signer=key, use=e.use, answer=e.answer, until=e.until, replaces=e.replaces)
        for e in project.consent_log.find(**equal)
        for key in ids.get(e.signer, [e.signer])
    ]


def size(project: Tables) -> int:
    """It grows whenever the project hears of consent or of a withdrawal."""
    tables = ("consents", "same_signers", "withdrawn")
    return sum(project.database.query(f"SELECT count(*) FROM {name}")[0][0] for name in tables)


def of_signer(project: Tables, signer: str) -> list[ConsentEntry]:
    own = identities(project).get(signer, {signer})
    return [entry for entry in project.consent_log.find() if entry.signer in own]


def identities(project: Tables) -> dict[str, set[str]]:
    """All the ids of each signer who was added more than once, under each of them."""
    return same_people(project.database.query("SELECT one, other FROM same_signers"))


def note_same(project: Tables, pairs: Iterable[tuple[str, str]]) -> None:
    with project.edit(undoable=False):
        for pair in pairs:
            project.database.query("INSERT OR IGNORE INTO same_signers VALUES (?, ?)", pair)


def append(project: Tables, signer: str, use: Use, answer: Answer, **dates: Any) -> None:
    """Add an answer in place of those that this copy knows of."""
    with project.edit(undoable=False):
        replaces = consents(project).of(signer, use).entries
        known = {key: value for key, value in dates.items() if value}
        project.consent_log.add(
            ConsentEntry(signer=signer, use=use, answer=answer, replaces=replaces, **known)
        )


def adopt(project: Tables, other: Tables) -> None:
    """Learn all that another copy knows of consent and of withdrawals."""
    with project.edit(undoable=False):
        known = {entry.id for entry in project.consent_log.find()}
        for entry in other.consent_log.find():
            if entry.id not in known:
                project.consent_log.add(entry)
        note_same(project, other.database.query("SELECT one, other FROM same_signers"))
        for mark in other.database.query("SELECT mark FROM withdrawn"):
            project.database.query("INSERT OR IGNORE INTO withdrawn VALUES (?)", mark)
