"""Dated copies of the catalogue, inside the folder of a project or of its backup.

The date in a name is for people. Clocks go wrong, so each copy also has a serial number, in the
field of its header that SQLite leaves to applications.
"""

from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from sgstudio.corpus import pages, soundness
from sgstudio.corpus.database import DamagedCatalogue, Database, damaged
from sgstudio.messages import UserError
from sgstudio.storage import atomic_path, remove

FOLDER = "backups"
DAYS_KEPT = 10


def copy_catalogue(
    database: Database, target: Path, serial: int = 0, last: Path | None = None
) -> None:
    """It is the copy that is verified, before it replaces anything.

    What it shares with the `last` one was verified then.
    """
    with atomic_path(target) as file, closing(Database(file)) as copy:
        file.touch()
        database.copy_to(copy)
        if not ((last and soundness.is_sound_beside(file, last)) or soundness.is_sound(copy)):
            raise damaged()
        copy.query(f"PRAGMA application_id = {serial}")
        copy.close()
        # That of the file being replaced would be played into the new one.
        remove(target.with_name(f"{target.name}-journal"))


def take(
    database: Database, folder: Path, occasion: str = "daily", day: date | None = None
) -> None:
    earlier = newest_first(folder)
    target = _file(folder, occasion, day or date.today())
    copy_catalogue(database, target, max([0, *map(_serial, earlier[:1])]) + 1, *earlier[:1])
    if occasion == "daily":
        others = [file for file in earlier if file != target and file.match("*-daily.sqlite")]
        for old in others[DAYS_KEPT - 1 :]:
            remove(old)


def take_if_possible(database: Database, folder: Path) -> None:
    # A full disk must not keep anyone from opening or closing their project.
    with suppress(UserError, OSError):
        take(database, folder)


def take_if_due(database: Database, folder: Path) -> None:
    if not _file(folder, "daily", date.today()).exists():
        take_if_possible(database, folder)


def newest_first(folder: Path) -> list[Path]:
    def order(file: Path) -> tuple[int, bool, str]:
        # Format 1 numbered none. One of those that is dated ahead was made by a wrong clock.
        has_come = file.name[:10] <= date.today().isoformat()
        return _serial(file), has_come, file.name

    return sorted((folder / FOLDER).glob("[0-9]*.sqlite"), key=order, reverse=True)


def is_known_sound(catalogue: Path) -> bool:
    """By the last copy, which was verified. Comparing is far quicker than verifying."""
    for last in newest_first(catalogue.parent)[:1]:
        is_same = next(pages.differences(catalogue, last), None) is None
        return is_same or soundness.is_sound_beside(catalogue, last)
    return False


def _serial(file: Path) -> int:
    try:
        with closing(Database(file)) as database:
            return database.query("PRAGMA application_id")[0][0]
    except DamagedCatalogue:
        return -1


def _file(folder: Path, occasion: str, day: date) -> Path:
    return folder / FOLDER / f"{day.isoformat()}-{occasion}.sqlite"
