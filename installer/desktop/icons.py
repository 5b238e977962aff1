"""The icon in each system's format."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

SIDE = 1024


def write(svg: Path, folder: Path) -> None:
    reader = QImageReader(str(svg))
    reader.setScaledSize(QSize(SIDE, SIDE))
    reader.read().save(str(folder / "icon.png"))
    with Image.open(folder / "icon.png") as picture:
        for suffix in ("ico", "icns"):
            picture.save(folder / f"icon.{suffix}")
