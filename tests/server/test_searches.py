"""The queue's bounds, with work that lasts until it is stopped."""

import asyncio
import threading
import time

import pytest

from konigsberg.engine import Engine, SearchStoppedError
from konigsberg.server import searches
from konigsberg.server.errors import HttpError
from konigsberg.server.searches import SearchQueue

PER_CLIENT = 8


class Endless:
    def __init__(self):
        self.threads = set()

    def __call__(self, _engine, stop):
        self.threads.add(threading.get_ident())
        while not stop.is_set():
            time.sleep(0.002)
        self.threads.remove(threading.get_ident())
        raise SearchStoppedError("stopped")

    async def running(self, count):
        async with asyncio.timeout(60):
            while len(self.threads) != count:
                await asyncio.sleep(0.002)


def in_queue(scenario):
    async def run():
        queue = SearchQueue(Engine(), PER_CLIENT)
        try:
            await scenario(queue, Endless())
        finally:
            queue.close()

    asyncio.run(run())


def refusal_of(queue, client, work):
    with pytest.raises(HttpError) as refusal:
        queue.submit(client, work)
    return refusal.value.status, refusal.value.code


def test_one_client_can_neither_fill_the_queue_nor_hold_up_another():
    async def scenario(queue, work):
        tasks = [queue.submit("ann", work) for _ in range(PER_CLIENT)]
        assert refusal_of(queue, "ann", work) == (429, "busy")
        await work.running(searches.MAX_RUNNING_PER_CLIENT)
        assert await queue.submit("ben", lambda *_: "answered") == "answered"
        for task in tasks:
            task.cancel()
        await work.running(0)
        assert len(queue) == 0

    in_queue(scenario)


def test_the_queue_is_bounded_and_closing_it_ends_every_search():
    async def scenario(queue, work):
        tasks = [queue.submit(f"client {n}", work) for n in range(searches.MAX_QUEUED)]
        assert refusal_of(queue, "one more", work) == (429, "busy")
        await work.running(searches.MAX_RUNNING)
        queue.close()
        outcomes = await asyncio.gather(*tasks, return_exceptions=True)
        assert {error.code for error in outcomes} == {"stopping"}
        assert refusal_of(queue, "late", work) == (503, "stopping")

    in_queue(scenario)


def test_a_search_past_the_time_limit_is_refused(monkeypatch):
    monkeypatch.setattr(searches, "MAX_SECONDS", 0.01)

    async def scenario(queue, work):
        with pytest.raises(HttpError) as refusal:
            await queue.submit("ann", work)
        assert (refusal.value.status, refusal.value.code) == (422, "search-limit")

    in_queue(scenario)


def test_a_stream_that_is_cut_short_ends_with_the_refusal(client, monkeypatch):
    monkeypatch.setattr(searches, "MAX_SECONDS", 0.01)
    lines = client.get("/api/v1/solve/stream?rules=2025-01,wood=19&position=AJ/1/-/-").text
    assert '"error": "search-limit"' in lines.splitlines()[-1]
