"""Builds the desktop app and its installer: `python -m installer.desktop`. It is not shipped."""
