"""A few threads, and the rule for whose turn it is to use one."""

import asyncio
import os
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple, TypeVar

from konigsberg.engine import Stop

T = TypeVar("T")


class _Turn(NamedTuple):
    client: str
    rank: int
    granted: asyncio.Event


class Lane:
    """Runs `size` pieces of work at once, and `per_client` for one client.

    A free thread goes to the waiting client who holds the fewest, and then to the lowest rank.
    """

    def __init__(self, size: int, per_client: int) -> None:
        self._size, self._per_client = size, per_client
        self._threads = ThreadPoolExecutor(size, "search", _give_way)
        self._waiting: list[_Turn] = []
        self._running: list[_Turn] = []

    def has_room(self, client: str) -> bool:
        return len(self._running) < self._size and self._held_by(client) < self._per_client

    async def run(
        self, client: str, work: Callable[[Stop], T], rank: int = 0, seconds: float | None = None
    ) -> T:
        """The work is stopped if this is cancelled, or with TimeoutError after running so long."""
        turn, stop = _Turn(client, rank, asyncio.Event()), Stop()
        self._waiting.append(turn)
        self._admit()
        try:
            await turn.granted.wait()
            async with asyncio.timeout(seconds):
                return await asyncio.wrap_future(self._threads.submit(_perform, work, stop))
        finally:
            stop.set()
            (self._running if turn.granted.is_set() else self._waiting).remove(turn)
            self._admit()

    def close(self) -> None:
        self._threads.shutdown(wait=False)

    def _admit(self) -> None:
        while ready := [turn for turn in self._waiting if self.has_room(turn.client)]:
            turn = min(ready, key=lambda turn: (self._held_by(turn.client), turn.rank))
            self._waiting.remove(turn)
            self._running.append(turn)
            turn.granted.set()

    def _held_by(self, client: str) -> int:
        return sum(turn.client == client for turn in self._running)


def _perform(work: Callable[[Stop], T], stop: Stop) -> T:
    try:
        return work(stop)
    except Exception as error:
        # Its frames and the error refer to each other, and the server seldom collects such cycles.
        traceback.clear_frames(error.__traceback__)
        raise


def _give_way() -> None:
    """Let online moves go first. Only Linux has a niceness for each thread; new ones inherit it.

    All lanes get the same: a thread that others starved would keep the interpreter's lock.
    """
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)
