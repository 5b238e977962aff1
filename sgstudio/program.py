"""Starting this program again, whether Python runs it or it is the installed app."""

import subprocess
import sys

NO_WINDOW: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
"""Popen's `creationflags`, without which Windows opens a console for the child."""


def own_command(*arguments: str) -> list[str]:
    # -P: the working folder may be a project, and nothing in a project is ever imported.
    python = [] if getattr(sys, "frozen", False) else ["-P", "-m", "sgstudio"]
    return [sys.executable, *python, *arguments]
