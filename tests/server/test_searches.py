"""The queue's bounds and fairness, with work that lasts until it is stopped."""

import asyncio
import gc
import json
import os
import threading
from functools import partial

import pytest

from konigsberg import Game, MalformedMoveError, Position
from konigsberg.engine import Engine, SearchStoppedError, Stop
from konigsberg.engine.batch import Batch
from konigsberg.server import searches, workers
from konigsberg.server.errors import HttpError
from konigsberg.server.lanes import Lane
from konigsberg.server.searches import SearchQueue
from tests.support import has_ended, wait_until

PER_CLIENT = 8


class Endless:
    def __init__(self):
        self.threads = set()

    def __call__(self, _engine, stop):
        self.threads.add(threading.get_ident())
        wait_until(stop.is_set)
        self.threads.remove(threading.get_ident())
        raise SearchStoppedError("stopped")

    async def running(self, count):
        await asyncio.to_thread(wait_until, lambda: len(self.threads) == count)


def in_queue(scenario):
    async def run():
        queue = SearchQueue(Engine(), PER_CLIENT)
        try:
            await scenario(queue, Endless())
        finally:
            queue.close()

    asyncio.run(run())


def refusal_of(action, *arguments):
    with pytest.raises(HttpError) as refusal:
        action(*arguments)
    return refusal.value.status, refusal.value.code


def test_one_client_can_neither_fill_the_queue_nor_hold_up_another(monkeypatch):
    monkeypatch.setattr(searches, "TRIAL_SECONDS", [None])

    async def scenario(queue, work):
        tasks = [queue.submit("ann", work) for _ in range(PER_CLIENT)]
        assert refusal_of(queue.submit, "ann", work) == (429, "busy")
        tasks.append(queue.submit("ben", work))
        await work.running(searches.MAX_RUNNING + 1)  # Every thread, and Ann's one trial.
        assert await queue.submit("cat", lambda *_: "answered") == "answered"
        for task in tasks:
            task.cancel()
        await work.running(0)
        assert len(queue) == 0

    in_queue(scenario)


def test_a_quick_search_passes_the_long_ones_of_its_own_address(monkeypatch):
    monkeypatch.setattr(searches, "TRIAL_SECONDS", [None])

    async def scenario(queue, work):
        tasks = [queue.submit("ann", work) for _ in range(PER_CLIENT - 1)]
        await work.running(searches.MAX_RUNNING_PER_CLIENT + 1)
        quick = queue.submit("ann", lambda *_: "answered")
        tasks[searches.MAX_RUNNING_PER_CLIENT].cancel()  # The trial under way ends.
        assert await quick == "answered"

    in_queue(scenario)


def test_a_search_that_outlasts_its_trial_gets_its_turn(monkeypatch):
    monkeypatch.setattr(searches, "TRIAL_SECONDS", [0])

    async def scenario(queue, work):
        tasks = [queue.submit("ann", work) for _ in range(searches.MAX_RUNNING_PER_CLIENT)]
        late = queue.submit("ann", lambda *_: "answered", trial=Endless())
        await work.running(len(tasks))
        assert not late.done()
        tasks[0].cancel()
        assert await late == "answered"

    in_queue(scenario)


def test_the_queue_is_bounded_and_closing_it_ends_every_search(monkeypatch):
    monkeypatch.setattr(searches, "TRIAL_SECONDS", [None])

    async def scenario(queue, work):
        tasks = [queue.submit(f"client {n}", work) for n in range(searches.MAX_QUEUED)]
        assert refusal_of(queue.submit, "one more", work) == (429, "busy")
        await work.running(searches.MAX_RUNNING + 2)
        queue.close()
        await asyncio.wait(tasks)
        assert {refusal_of(queue.result, task) for task in tasks} == {(503, "stopping")}
        assert refusal_of(queue.submit, "late", work) == (503, "stopping")
        await work.running(0)

    in_queue(scenario)


def test_an_abandoned_search_leaves_nothing_for_the_collector():
    engine, stops = Engine(threads=2, memory_mb=16), []

    def solve(_, stop):
        stops.append(stop)
        return engine.solve_moves(Position.parse("AJ/1/-/-", "2025-01,wood=19"), stop)

    async def scenario(queue, _):
        task = queue.submit("ann", solve)
        await asyncio.to_thread(wait_until, lambda: stops and stops[0].nodes > 2000)
        task.cancel()

    gc.collect()
    gc.disable()  # The server collects old cycles only rarely.
    try:
        in_queue(scenario)
        wait_until(lambda: not any(type(each) is Batch for each in gc.get_objects()), seconds=20)
    finally:
        gc.enable()


def test_a_search_past_the_time_limit_is_refused(client, monkeypatch):
    monkeypatch.setattr(searches, "MAX_SECONDS", 0)
    query = "rules=2025-01,wood=19&position=AJ/1/-/-"
    assert client.get(f"/api/v1/solve?{query}").status_code == 422
    lines = client.get(f"/api/v1/solve/stream?{query}").text.splitlines()
    assert json.loads(lines[-1])["error"] == "search-limit"


def test_a_stream_that_is_answered_in_its_trial_is_whole(client, monkeypatch):
    route = "/api/v1/solve/stream?position=FG/2/ED,FE,AB,BC,CF,DA,HI,IJ,JF,EH/-"
    usual = client.get(route).text.splitlines()
    monkeypatch.setattr(client.app.state.searches, "_trials", {None: Lane(1, 1)})
    monkeypatch.setattr(client.app.state.searches._searching, "has_room", lambda _: False)
    tried = client.get(route).text.splitlines()
    assert sorted(tried) == sorted(usual) and tried[-1] == '{"done": true}'


def test_a_worker_is_kept_passes_refusals_on_and_is_replaced_if_it_dies(monkeypatch):
    pool = workers.Workers()
    first = pool.call(os.getpid, Stop())
    with pytest.raises(MalformedMoveError) as refusal:
        pool.call(partial(Game, moves=["D?"]), Stop())
    assert refusal.value.details
    assert pool.call(os.getpid, Stop()) == first != os.getpid()
    with pytest.raises(workers.WorkerDiedError):
        pool.call(partial(os._exit, 1), Stop())
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0)
    second = pool.call(os.getpid, Stop())
    assert second != first
    wait_until(lambda: has_ended(second))
