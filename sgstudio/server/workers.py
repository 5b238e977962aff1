"""Worker processes that run one job at a time, so that a crash has exactly one owner.

`jobs` is for batches. Here a visitor's frames must all reach the same process, and a process that
dies while idle must harm nobody.
"""

import asyncio
import logging
import multiprocessing
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http import HTTPStatus
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from sgstudio.jobs.worker import prepare
from sgstudio.messages import Message, UserError
from sgstudio.server.limits import Refusal

Result = TypeVar("Result")

log = logging.getLogger(__name__)


class WorkerFailed(Refusal):
    def __init__(self) -> None:
        super().__init__(
            HTTPStatus.SERVICE_UNAVAILABLE,
            Message("The work on this stopped unexpectedly, or took too long. Try again."),
        )


class Worker:
    """Its process starts with the first job, and again after a crash."""

    def __init__(self, name: str, seconds: float) -> None:
        self._name, self._seconds = name, seconds
        self._thread = ThreadPoolExecutor(1, name)
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False
        self.users = 0

    async def call(
        self, function: Callable[..., Result], *arguments: Any, seconds: float | None = None
    ) -> Result:
        """The job's result. It raises the job's `UserError`, or `WorkerFailed`."""
        return await asyncio.wrap_future(self.submit(function, *arguments, seconds=seconds))

    def submit(
        self, function: Callable[..., Result], *arguments: Any, seconds: float | None = None
    ) -> Future[Result]:
        return self._thread.submit(self._exchange, function, arguments, seconds or self._seconds)

    def close(self) -> None:
        self._closed = True
        if running := self._running:
            running[0].kill()
        self._thread.shutdown(cancel_futures=True)
        self._end_process()

    def _exchange(self, function: Callable[..., Any], arguments: Any, seconds: float) -> Any:
        try:
            pipe = self._pipe()
            pipe.send((function, arguments))
            if not pipe.poll(seconds):
                raise TimeoutError
            outcome = pipe.recv()
        except (EOFError, OSError) as error:
            if not self._closed:
                log.warning("A %s worker was lost (%s).", self._name, type(error).__name__)
            self._end_process()
            raise WorkerFailed from None
        if isinstance(outcome, Exception):
            if not isinstance(outcome, UserError):
                log.error("A %s job failed:\n%s", self._name, outcome)
                raise WorkerFailed
            raise outcome
        return outcome

    def _pipe(self) -> Connection:
        if self._running and self._running[0].is_alive():
            return self._running[1]
        self._end_process()
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.get_context("spawn").Process(
            target=_work, args=[theirs], name=self._name, daemon=True
        )
        with theirs:
            process.start()
        self._running = process, ours
        if self._closed:
            raise EOFError
        return ours

    def _end_process(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()


def _work(pipe: Connection) -> None:
    prepare()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(*pipe.recv()))


def _outcome(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    try:
        return function(*arguments)
    except UserError as error:
        return UserError(error.message)
    except ImportError as error:
        return RuntimeError(f"ImportError: {error}")
    except Exception as error:
        # Only the kind and the place are passed on: the error's text might quote landmarks.
        return RuntimeError(
            "".join([*traceback.format_tb(error.__traceback__), type(error).__name__])
        )


class Pool:
    def __init__(self, name: str, size: int, seconds: float) -> None:
        self._workers = [Worker(name, seconds) for _ in range(size)]
        self._free = asyncio.Semaphore(size)

    async def call(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """Run a job on the first worker to be free."""
        async with self._free:
            with self.least_busy() as worker:
                return await worker.call(function, *arguments)

    async def call_each(
        self, function: Callable[..., Any], *arguments: Any, seconds: float | None = None
    ) -> None:
        await asyncio.gather(
            *(worker.call(function, *arguments, seconds=seconds) for worker in self._workers)
        )

    @contextmanager
    def least_busy(self) -> Iterator[Worker]:
        worker = min(self._workers, key=lambda worker: worker.users)
        worker.users += 1
        try:
            yield worker
        finally:
            worker.users -= 1

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
