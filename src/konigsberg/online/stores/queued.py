"""A store, used from an event loop. Calls that wait together share one query or one commit."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar, TypeVarTuple

from konigsberg.online.clock import ServerTime
from konigsberg.online.errors import DatabaseAwayError, StoreError
from konigsberg.online.links import Link
from konigsberg.online.live import Presence
from konigsberg.online.stores.base import Change, GameStore
from konigsberg.online.stores.rows import Row

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")
_log = logging.getLogger(__name__)


class Batched(Generic[_Item, _Result]):
    """Does one batch at a time. Items that come meanwhile make up the next.

    While they come that fast, it waits `gathering` seconds for more after each batch.
    """

    def __init__(
        self, work: Callable[[list[_Item]], Awaitable[list[_Result]]], gathering: float = 0
    ) -> None:
        self._work, self._gathering = work, gathering
        self._waiting: list[tuple[_Item, asyncio.Future[_Result]]] = []
        self._worker: asyncio.Task[None] | None = None

    def __call__(self, item: _Item) -> asyncio.Future[_Result]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((item, answer))
        self._worker = self._worker or asyncio.create_task(self._run())
        return answer

    async def _run(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                results = await self._work([item for item, _ in batch])
                for (_, answer), result in zip(batch, results, strict=True):
                    if not answer.cancelled():
                        answer.set_result(result)
            except Exception as error:
                for _, answer in batch:
                    if not answer.done():
                        answer.set_exception(error)
            if self._waiting or len(batch) > 1:
                await asyncio.sleep(self._gathering)
        self._worker = None


class QueuedStore:
    PATIENCE = 5.0  # Seconds to wait for a shared database that neither answers nor refuses.

    def __init__(self, store: GameStore, time: ServerTime, on_fault: Callable[[], None]) -> None:
        self._store, self._on_fault = store, on_fault
        self._threads = ThreadPoolExecutor(store.threads, thread_name_prefix="store")
        self._failing = False
        self.save = Batched[Change, bool](
            lambda changes: self.run(store.save, changes, time.now()), store.gathering
        )
        self.load = Batched[str, Row | None](lambda keys: self.run(store.load, keys))
        self.presence = Batched[str, Presence](lambda keys: self.run(store.presence, keys))
        self.link = Batched[str, Link | None](lambda keys: self.run(store.links, keys))

    async def run(self, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        """Call one of the store's methods, on one of the store's threads."""
        answer = asyncio.get_running_loop().run_in_executor(self._threads, job, *arguments)
        try:
            async with asyncio.timeout(self.PATIENCE if self._store.shared else None):
                result = await answer
        except (StoreError, TimeoutError) as error:
            if not self._failing:
                _log.error("error: %s", str(error) or "the database does not answer")
            self._failing = True
            self._on_fault()
            # The cause names a path or an address, which is for the host's eyes only.
            raise self._refusal() from error
        # A full disk can still be read, so only a save shows that it has room again.
        if self._failing and (self._store.shared or job.__name__ == "save"):
            self._failing = False
            _log.warning("games can be saved again")
        return result

    def _refusal(self) -> StoreError:
        if self._store.shared:
            return DatabaseAwayError(
                "the server cannot reach its database, and the clocks stand until it can: "
                "send this again in a moment"
            )
        return StoreError(
            "the server cannot use its disk, which may be full, so nothing was changed"
        )

    def close(self) -> None:
        self._threads.shutdown(wait=not self._store.shared, cancel_futures=True)
