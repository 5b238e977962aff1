"""Spreading jobs over worker processes."""

import itertools
import logging
import multiprocessing
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any, Self, TypeVar

from pebble import ProcessExpired, ProcessPool

from sgstudio.jobs import worker
from sgstudio.jobs.progress import Meter, Progress
from sgstudio.messages import Message, UserError

Result = TypeVar("Result")

POLL_SECONDS = 0.1
# Enough to keep every worker busy, while memory stays flat however many jobs there are.
QUEUED_PER_WORKER = 3

log = logging.getLogger(__name__)


class Cancelled(Exception):
    """The user stopped the work. What had been finished is kept."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Jobs:
    """Worker processes for one piece of work. Only `cancel` may be called from another thread."""

    def __init__(
        self, on_progress: Callable[[Progress], None] | None = None, workers: int | None = None
    ) -> None:
        self._on_progress = on_progress
        self._workers = workers or usable_cores()
        self._cancelled = threading.Event()
        self._pool: ProcessPool | None = None
        self._stages = itertools.count()
        self._reports, self._report_sender = multiprocessing.Pipe(duplex=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._pool:
            self._pool.stop()
            self._pool.join()
            self._pool = None

    def cancel(self) -> None:
        self._cancelled.set()

    def report(self, progress: Progress) -> None:
        """Pass on progress, and raise `Cancelled` if the user has asked to stop."""
        if self._cancelled.is_set():
            raise Cancelled
        if self._on_progress:
            self._on_progress(progress)

    def each(self, stage: Message, items: Sequence[Result]) -> Iterator[Result]:
        """Go through light work in this process, with the same progress and cancel."""
        meter = Meter(stage, [1.0] * len(items))
        for index, item in enumerate(items):
            self.report(meter.progress())
            yield item
            meter.advance(index, 1.0)

    def call(self, stage: Message, function: Callable[..., Result], *arguments: Any) -> Result:
        """Run one job and return its result, or raise its `UserError`."""
        [(_, result)] = self.map(stage, function, [arguments])
        if isinstance(result, UserError):
            raise result
        return result

    def map(
        self,
        stage: Message,
        function: Callable[..., Result],
        arguments: Sequence[tuple[Any, ...]],
        weights: Sequence[float] | None = None,
    ) -> Iterator[tuple[int, Result | UserError]]:
        """Yield each job's index and result as it ends. One that fails yields its error."""
        stage_number = next(self._stages)
        meter = Meter(stage, weights or [1.0] * len(arguments))
        waiting = enumerate(arguments)
        running: dict[Future[Result], int] = {}
        try:
            while arguments:
                self.report(meter.progress())
                room = self._workers * QUEUED_PER_WORKER - len(running)
                for index, values in itertools.islice(waiting, room):
                    running[self._start((stage_number, index), function, values)] = index
                if not running:
                    return
                ended, _ = wait(running, POLL_SECONDS, FIRST_COMPLETED)
                while self._reports.poll():
                    number, index, share = self._reports.recv()
                    if number == stage_number:
                        meter.advance(index, share)
                for future in ended:
                    index = running.pop(future)
                    meter.advance(index, 1.0)
                    yield index, _outcome(future)
        finally:
            if running:
                self.close()

    def _start(
        self, job: tuple[int, int], function: Callable[..., Result], arguments: tuple[Any, ...]
    ) -> Future[Result]:
        if self._pool is None:
            self._pool = ProcessPool(
                self._workers,
                initializer=worker.prepare,
                initargs=[self._report_sender],
                # Forking a process that runs Qt or holds the catalogue open is unsafe.
                context=multiprocessing.get_context("spawn"),
            )
        return self._pool.schedule(worker.run, [job, function, arguments])


def _outcome(future: Future[Result]) -> Result | UserError:
    try:
        return future.result()
    except UserError as error:
        return error
    except ProcessExpired:
        return UserError("The work stopped unexpectedly: its process crashed or ran out of memory.")
    except Exception as error:
        log.debug("A job failed", exc_info=True)
        return UserError("The work failed: {reason}", reason=f"{type(error).__name__}: {error}")
