"""The pages' reads, the server's routes and `collect`, in a small museum and in a large one.

    python -m benchmarks.features [--keep FOLDER]

The folder can be that of scale.py. Times are CPU time; a route's is the server's, for each call.
The bundle is for browsing only, so no time here is a recogniser's.
"""

import argparse
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.corpora import generate
from benchmarks.scale import SGSTUDIO, SIZES, cost
from sgstudio.actions.exhibits import update_exhibits
from sgstudio.actions.exporting import export
from sgstudio.actions.gallery import gallery_key, set_gallery
from sgstudio.corpus import Project, inbox
from sgstudio.corpus.project import CATALOGUE
from sgstudio.corpus.records import BROWSE
from sgstudio.jobs import Jobs
from sgstudio.remote.gallery import hash_of
from sgstudio.remote.items import GivenMovement
from sgstudio.sample.signing import self_test_track
from sgstudio.server.limits import ServerLimits
from sgstudio.server.sealed_store import SealedStore
from sgstudio.status.dashboard import dashboard
from tests.server.harness import TOKEN, Running

MOVEMENTS_AN_EXHIBIT = 10
# The system counts another process's time in hundredths of a second.
LEAST_SECONDS = 0.3
READS = 3
ROUTES = ("museum", "exhibit?number=1", "exhibits", "staff/status", "staff/counts")
Rows = Iterator[tuple[str, float]]


def quickest(work: Callable[[], object]) -> float:
    def once() -> float:
        started = time.process_time()
        work()
        return time.process_time() - started

    return min(once() for _ in range(READS))


def routes(server: Running) -> Rows:
    for route in ROUTES:
        started, calls = server.cpu_seconds(), 0
        while (spent := server.cpu_seconds() - started) < LEAST_SECONDS:
            headers = {"Authorization": f"Bearer {TOKEN}"}
            server.http.get(f"/api/v1/{route}", headers=headers).raise_for_status()
            calls += 1
        yield f"`GET /api/v1/{route}`", spent / calls


def share_movements(project: Project, server: Running) -> None:
    sealed = SealedStore(server.state / "inbox", ServerLimits(1, spare_bytes=0))
    track, key = self_test_track(), gallery_key(project)
    for exhibit in project.exhibits.find():
        for number, answer in enumerate(project.answers.find(exhibit=exhibit.id)):
            if number < MOVEMENTS_AN_EXHIBIT:
                named = {"exhibit": exhibit.id, "question": answer.question}
                given = GivenMovement(code_hash=hash_of(answer.id), wording="Yes", **named)
                own = replace(track, points=track.points + hash(answer.id) % 10_000 / 1000)
                sealed.add(project.settings.id, key, given, own.to_bytes())
    sealed.close()


def measure(original: Path, scratch: Path) -> Rows:
    """On a copy of the catalogue alone, since nothing here reads a take's file."""
    (folder := scratch / "project").mkdir(parents=True)
    shutil.copy(original / CATALOGUE, folder)
    with Project.open(folder) as project, Jobs() as jobs:
        update_exhibits(project, [e.id for e in project.exhibits.find()], recogniser=BROWSE)
        set_gallery(project, True)
        bundle = export(project, jobs, scratch / "museum.sgbundle").bundle
        yield "Home's read", quickest(lambda: dashboard(project))
    (token := scratch / "token").write_text(TOKEN)
    with Running(bundle, scratch / "server", token=TOKEN) as server:
        yield from routes(server)
        with Project.open(folder) as project:
            share_movements(project, server)
        collect = [*SGSTUDIO, "collect", folder, "--server", server.address, "--token-file", token]
        before = server.cpu_seconds()
        yield "`collect`, ten movements for each exhibit", cost(collect).cpu
        yield "The server's part in that", server.cpu_seconds() - before
        yield "`collect`, with nothing new", cost(collect).cpu
    with Project.read(folder) as project:
        assert inbox.count(project) == MOVEMENTS_AN_EXHIBIT * project.exhibits.count()
        yield "Home's read, with those movements waiting", quickest(lambda: dashboard(project))
    for command in ("status", "inbox list"):
        yield f"`{command}`, with them", cost([*SGSTUDIO, *command.split(), folder]).cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder for the corpora, to use them again")
    with tempfile.TemporaryDirectory() as scratch:
        root, found = parser.parse_args().keep or Path(scratch), []
        for index, size in enumerate(SIZES.values()):
            if not (project := root / str(index) / "project").exists():
                generate(project, Jobs(), *size)
            found.append(dict(measure(project, Path(scratch, f"work-{index}"))))
    print("| Work | Milliseconds, 1× | 10× | Ratio |\n|---|---|---|---|")
    for name, small in found[0].items():
        large = found[1][name]
        print(f"| {name} | {small * 1000:,.1f} | {large * 1000:,.1f} | {large / small:.1f}× |")


if __name__ == "__main__":
    main()
