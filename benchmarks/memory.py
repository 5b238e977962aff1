"""The memory of all the studio's processes while it records many takes, and then tracks them.

    python benchmarks/memory.py [TAKES]

One real clip, repeated, is played as the camera as fast as the booth takes it.
"""

import math
import os
import shutil
import sys
import tempfile
from pathlib import Path

import psutil
from booth import DATA, ROOT, record_page, wait

READINGS = 5


def megabytes() -> float:
    """Pages that processes share are counted once."""
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return sum(process.memory_full_info().pss for process in processes) / 2**20


def record(folder: Path, count: int) -> list[float]:
    from sgstudio.studio.playback.sources import FileSource
    from tests.recording.films import join

    FileSource.speed = math.inf
    film = folder.with_suffix(".mp4")
    # A few more, so that the booth is still at work for the last reading.
    join([DATA / "awkward" / "clean.mp4"] * (count + READINGS), film)
    readings = []
    with record_page(folder, count + READINGS) as page:
        page.view.use_file(film)
        wait(lambda: page.view.camera.is_ready)
        page.start()
        for due in range(count // READINGS, count + 1, count // READINGS):
            wait(lambda due=due: page.sitting.booth.done >= due)
            readings.append(megabytes())
        page.finish()
    return readings


def track(folder: Path) -> list[float]:
    from sgstudio.corpus import Project, media
    from sgstudio.jobs import Jobs, Progress
    from sgstudio.workflow.tracks import track_takes

    readings: list[float] = []

    def read(progress: Progress) -> None:
        if progress.share >= (len(readings) + 0.95) / READINGS:
            readings.append(megabytes())

    with Project.open(folder) as project, Jobs(read) as jobs:
        shutil.rmtree(project.path(media.CACHE))
        track_takes(project, jobs)
    return readings


if __name__ == "__main__":
    takes = int(sys.argv[1]) if sys.argv[1:] else 500
    sys.path.append(str(ROOT))
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=scratch)
        from PySide6.QtWidgets import QApplication

        from sgstudio.studio import app

        application = QApplication([])
        app.prepare()
        project_folder = Path(scratch) / "project"
        print(f"MB after each {takes // READINGS} takes")
        print("Recording:", *map(round, record(project_folder, takes)), flush=True)
        print("Tracking:", *map(round, track(project_folder)))
