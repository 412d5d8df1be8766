"""Workers behind a Dask scheduler, which gives a lost worker's jobs to another."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import Any

from konigsberg.jobs.job import JobsError

CONNECT_SECONDS = 5


class ClusterPool:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise JobsError(
                'a scheduler needs the extra "dask": in the project\'s folder, '
                'run pip install ".[dask]"'
            ) from None
        self._dask: Any = distributed
        self._address = address
        self._silence = _silence_dask()
        try:
            if not address.strip():  # Dask would start a cluster of its own.
                raise ValueError("the address is empty")
            with ThreadPoolExecutor(1) as thread:  # This thread may have an event loop already.
                thread.submit(asyncio.run, self._greet()).result()
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:
            self._silence.close()
            cause = "none answered" if isinstance(error, OSError) else str(error)
            raise JobsError(
                f"cannot reach a Dask scheduler at {address!r} ({cause}): "
                "give the address that `dask scheduler` prints, such as tcp://HOST:8786"
            ) from error
        self._executor = self._client.get_executor(pure=False)

    async def _greet(self) -> None:
        """Dask's client would wait for ever on a port that something else holds."""
        security = self._dask.Security().get_connection_args("client")
        async with (
            asyncio.timeout(CONNECT_SECONDS),
            self._dask.rpc(self._address, connection_args=security) as peer,
        ):
            if (await peer.identity())["type"] != "Scheduler":
                raise ValueError("that is a worker")

    def submit(self, function: Callable[..., str], *arguments: Any) -> Future[str]:
        self._check_connection()
        future: Future[str] = self._executor.submit(function, *arguments)
        return future

    def result(self, future: Future[str]) -> str:
        try:
            return future.result()
        except CancelledError:
            raise self._lost() from None
        except self._dask.KilledWorker:
            raise JobsError(
                "each worker that took one of the jobs died, perhaps for lack of memory"
            ) from None

    def workers(self) -> int:
        self._check_connection()
        try:
            return len(self._client.nthreads())
        except (OSError, CancelledError):
            raise self._lost() from None

    def close(self) -> None:
        with suppress(OSError, CancelledError):
            self._client.close(timeout=CONNECT_SECONDS)  # The scheduler drops what has not begun.
        self._silence.close()

    def _check_connection(self) -> None:
        if self._client.status != "running":
            raise self._lost()

    def _lost(self) -> JobsError:
        return JobsError(f"the scheduler at {self._address!r} went away or dropped the jobs")


def _silence_dask() -> ExitStack:
    """Dask logs a traceback for each fault that is reported here in one line.

    Some of its loggers have a level and a handler of their own, so each is silenced by name.
    """
    restore = ExitStack()
    for name in list(logging.root.manager.loggerDict):
        if name.partition(".")[0] in ("distributed", "tornado"):
            log = logging.getLogger(name)
            restore.callback(log.setLevel, log.level)
            log.setLevel(logging.CRITICAL + 1)
    return restore
