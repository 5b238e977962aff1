"""The side of a job that runs in the worker's process."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from sgstudio.messages import UserError

SECONDS_BETWEEN_REPORTS = 0.2
_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")

_reports: Connection | None = None
_job: tuple[int, int] | None = None
_last_report = 0.0


def prepare(reports: Connection | None = None) -> None:
    """Make this process a worker: one thread of arithmetic, and no life after its parent."""
    global _reports
    _reports = reports
    use_one_thread()
    # What a plugin prints must not get into a command's JSON.
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def use_one_thread() -> None:
    # Jobs are spread over the cores; one thread each also keeps results the same everywhere.
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    from threadpoolctl import threadpool_limits

    threadpool_limits(1)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def run(job: tuple[int, int], function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    global _job
    _job = job
    return call(function, arguments)


def call(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """Only our own error goes back: unpickling a plugin's would import it in the window."""
    try:
        return function(*arguments)
    except UserError as error:
        raise UserError(error.message) from None
    except BaseException as error:
        reason = f"{type(error).__name__}: {error}"
        raise UserError("The work failed: {reason}", reason=reason) from error


def report_progress(share: float) -> None:
    """Say how much of the current job is done. Outside a job it does nothing."""
    global _last_report
    now = time.monotonic()
    if _reports and _job and now - _last_report >= SECONDS_BETWEEN_REPORTS:
        _last_report = now
        _reports.send((*_job, share))
