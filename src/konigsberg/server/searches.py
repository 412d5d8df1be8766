"""The bounded queue in which long work waits, runs off the event loop, and is stopped."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Annotated, Any, ParamSpec, TypeVar

from fastapi import Depends, Request
from fastapi.responses import StreamingResponse

from konigsberg import KonigsbergError
from konigsberg.engine import Engine, SearchStoppedError, Stop
from konigsberg.server.errors import HttpError, refusal_fields
from konigsberg.server.lanes import Lane
from konigsberg.server.params import client_of
from konigsberg.server.workers import Workers

MAX_RUNNING = 4
MAX_RUNNING_PER_CLIENT = 3
MAX_QUEUED = 64
MAX_SECONDS = 120
TRIAL_SECONDS = (0.05, 0.5)

T = TypeVar("T")
Arguments = ParamSpec("Arguments")
Work = Callable[[Engine, Stop], T]


class SearchQueue:
    """Lives on the event loop. Only the work itself runs in other threads and processes.

    Nobody knows beforehand which search is long. So one that would have to wait first gets short
    trials, ahead of older ones, and waits only if they are not enough. The engine's table keeps
    what a trial found.
    """

    def __init__(self, engine: Engine, per_client: int) -> None:
        self.engine, self._per_client = engine, per_client
        self._searching = Lane(MAX_RUNNING, MAX_RUNNING_PER_CLIENT)
        self._trials = {seconds: Lane(2, per_client=1) for seconds in TRIAL_SECONDS}
        self._apart = Lane(3, per_client=2)
        self._arrivals = count()
        self._workers = Workers()
        self._clients: dict[asyncio.Task[Any], str] = {}
        self._closed = False

    def __len__(self) -> int:
        return len(self._clients)

    def submit(self, client: str, work: Work[T], trial: Work[T] | None = None) -> "asyncio.Task[T]":
        """Queue a search, or refuse at once. Cancelling the task stops it.

        `trial` stands in for work that cannot safely be begun twice.
        """

        arrival, attempt = next(self._arrivals), partial(trial or work, self.engine)

        async def search() -> T:
            for seconds, lane in self._trials.items():
                if not self._searching.has_room(client):
                    with suppress(TimeoutError):
                        return await lane.run(client, attempt, -arrival, seconds)
            return await self._searching.run(client, partial(work, self.engine), arrival)

        return self._start(client, search)

    def submit_apart(self, client: str, function: Callable[[], T]) -> "asyncio.Task[T]":
        """As `submit`, for plain Python work, which goes to a worker process."""
        work = partial(self._workers.call, function)
        return self._start(client, lambda: self._apart.run(client, work))

    def result(self, task: "asyncio.Task[T]") -> T:
        """What a finished task gave, or the refusal that says why it gave nothing."""
        if not task.cancelled():
            return task.result()
        if self._closed:
            raise _stopping()
        raise HttpError(400, "abandoned", "the client left before the search finished")

    def close(self) -> None:
        """Stop all work, and take no more."""
        self._closed = True
        for task in self._clients:
            task.cancel()
        for lane in (self._searching, *self._trials.values(), self._apart):
            lane.close()
        self._workers.close()

    def _start(self, client: str, perform: Callable[[], Awaitable[T]]) -> "asyncio.Task[T]":
        if self._closed:
            raise _stopping()
        if (
            list(self._clients.values()).count(client) >= self._per_client
            or len(self) >= MAX_QUEUED
        ):
            raise HttpError(429, "busy", "too many searches are waiting; try again in a moment")
        task = asyncio.create_task(_within_the_limit(perform))
        self._clients[task] = client
        task.add_done_callback(self._clients.pop)
        return task


async def _within_the_limit(perform: Callable[[], Awaitable[T]]) -> T:
    try:
        async with asyncio.timeout(MAX_SECONDS):
            return await perform()
    except TimeoutError:
        message = f"the search did not finish within {MAX_SECONDS} seconds"
        raise HttpError(422, "search-limit", message, seconds=MAX_SECONDS) from None


class Searches:
    """The queue as one request uses it: its work stops when its client leaves."""

    def __init__(self, request: Request) -> None:
        self._request, self._client = request, client_of(request)
        self._queue: SearchQueue = request.app.state.searches

    async def run(self, work: Work[T]) -> T:
        """The work may be stopped and begun again."""
        return await self._finish(self._queue.submit(self._client, work))

    async def run_apart(
        self, function: Callable[Arguments, T], *values: Arguments.args, **options: Arguments.kwargs
    ) -> T:
        """Call a function from the top of a module in a worker process."""
        call = partial(function, *values, **options)
        return await self._finish(self._queue.submit_apart(self._client, call))

    def stream(self, work: Work[Iterable[Mapping[str, Any]]]) -> StreamingResponse:
        """One JSON object a line, then `{"done": true}` or a refusal. For `async` routes."""
        loop = asyncio.get_running_loop()
        sent: asyncio.Queue[str | None] = asyncio.Queue()

        def lines(engine: Engine, stop: Stop) -> Iterable[str]:
            for fields in work(engine, stop):
                if stop.is_set():
                    raise SearchStoppedError("the search was stopped")
                yield _line(fields)

        def send_each(engine: Engine, stop: Stop) -> str:
            for line in lines(engine, stop):
                loop.call_soon_threadsafe(sent.put_nowait, line)
            return ""

        def hold_back(engine: Engine, stop: Stop) -> str:
            return "".join(lines(engine, stop))

        task = self._queue.submit(self._client, send_each, trial=hold_back)
        self._cancel_if_abandoned(task)
        task.add_done_callback(lambda _: sent.put_nowait(None))
        return StreamingResponse(
            self._drain(sent, task),
            media_type="application/x-ndjson",
            headers={"x-accel-buffering": "no"},  # Or nginx would hold the lines back.
        )

    async def _finish(self, task: "asyncio.Task[T]") -> T:
        self._cancel_if_abandoned(task)
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
        return self._queue.result(task)

    async def _drain(
        self, sent: "asyncio.Queue[str | None]", task: "asyncio.Task[str]"
    ) -> AsyncIterator[str]:
        try:
            while line := await sent.get():
                yield line
            yield self._queue.result(task) + _line({"done": True})
        except KonigsbergError as error:
            yield _line(refusal_fields(error))
        finally:
            task.cancel()

    def _cancel_if_abandoned(self, task: "asyncio.Task[Any]") -> None:
        async def client_leaves() -> None:
            while (await self._request.receive())["type"] != "http.disconnect":
                pass

        leaving = asyncio.create_task(client_leaves())
        leaving.add_done_callback(lambda _: task.cancel())
        task.add_done_callback(lambda _: leaving.cancel())


SearchesParam = Annotated[Searches, Depends()]


def _line(fields: Mapping[str, Any]) -> str:
    return json.dumps(fields, default=str) + "\n"


def _stopping() -> HttpError:
    return HttpError(503, "stopping", "the server is stopping")
