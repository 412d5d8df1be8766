"""The bounded queue in which searches wait, run off the event loop, and are stopped."""

import asyncio
import json
import os
import sys
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from fastapi.responses import StreamingResponse

from konigsberg import KonigsbergError
from konigsberg.engine import Engine, SearchStoppedError, Stop
from konigsberg.server.errors import HttpError, refusal_fields
from konigsberg.server.params import client_of

MAX_RUNNING = 4
MAX_RUNNING_PER_CLIENT = 3
MAX_QUEUED = 64
MAX_SECONDS = 120

T = TypeVar("T")
Work = Callable[[Engine, Stop], T]


@dataclass
class _Share:
    """One client's searches, running or waiting."""

    stops: list[Stop] = field(default_factory=list)
    turns: asyncio.Semaphore = field(
        default_factory=lambda: asyncio.Semaphore(MAX_RUNNING_PER_CLIENT)
    )


class SearchQueue:
    """Lives on the event loop. Only the work itself runs in other threads."""

    def __init__(self, engine: Engine, per_client: int) -> None:
        self.engine, self._per_client = engine, per_client
        self._pool = ThreadPoolExecutor(
            MAX_RUNNING, thread_name_prefix="search", initializer=_give_way
        )
        self._shares: dict[str, _Share] = {}
        self._closed = False

    def __len__(self) -> int:
        return sum(len(share.stops) for share in self._shares.values())

    def submit(self, client: str, work: Work[T]) -> "asyncio.Task[T]":
        """Queue the work, or refuse at once. Cancelling the task stops the search."""
        share = self._shares.get(client) or _Share()
        if self._closed:
            raise _stopping()
        if len(share.stops) >= self._per_client or len(self) >= MAX_QUEUED:
            raise HttpError(429, "busy", "too many searches are waiting; try again in a moment")
        stop = Stop(MAX_SECONDS)
        share.stops.append(stop)
        self._shares[client] = share

        def release(_: object) -> None:
            stop.set()
            share.stops.remove(stop)
            if not share.stops:
                del self._shares[client]

        task = asyncio.create_task(self._perform(share, work, stop))
        task.add_done_callback(release)
        return task

    def close(self) -> None:
        """Stop every search, and take no more."""
        self._closed = True
        for share in self._shares.values():
            for stop in share.stops:
                stop.set()
        self._pool.shutdown(wait=False)

    async def _perform(self, share: _Share, work: Work[T], stop: Stop) -> T:
        async with share.turns:
            if self._closed:
                raise _stopping()
            try:
                return await asyncio.wrap_future(self._pool.submit(work, self.engine, stop))
            except SearchStoppedError:
                message = f"the search did not finish within {MAX_SECONDS} seconds"
                too_long = HttpError(422, "search-limit", message, seconds=MAX_SECONDS)
                raise _stopping() if self._closed else too_long from None


class Searches:
    """The queue as one request uses it: its searches stop when its client leaves."""

    def __init__(self, request: Request) -> None:
        self._request = request

    async def run(self, work: Work[T]) -> T:
        task = self._submit(work)
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
        if task.cancelled():
            raise HttpError(400, "abandoned", "the client left before the search finished")
        return task.result()

    def stream(self, work: Work[Iterable[Mapping[str, Any]]]) -> StreamingResponse:
        """One JSON object a line, then `{"done": true}` or a refusal. For `async` routes."""
        loop = asyncio.get_running_loop()
        lines: asyncio.Queue[str | None] = asyncio.Queue()

        def produce(engine: Engine, stop: Stop) -> None:
            for fields in work(engine, stop):
                loop.call_soon_threadsafe(lines.put_nowait, _line(fields))
                if stop.is_set():
                    raise SearchStoppedError("the search was stopped")

        task = self._submit(produce)
        task.add_done_callback(lambda _: lines.put_nowait(None))
        return StreamingResponse(
            _drain(lines, task),
            media_type="application/x-ndjson",
            headers={"x-accel-buffering": "no"},  # Or nginx would hold the lines back.
        )

    def _submit(self, work: Work[T]) -> "asyncio.Task[T]":
        queue: SearchQueue = self._request.app.state.searches
        task = queue.submit(client_of(self._request), work)
        leaving = asyncio.create_task(self._client_leaves())
        leaving.add_done_callback(lambda _: task.cancel())
        task.add_done_callback(lambda _: leaving.cancel())
        return task

    async def _client_leaves(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


SearchesParam = Annotated[Searches, Depends()]


async def _drain(
    lines: "asyncio.Queue[str | None]", task: "asyncio.Task[None]"
) -> AsyncIterator[str]:
    try:
        while line := await lines.get():
            yield line
        if not task.cancelled():
            task.result()
            yield _line({"done": True})
    except KonigsbergError as error:
        yield _line(refusal_fields(error))
    finally:
        task.cancel()


def _give_way() -> None:
    """Let online moves go first. Only Linux has a niceness for each thread; new ones inherit it."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)


def _line(fields: Mapping[str, Any]) -> str:
    return json.dumps(fields, default=str) + "\n"


def _stopping() -> HttpError:
    return HttpError(503, "stopping", "the server is stopping")
