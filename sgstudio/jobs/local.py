"""Worker processes on this computer."""

import multiprocessing
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from multiprocessing.context import SpawnContext
from multiprocessing.synchronize import RLock
from typing import Any

from pebble import ProcessPool

from sgstudio.jobs import worker


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Spawning(SpawnContext):
    """Keeps its locks. Pebble drops them before its workers, and one still starting would fail."""

    def __init__(self) -> None:
        self._locks: list[RLock] = []

    def RLock(self) -> RLock:
        self._locks.append(super().RLock())
        return self._locks[-1]


class LocalWorkers:
    """They start with the first job. One that crashes costs only its job, and is replaced."""

    def __init__(self, count: int | None) -> None:
        self._count = count or usable_cores()
        self._pool: ProcessPool | None = None
        self._reports, self._report_sender = multiprocessing.Pipe(duplex=False)

    def count(self) -> int:
        return self._count

    def start(
        self, job: tuple[int, int], function: Callable[..., Any], arguments: tuple[Any, ...]
    ) -> Future[Any]:
        if self._pool is None:
            self._pool = ProcessPool(
                self._count,
                initializer=worker.prepare,
                initargs=[self._report_sender],
                # Forking a process that runs Qt or holds the catalogue open is unsafe.
                context=_Spawning(),
            )
        return self._pool.schedule(worker.run, [job, function, arguments])

    def reports(self) -> Iterator[tuple[int, int, float]]:
        while self._reports.poll():
            yield self._reports.recv()

    def stop(self) -> None:
        if self._pool:
            self._pool.stop()
            self._pool.join()
            self._pool = None
