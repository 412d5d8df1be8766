"""The store, used from an event loop. Changes that wait for the disk together share one commit."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from konigsberg.online.clock import ServerTime
from konigsberg.online.errors import StoreError
from konigsberg.online.rows import Row, to_row
from konigsberg.online.store import Store
from konigsberg.online.table import Table
from konigsberg.online.tasks import result_of

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")
_log = logging.getLogger(__name__)


class Writer:
    def __init__(self, store: Store, time: ServerTime) -> None:
        self._store, self._time = store, time
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._disk = asyncio.Lock()
        self._batch: tuple[list[Row], asyncio.Task[None]] | None = None
        self._failing = False

    async def run(self, job: Callable[[*_Arguments], _Result], *arguments: *_Arguments) -> _Result:
        """Call one of the store's methods, on the store's thread."""
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job, *arguments)
        except StoreError as error:
            if not self._failing:
                _log.error("%s", error)
            self._failing = True
            # The cause names a path on the server, which is for the host's eyes only.
            raise StoreError(
                "the server cannot use its disk, which may be full, so nothing was changed"
            ) from error

    async def save(self, *tables: Table) -> None:
        """Return once the tables, and the server's time, are on disk."""
        rows = [to_row(table) for table in tables]
        if self._batch is None:
            self._batch = [], asyncio.create_task(self._commit())
        waiting, commit = self._batch
        waiting += rows
        await result_of(commit)

    def close(self) -> None:
        self._thread.shutdown()

    async def _commit(self) -> None:
        async with self._disk:
            assert self._batch
            rows, self._batch = self._batch[0], None
            await self.run(self._store.save, rows, self._time.now())
            self._failing = False
            self._time.confirm()
