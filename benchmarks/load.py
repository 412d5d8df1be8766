"""Many timed games at once on loopback, a move every 2 s in each, while a search is running.

Each player holds a socket and sends moves over HTTP, as the page does. A move's delay runs from
the moment at which it was due to be sent until the opponent's socket has it, so it includes the
write to disk and any lag of this program, which shares the machine. Each row has a new server.
After 50 and 500 games, the number rises until the 99th percentile passes 100 ms.
"""

import argparse
import asyncio
import gc
import json
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

import aiohttp
import psutil

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks.online_players import Match, call, connect, in_batches, scripts
from konigsberg.server.routes.games.service import allow_open_files
from tests.server.support import Server

SECONDS_A_MOVE = 2
TARGET_MS = 100
# Games, and moves in each.
STATED = [(50, 12), (500, 15)]
RISING = [(750, 5), (1000, 5), (1500, 5), (2000, 5)]


@dataclass
class Run:
    session: aiohttp.ClientSession
    sockets: list[aiohttp.ClientWebSocketResponse] = field(default_factory=list)
    delays: list[float] = field(default_factory=list)
    searches: int = 0

    async def prepare(self, match: Match, boards: list["Board"]) -> None:
        await match.seat_players(self.session)
        path = f"/api/v1/games/{match.id}/socket"
        pair = [
            await self.session.ws_connect(path, protocols=["konigsberg", f"token.{token}"])
            for token in match.tokens
        ]
        self.sockets += pair
        boards.append((match, pair))

    async def play(self, board: "Board", first_due: float, plies: int) -> None:
        match, sockets = board
        for ply in range(plies):
            due = first_due + ply * SECONDS_A_MOVE
            await asyncio.sleep(due - time.perf_counter())
            sending = asyncio.create_task(match.move(self.session))
            await _until_ply(sockets[1 - ply % 2], ply + 1)
            self.delays.append(1000 * (time.perf_counter() - due))
            await sending
            await _until_ply(sockets[ply % 2], ply + 1)

    async def search(self) -> None:
        """One search after another, each of a start that neither book nor table holds."""
        for rules in cycle(f"2025-01,wood={wood}" for wood in (13, 11, 14, 10, 15, 9)):
            for pawns in ("DG", "AJ", "BI", "EF", "AC", "DF", "BG"):
                await call(self.session, f"solve?rules={rules}&position={pawns}/1/-/-")
                self.searches += 1


Board = tuple[Match, list[aiohttp.ClientWebSocketResponse]]


async def _until_ply(socket: aiohttp.ClientWebSocketResponse, ply: int) -> None:
    while json.loads(await socket.receive_str(timeout=60))["game"]["ply"] < ply:
        pass


async def measure(server: Server, games: int, plies: int, lines: list[list[str]]) -> float:
    """Print one row, and return its 99th percentile."""
    process, boards = psutil.Process(server.process.pid), list[Board]()
    async with connect(server.url) as session:
        run = Run(session)
        await call(session, "value?rules=2023")  # Waits until the engine is loaded.
        await in_batches([run.prepare(Match(lines[n % len(lines)]), boards) for n in range(games)])
        searching = asyncio.create_task(run.search())
        gc.disable()  # This program's pauses are not the server's.
        start = time.perf_counter() + 0.5
        playing = asyncio.gather(
            *(
                run.play(board, start + SECONDS_A_MOVE * number / games, plies)
                for number, board in enumerate(boards)
            )
        )
        memory = 0
        while not playing.done():
            memory = max(memory, process.memory_info().rss)
            await asyncio.wait([playing], timeout=0.5)
        playing.result()
        rate = len(run.delays) / (time.perf_counter() - start)
        gc.enable()
        if searching.done():
            searching.result()
        searching.cancel()
        await asyncio.gather(*(socket.close() for socket in run.sockets))
    cuts = statistics.quantiles(run.delays, n=100, method="inclusive")
    print(
        f"| {games:,} | {len(run.sockets):,} | {len(run.delays):,} | {rate:.0f} | {cuts[49]:.1f} "
        f"| {cuts[98]:.1f} | {max(run.delays):.1f} | {memory / 2**20:.0f} | {run.searches} |",
        flush=True,
    )
    return cuts[98]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only 20 games, of 3 moves")
    parser.add_argument("--games", type=int, help="only this many games, of 10 moves")
    options = parser.parse_args()
    stages = [(20, 3)] if options.quick else [*STATED, *RISING]
    stages = [(options.games, 10)] if options.games else stages
    longest = max(plies for _, plies in stages)
    lines = scripts(50, plies=longest, at_least=longest)
    allow_open_files(10_000)
    print(
        "| Games | Sockets | Moves | Moves a second | Median ms | 99th percentile ms | Worst ms "
        f"| Server's peak MB | Searches finished |\n|{' ---: |' * 9}"
    )
    for games, plies in stages:
        with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
            p99 = asyncio.run(measure(server, games, plies, lines))
        if p99 > TARGET_MS and (games, plies) != STATED[0]:
            print(f"\nSaturated at {games:,} games: the 99th percentile is over {TARGET_MS} ms.")
            return
    print(f"\nNot saturated at {games:,} games.")


if __name__ == "__main__":
    main()
