"""The installed app's first lines."""

import os
import sys

from sgstudio.cli import main

if __name__ == "__main__":
    # A program that Windows starts without a console has no streams, and neither do its workers.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    main()
