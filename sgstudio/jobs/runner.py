"""Spreading jobs over worker processes."""

import itertools
import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from functools import partial
from typing import Any, Protocol, Self, TypeVar

from sgstudio.jobs.cluster import ClusterWorkers
from sgstudio.jobs.local import LocalWorkers
from sgstudio.jobs.progress import Meter, Progress
from sgstudio.messages import Message, UserError

Result = TypeVar("Result")

POLL_SECONDS = 0.1
# Enough to keep every worker busy, while memory stays flat however many jobs there are.
QUEUED_PER_WORKER = 3

log = logging.getLogger(__name__)


class Cancelled(Exception):
    """The user stopped the work. What had been finished is kept."""


class Workers(Protocol):
    def count(self) -> int: ...

    def start(
        self, function: Callable[..., Any], values: tuple[Any, ...], hear: Callable[[float], None]
    ) -> Future[Any]:
        """`hear` may be given the job's share done, on any thread."""

    def stop(self) -> None: ...


class Jobs:
    """Worker processes for one piece of work. Only `cancel` may be called from another thread."""

    def __init__(
        self,
        on_progress: Callable[[Progress], None] | None = None,
        workers: int | None = None,
        scheduler: str | None = None,
    ) -> None:
        self._on_progress = on_progress
        self._workers: Workers = LocalWorkers(workers)
        self._cancelled = threading.Event()
        self.failures = 0
        """How many of its jobs have ended in an error."""
        self.portable = self
        """For jobs that read only `JobFile`s and write nothing: these go to the `scheduler`."""

        if scheduler:
            self.portable = Jobs(on_progress)
            self.portable._workers = ClusterWorkers(scheduler)
            self.portable._cancelled = self._cancelled

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._workers.stop()
        self.portable._workers.stop()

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

    def follow(self, stage: Message) -> Callable[[float], None]:
        """For one piece of work in this process, which calls the result with its share done."""
        meter = Meter(stage, [1.0])

        def advance(share: float) -> None:
            meter.advance(0, share)
            self.report(meter.progress())

        return advance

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
        meter = Meter(stage, weights or [1.0] * len(arguments))
        waiting = enumerate(arguments)
        running: dict[Future[Result], int] = {}
        shares: dict[int, float] = {}
        try:
            while arguments:
                self.report(meter.progress())
                room = self._workers.count() * QUEUED_PER_WORKER - len(running)
                for index, values in itertools.islice(waiting, max(room, 0)):
                    hear = partial(shares.__setitem__, index)
                    running[self._workers.start(function, values, hear)] = index
                if not running:
                    return
                ended, _ = wait(running, POLL_SECONDS, FIRST_COMPLETED)
                while shares:
                    meter.advance(*shares.popitem())
                for future in ended:
                    index = running.pop(future)
                    meter.advance(index, 1.0)
                    outcome = _outcome(future)
                    self.failures += isinstance(outcome, UserError)
                    yield index, outcome
        finally:
            if running:
                self.close()


def _outcome(future: Future[Result]) -> Result | UserError:
    try:
        return future.result()
    except UserError as error:
        return error
    except CancelledError:
        return UserError("The connection to the scheduler was lost. Try again.")
    except Exception as error:
        log.debug("A job failed", exc_info=True)
        return UserError("The work failed: {reason}", reason=f"{type(error).__name__}: {error}")
