"""The command line: a thin front. Commands import what they need late, so that it starts fast."""

import multiprocessing


def main() -> None:
    multiprocessing.freeze_support()
    from sgstudio.cli.root import sgstudio

    sgstudio(prog_name="sgstudio")
