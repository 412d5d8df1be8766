"""An ordered map on threads, whose input may be slow to come and whose reader may leave.

`Executor.map` would wait for the end of its input, and its threads would hold up the exit.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from queue import SimpleQueue
from typing import Generic, TypeVar

from konigsberg.engine.pending import Pending
from konigsberg.engine.stop import Stop

Item = TypeVar("Item")
Result = TypeVar("Result")

_READ_AHEAD = 1024


class Batch(Generic[Item, Result]):
    def __init__(self, threads: int) -> None:
        self.abandoned = Stop()
        self._threads = threads
        self._unfinished: set[Pending[Result]] = set()
        self._tasks: SimpleQueue[tuple[Item, Pending[Result]] | None] = SimpleQueue()
        self._results: SimpleQueue[Pending[Result] | None] = SimpleQueue()
        self._room = threading.Semaphore(_READ_AHEAD)
        self._failure: Exception | None = None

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
            while pending := self._results.get():
                yield pending.result()
                self._room.release()
            if self._failure:
                raise self._failure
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
                pending: Pending[Result] = Pending()
                self._unfinished.add(pending)
                self._results.put(pending)
                self._tasks.put((item, pending))
        except Exception as error:  # The reader meets it in its turn, after the good items.
            self._failure = error
        self._results.put(None)

    def _work(self, function: Callable[[Item], Result]) -> None:
        while (task := self._tasks.get()) and not self.abandoned.is_set():
            item, pending = task
            pending.settle(function, item)
            self._unfinished.discard(pending)
