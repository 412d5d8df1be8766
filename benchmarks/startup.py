"""Seconds from the server's launch to its first page and its engine, and its peak memory.

    python -m benchmarks.startup [--quick]

Memory is the resident set of the server and its children (the compiler is one), sampled every
50 ms. The page needs nothing of the server's engine: benchmarks/page.py measures the page.
"""

import argparse
import http.client
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import permutations

import httpx2
import psutil

from konigsberg.game.board import ISLANDS
from konigsberg.server.searches import MAX_QUEUED
from tests.server.support import Server
from tests.support import wait_until

CLIENTS = 8


@contextmanager
def memory_samples(server: Server) -> Iterator[list[float]]:
    """In MB, for as long as the block runs."""
    process, samples, done = psutil.Process(server.process.pid), [], threading.Event()

    def sample() -> None:
        while not done.wait(0.05):
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                samples.append(sum(each.memory_info().rss for each in family) / 1e6)

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield samples
    finally:
        done.set()
        sampler.join()


def status(server: Server) -> dict[str, int]:
    return httpx2.get(f"{server.url}/api/v1/status", trust_env=False, timeout=60).json()


def time_start(env: dict[str, str]) -> tuple[float, float, float]:
    """Seconds to the page, seconds to a loaded engine, and peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        with Server(folder, env=env) as server, memory_samples(server) as memory:
            httpx2.get(server.url, trust_env=False, timeout=60).raise_for_status()
            served = time.perf_counter() - began
            while not status(server)["engine_ready"]:
                time.sleep(0.2)
            return served, time.perf_counter() - began, max(memory)


def peak_under_searches(env: dict[str, str], seconds: float) -> float:
    """Fill the queue with searches that outlast the run, under several rule sets."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(Server(folder, env=env))
        memory = stack.enter_context(memory_samples(server))
        for number, pawns in enumerate(list(permutations(ISLANDS, 2))[:MAX_QUEUED]):
            query = f"rules=2025-01,wood={16 + number % 4}&position={''.join(pawns)}/1/-/-"
            connection = http.client.HTTPConnection("127.0.0.1", server.port)
            stack.enter_context(closing(connection))
            # As a proxy on this machine would name its visitors.
            visitor = {"x-forwarded-for": f"192.0.2.{number % CLIENTS}"}
            connection.request("GET", f"/api/v1/solve?{query}", headers=visitor)
        wait_until(lambda: status(server)["searches"] > MAX_QUEUED // 2)
        time.sleep(seconds)
        return max(memory)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="one start, from the usual cache")
    quick = parser.parse_args().quick
    with tempfile.TemporaryDirectory() as cache:
        env = {} if quick else {"KONIGSBERG_CACHE": cache}
        starts = {} if quick else {"Cold cache": [time_start(env)]}
        starts["Warm cache"] = [time_start(env) for _ in range(1 if quick else 5)]
        searching = peak_under_searches(env, 2 if quick else 30)
    print("| Server | Runs | Page served (s) | Engine ready by (s) | Peak memory (MB) |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for name, runs in starts.items():
        served, ready, memory = zip(*runs, strict=True)
        medians = f"{statistics.median(served):.2f} | {statistics.median(ready):.1f}"
        print(f"| {name} | {len(runs)} | {medians} | {max(memory):.0f} |")
    print(f"| {MAX_QUEUED} searches queued | 1 | | | {searching:.0f} |")


if __name__ == "__main__":
    main()
