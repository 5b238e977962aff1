"""Material Design icons, drawn from the font that the qtawesome package carries.

That package is not imported: it loads every Qt class and twelve fonts, which doubles the time
that the window takes to open.
"""

import json
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QIconEngine, QPainter, QPixmap

FONT_FILES = "materialdesignicons6-webfont-*"


@cache
def _font() -> tuple[str, dict[str, str]]:
    """Its family, and each icon's code point in hexadecimal."""
    package = find_spec("qtawesome")
    assert package and package.origin
    files = {file.suffix: file for file in Path(package.origin).with_name("fonts").glob(FONT_FILES)}
    font_id = QFontDatabase.addApplicationFont(str(files[".ttf"]))
    return QFontDatabase.applicationFontFamilies(font_id)[0], json.loads(
        files[".json"].read_bytes()
    )


@lru_cache(maxsize=1024)
def _drawn(letter: str, width: int, side: int, rgba: int) -> QPixmap:
    """Any width beyond `side` is left empty, as a gap before a button's text."""
    font = QFont(_font()[0])
    font.setPixelSize(side)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(
        QFont.StyleStrategy.NoFontMerging | QFont.StyleStrategy.NoSubpixelAntialias
    )
    pixmap = QPixmap(width, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setFont(font)
        painter.setPen(QColor.fromRgba(rgba))
        painter.drawText(QRect(0, 0, side, side), Qt.AlignmentFlag.AlignCenter, letter)
    return pixmap


class FontIcon(QIconEngine):
    def __init__(self, name: str, colour: QColor, disabled: QColor) -> None:
        """The colours are read at each painting, so a change to them shows."""
        super().__init__()
        self._name, self._colour, self._disabled = name, colour, disabled
        self._letter = chr(int(_font()[1][name], 16))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        colour = self._disabled if mode == QIcon.Mode.Disabled else self._colour
        width, height = max(size.width(), 1), max(size.height(), 1)
        return _drawn(self._letter, width, min(width, height), colour.rgba())

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        square = QRect(0, 0, *[min(rect.width(), rect.height())] * 2)
        square.moveCenter(rect.center())
        ratio = painter.device().devicePixelRatioF()
        painter.drawPixmap(square, self.pixmap(square.size() * ratio, mode, state))

    def clone(self) -> "FontIcon":
        return FontIcon(self._name, self._colour, self._disabled)
