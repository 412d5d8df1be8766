"""An ordered map on threads, whose input may be slow to come and whose reader may leave.

`Executor.map` would wait for the end of its input, and its threads would hold up the exit.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Generic, TypeVar

from konigsberg.engine.stop import SearchStoppedError, Stop

Item = TypeVar("Item")
Result = TypeVar("Result")

_READ_AHEAD = 1024
_PATIENCE_SECONDS = 0.1  # On Windows an endless wait does not notice Ctrl-C.


class Batch(Generic[Item, Result]):
    def __init__(self, threads: int) -> None:
        self.abandoned = Stop()
        self._threads = threads
        self._unfinished: set[Future[Result]] = set()
        self._tasks: SimpleQueue[tuple[Item, Future[Result]] | None] = SimpleQueue()
        self._results: SimpleQueue[Future[Result] | None] = SimpleQueue()
        self._room = threading.Semaphore(_READ_AHEAD)

    @property
    def unfinished(self) -> int:
        return len(self._unfinished)

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        if self._threads == 1:
            yield from map(function, items)
            return
        try:
            threading.Thread(target=self._feed, args=[items], daemon=True).start()
            for _ in range(self._threads):
                threading.Thread(target=self._work, args=[function], daemon=True).start()
            while future := self._results.get():
                yield _result_of(future)
                self._room.release()
        finally:
            self.abandoned.set()
            self._room.release()
            for _ in range(self._threads):
                self._tasks.put(None)

    def _feed(self, items: Iterable[Item]) -> None:
        try:
            for item in items:
                self._room.acquire()
                if self.abandoned.is_set():
                    return
                future: Future[Result] = Future()
                self._unfinished.add(future)
                self._results.put(future)
                self._tasks.put((item, future))
        except Exception as error:  # The reader meets it in its turn, after the good items.
            failed: Future[Result] = Future()
            failed.set_exception(error)
            self._results.put(failed)
        self._results.put(None)

    def _work(self, function: Callable[[Item], Result]) -> None:
        while (task := self._tasks.get()) and not self.abandoned.is_set():
            item, future = task
            try:
                future.set_result(function(item))
            except SearchStoppedError as error:  # Its traceback would tie the batch into a cycle.
                future.set_exception(error.with_traceback(None))
            except Exception as error:
                future.set_exception(error)
            self._unfinished.discard(future)


def _result_of(future: Future[Result]) -> Result:
    while True:
        try:
            future.exception(_PATIENCE_SECONDS)
        except TimeoutError:
            continue
        return future.result()
