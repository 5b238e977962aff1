"""What the studio remembers about its user, outside any project."""

from pathlib import Path

import appdirs
from PySide6.QtCore import QSettings

APP_NAME = "sgstudio"
MAX_RECENT = 6


def store() -> QSettings:
    file = Path(appdirs.user_config_dir(APP_NAME, appauthor=False)) / "studio.ini"
    return QSettings(str(file), QSettings.Format.IniFormat)


def recall(key: str, default: str = "") -> str:
    return str(store().value(key, default))


def remember(key: str, value: str) -> None:
    store().setValue(key, value)


def recent_projects() -> list[Path]:
    return [Path(line) for line in recall("recent").splitlines()]


def note_recent(folder: Path) -> None:
    folders = dict.fromkeys([folder, *recent_projects()])
    remember("recent", "\n".join(map(str, list(folders)[:MAX_RECENT])))
