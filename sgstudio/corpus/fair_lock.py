"""A lock that threads get in turn."""

import threading
from contextlib import nullcontext


class _Held(threading.local):
    depth = 0


class FairLock:
    """Re-entrant. With a plain lock, a thread that runs query after query starves the window's."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        # Whoever waits for the lock holds this, so its last owner cannot take it straight back.
        self._queue = threading.Lock()
        self._held = _Held()

    def __enter__(self) -> None:
        with nullcontext() if self._held.depth else self._queue:
            self._lock.acquire()
        self._held.depth += 1

    def __exit__(self, *_: object) -> None:
        self._held.depth -= 1
        self._lock.release()
