"""Workers on this machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

from konigsberg.cores import core_count
from konigsberg.jobs.job import JobsError

_MOST_ON_WINDOWS = 61
_DIED = "a worker process died, perhaps for lack of memory: run this again with fewer workers"


class LocalPool:
    def __init__(self, workers: int | None) -> None:
        self._size = workers or core_count()
        if sys.platform == "win32":
            self._size = min(self._size, _MOST_ON_WINDOWS)
        # Forking is unsafe once there are threads, and some systems lack it.
        context = multiprocessing.get_context("spawn")
        self._their_end, self._lifeline = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(self._size, context, _start, (self._their_end,))

    def submit(self, function: Callable[..., str], *arguments: Any) -> Future[str]:
        try:
            with _interrupts_held():
                return self._executor.submit(function, *arguments)
        except BrokenExecutor:
            raise JobsError(_DIED) from None

    def result(self, future: Future[str]) -> str:
        try:
            return future.result()
        except BrokenExecutor:
            raise JobsError(_DIED) from None

    def workers(self) -> int:
        return self._size

    def close(self) -> None:
        self._lifeline.close()
        self._executor.shutdown()
        self._their_end.close()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that starts in here inherits the hold, so Ctrl-C cannot break into its imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, args=(lifeline,), daemon=True).start()


def _leave_with_parent(lifeline: Any) -> None:
    """The pipe closes when the parent is done, interrupted or killed. No job outlives that."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
