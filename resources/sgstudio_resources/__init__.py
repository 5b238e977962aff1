"""Files that ship with the program: icons, theme, translations, networks and sample text."""

from pathlib import Path

FOLDER = Path(__file__).parent
