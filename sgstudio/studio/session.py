"""An open project, and the work that runs on it away from the window's thread."""

import errno
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from sgstudio.corpus import Project
from sgstudio.messages import UserError
from sgstudio.storage import disk_full
from sgstudio.studio.i18n import say, tr
from sgstudio.studio.ui.widgets import Tone

if TYPE_CHECKING:
    from sgstudio.jobs import Jobs, Progress

Result = TypeVar("Result")

# An import saves many times a second; pages need not hear of each.
BUSY_CHANGE_MS = 500
PROGRESS_MS = 100


def explained(error: UserError | OSError) -> str:
    if isinstance(error, UserError):
        return say(error.message)
    if error.errno == errno.ENOSPC:
        return say(disk_full().message)
    return tr(
        "{file} could not be used ({reason}). Check that its drive is connected and that you "
        "may use it.",
        file=error.filename or tr("A file"),
        reason=error.strerror or error,
    )


@dataclass(frozen=True)
class _Work:
    title: str
    work: Callable[["Jobs"], Any]
    done: Callable[[Any], object] | None
    failed: Callable[[str], object] | None


class Session(QObject):
    """Its signals and callbacks all arrive on the window's thread."""

    changed = Signal(object)
    """The frozenset of tables that were saved to, by any thread."""

    busy_changed = Signal(bool)
    progressed = Signal(object)
    noticed = Signal(str, str)
    page_wanted = Signal(str, object)
    _posted = Signal(object)

    def __init__(self, project: Project) -> None:
        super().__init__()
        self.project = project
        self._closed = False
        self._tables: set[str] = set()
        self._queue: deque[_Work] = deque()
        self._jobs: Jobs | None = None
        self._progress: Progress | None = None
        self._reads: dict[object, Future[Any]] = {}
        self._worker = ThreadPoolExecutor(1, "work")
        self._reader = ThreadPoolExecutor(1, "read")
        self._change_timer = QTimer(self, singleShot=True)
        self._change_timer.timeout.connect(self._announce)
        self._progress_timer = QTimer(self, interval=PROGRESS_MS)
        self._progress_timer.timeout.connect(self._pass_on_progress)
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        project.subscribe(lambda tables: self._posted.emit(partial(self._note_change, tables)))

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def work_title(self) -> str:
        return self._queue[0].title if self._queue else ""

    @property
    def settled(self) -> bool:
        """Whether nothing is running, being read, or about to be announced."""
        return not (self.busy or self._reads or self._change_timer.isActive())

    def go(self, page: str, **target: Any) -> None:
        """Open a page, and pass `target` (such as `exhibit=id`) to its `reveal`."""
        self.page_wanted.emit(page, target)

    def notify(self, text: str, tone: Tone = "success") -> None:
        """Say something in the bar under the page. Warnings and errors stay until dismissed."""
        self.noticed.emit(text, tone)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show a failure that the user can act on, and go on after the `with`."""
        try:
            yield
        except (UserError, OSError) as error:
            self.notify(explained(error), "danger")

    def run(
        self,
        title: str,
        work: Callable[["Jobs"], Result],
        done: Callable[[Result], object] | None = None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Do long work after any that is running, with progress and Cancel.

        An error's sentence goes to `failed`, or else to the notice bar.
        """
        self._queue.append(_Work(title, work, done, failed))
        if len(self._queue) == 1:
            self._start()

    def cancel(self) -> None:
        if self._jobs:
            self._jobs.cancel()

    def read(
        self,
        owner: QObject,
        query: Callable[[], Result],
        done: Callable[[Result], object],
        key: str = "",
    ) -> None:
        """Run a light query in a thread. A newer read with the same owner and key replaces it."""
        if self._closed:
            return
        place = (id(owner), key)
        older = self._reads.get(place)
        future = self._reads[place] = self._reader.submit(query)
        if older:
            older.cancel()

        def deliver() -> None:
            if self._reads.get(place) is future:
                del self._reads[place]
                if isValid(owner):
                    with self.reporting():
                        done(future.result())

        future.add_done_callback(lambda _: self._posted.emit(deliver))

    def close(self) -> None:
        """Stop the work, wait for it, and close the project."""
        self._closed = True
        self._change_timer.stop()
        self._progress_timer.stop()
        self.cancel()
        self._worker.shutdown()
        self._reader.shutdown(cancel_futures=True)
        self.project.database.listeners.clear()
        self.project.close()

    def _call(self, function: Callable[[], object]) -> None:
        if not self._closed:
            function()

    def _note_change(self, tables: frozenset[str]) -> None:
        self._tables |= tables
        if not self._change_timer.isActive():
            self._change_timer.start(BUSY_CHANGE_MS if self.busy else 0)

    def _announce(self) -> None:
        self._change_timer.stop()
        tables, self._tables = frozenset(self._tables), set()
        self.changed.emit(tables)

    def _start(self) -> None:
        from sgstudio.jobs import Jobs

        work = self._queue[0].work
        jobs = self._jobs = Jobs(self._note_progress)
        self._progress = None

        def perform() -> Any:
            with jobs:
                return work(jobs)

        future = self._worker.submit(perform)
        future.add_done_callback(lambda _: self._posted.emit(partial(self._finish, future)))
        self._progress_timer.start()
        self.busy_changed.emit(True)

    def _note_progress(self, progress: "Progress") -> None:
        self._progress = progress

    def _pass_on_progress(self) -> None:
        if self._progress:
            self.progressed.emit(self._progress)

    def _finish(self, future: Future[Any]) -> None:
        from sgstudio.jobs import Cancelled

        ended = self._queue.popleft()
        self._jobs = None
        self._progress_timer.stop()
        if self._queue:
            self._start()
        else:
            self.busy_changed.emit(False)
        if self._change_timer.isActive():
            self._announce()
        try:
            result = future.result()
        except Cancelled:
            self.notify(tr("Stopped. What was finished is kept."), "neutral")
        except (UserError, OSError) as error:
            (ended.failed or partial(self.notify, tone="danger"))(explained(error))
        else:
            if ended.done:
                with self.reporting():
                    ended.done(result)
