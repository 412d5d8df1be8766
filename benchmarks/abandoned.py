"""What abandoned and heavy requests cost the server's other users.

    python -m benchmarks.abandoned [--quick]

First, rounds of 200 requests for /solve are each left after 0.1 s, and the server's resident memory
is read after each round. Then an online move and a quick search are timed on an idle server, and
again while the same address keeps it busy. A time is given as a ratio to the idle median.
"""

import argparse
import http.client
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import cycle, islice, permutations

import httpx2
import psutil

from konigsberg import Rules
from konigsberg.diagrams.raster import MAX_GIF_WIDTH
from tests.server.support import Server
from tests.support import random_game, wait_until

STARTS = ["".join(pawns) for pawns in permutations(Rules().board.islands, 2)]
SEARCHES = [
    f"solve?rules=2025-01,wood={wood}&position={s}/1/-/-" for wood in (19, 18) for s in STARTS
]
GAME = ",".join(random_game(14).moves)
LOADS = {
    "Nothing": [],
    "12 long searches": SEARCHES[:12],
    "4 GIFs": [f"diagram.gif?width={MAX_GIF_WIDTH}&moves={GAME}"] * 4,
    "12 large PNGs": [f"diagram.png?width=2000&moves={GAME}"] * 12,
}


@contextmanager
def unanswered(server: Server, routes: list[str]) -> Iterator[None]:
    with ExitStack() as stack:
        for route in routes:
            connection = http.client.HTTPConnection("127.0.0.1", server.port)
            stack.enter_context(closing(connection)).request("GET", f"/api/v1/{route}")
        yield


def memory_by_round(server: Server, client: httpx2.Client, rounds: int, size: int) -> list[float]:
    routes, megabytes = cycle(SEARCHES), []
    for _ in range(rounds):
        for _ in range(size // 4):
            with unanswered(server, list(islice(routes, 4))):
                time.sleep(0.1)
        wait_until(lambda: not client.get("status").json()["searches"])
        megabytes.append(psutil.Process(server.process.pid).memory_info().rss / 1e6)
    return megabytes


def online_move(client: httpx2.Client) -> Callable[[], httpx2.Response]:
    host = client.post("games", json={"side": 1}).json()
    client.post(f"games/{host['id']}/join", json={})
    move, seat = {"ply": 0, "move": "DE"}, {"authorization": f"Bearer {host['token']}"}
    return lambda: client.post(f"games/{host['id']}/moves", json=move, headers=seat)


def milliseconds(request: Callable[[], httpx2.Response]) -> float:
    time.sleep(0.05)
    began = time.perf_counter()
    request().raise_for_status()
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="fewer requests")
    rounds, size, tries = (2, 20, 3) if parser.parse_args().quick else (5, 200, 15)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        httpx2.Client(base_url=f"{server.url}/api/v1", trust_env=False, timeout=120) as client,
    ):
        wait_until(lambda: client.get("status").json()["engine_ready"], seconds=300)
        before = psutil.Process(server.process.pid).memory_info().rss / 1e6
        after = ", ".join(f"{each:.0f}" for each in memory_by_round(server, client, rounds, size))
        print(f"Memory: {before:.0f} MB, then after each {size} abandoned searches {after}\n")
        print("| Meanwhile | Request | Median (ms) | Slowest (ms) | Median over idle |")
        print("| --- | --- | ---: | ---: | ---: |")
        idle: dict[str, float] = {}
        for load, routes in LOADS.items():
            asked = {"Online move": [online_move(client) for _ in range(tries)]}
            asked["Easy move"] = [lambda: client.get("choose?level=easy")] * tries
            for name, requests in asked.items():
                with unanswered(server, routes):
                    times = [*map(milliseconds, requests)]
                median = statistics.median(times)
                ratio = median / idle.setdefault(name, median)
                print(f"| {load} | {name} | {median:.1f} | {max(times):.0f} | {ratio:.1f} |")


if __name__ == "__main__":
    main()
