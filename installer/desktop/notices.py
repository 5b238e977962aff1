"""The licences of everything in the app, as one text file."""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from installer.desktop import contents

FILE = "LICENCES.txt"
TEXTS = Path(__file__).with_name("licences")
LICENCE_FILE = re.compile(r"(^|/)(licen[cs]e|copying|notice)[^/]*$|-info/licenses/", re.IGNORECASE)
RULE = "=" * 78


def write(target: Path, sources: Iterable[str | None]) -> None:
    """`sources` are the files that were collected: a distribution with none is not listed."""
    collected = {Path(source) for source in sources if source}
    included = [
        found
        for _, found in sorted(contents.required().items())
        if any(Path(str(found.locate_file(file))) in collected for file in found.files or ())
    ]
    sections = [
        (TEXTS / "preface.txt").read_text("utf-8"),
        *map(_section, included),
        _heading(f"Python {platform.python_version()}") + _pythons_licence(),
        *(_heading(file.name) + file.read_text("utf-8") for file in sorted(TEXTS.glob("*GPL*"))),
    ]
    target.write_text("\n\n".join(sections), "utf-8")


def _heading(title: str) -> str:
    return f"{RULE}\n{title}\n{RULE}\n"


def _section(found: metadata.Distribution) -> str:
    return _heading(f"{found.name} {found.version}") + "\n".join(_lines(found))


def _lines(found: metadata.Distribution) -> Iterator[str]:
    for field in ("License-Expression", "License", "Classifier", "Home-page", "Project-URL"):
        for value in found.metadata.get_all(field) or ():
            if field != "Classifier" or value.startswith("License"):
                yield f"{field}: {value}"
    for file in found.files or ():
        if LICENCE_FILE.search(file.as_posix()) and file.suffix not in (".py", ".pyc"):
            yield f"\n--- {file.as_posix()}\n"
            yield file.read_binary().decode(errors="replace")


def _pythons_licence() -> str:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return Path(folder, "LICENSE.txt").read_text("utf-8")
