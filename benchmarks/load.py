"""Many timed games at once on loopback, a move every 2 s in each, while a search is running.

Each player holds a socket and sends moves over HTTP, as the page does. A move's delay runs from
the moment at which it was due to be sent until the opponent's socket has it, so it includes the
write to disk and any lag of this program, which shares the machine. Each row has a new server.
After 50 and 500 games, the number rises until the 99th percentile passes 100 ms.

A page also asks /state for its legal moves at each turn, which costs more than the move itself.
The rows with "Legal moves fetched" add that request.
"""

import argparse
import asyncio
import gc
import json
import statistics
import tempfile
import time
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any, NamedTuple

import aiohttp
import psutil

from benchmarks.online_players import Match, call, connect, in_batches, scripts
from konigsberg.server.routes.games.service import allow_open_files
from tests.server.support import Server

SECONDS_A_MOVE = 2
TARGET_MS = 100
COLUMNS = (
    *("Games", "Sockets", "Legal moves fetched", "Moves", "Moves a second", "Median ms"),
    *("99th percentile ms", "Worst ms", "Event loop's CPU ms a move", "Server's peak MB"),
    "Searches finished",
)


class Stage(NamedTuple):
    games: int
    plies: int
    fetch_legal: bool = False


# Each series stops where it saturates.
SERIES = [
    [Stage(50, 10), Stage(500, 14), *(Stage(games, 4) for games in (750, 1000, 1500, 2000))],
    [Stage(games, 8, fetch_legal=True) for games in (50, 100, 150, 250)],
]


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

    async def play(self, board: "Board", first_due: float, stage: Stage) -> None:
        match, sockets = board
        for ply in range(stage.plies):
            due = first_due + ply * SECONDS_A_MOVE
            await asyncio.sleep(due - time.perf_counter())
            sending = asyncio.create_task(match.move(self.session))
            game = await _until_ply(sockets[1 - ply % 2], ply + 1)
            self.delays.append(1000 * (time.perf_counter() - due))
            if stage.fetch_legal:
                await call(self.session, f"state?position={game['position']}")
            await sending
            await _until_ply(sockets[ply % 2], ply + 1)

    async def search(self) -> None:
        """One search after another, each of a start that neither book nor table holds."""
        for rules in cycle(f"2025-01,wood={wood}" for wood in (13, 11, 14, 10, 15, 9)):
            for pawns in ("DG", "AJ", "BI", "EF", "AC", "DF", "BG"):
                await call(self.session, f"solve?rules={rules}&position={pawns}/1/-/-")
                self.searches += 1


Board = tuple[Match, list[aiohttp.ClientWebSocketResponse]]


async def _until_ply(socket: aiohttp.ClientWebSocketResponse, ply: int) -> dict[str, Any]:
    while (game := json.loads(await socket.receive_str(timeout=60))["game"])["ply"] < ply:
        pass
    return game


def _loop_seconds(server: psutil.Process) -> float:
    """CPU time of the server's first thread, which is what saturates."""
    thread = next((t for t in server.threads() if t.id == server.pid), server.threads()[0])
    return thread.user_time + thread.system_time


async def measure(server: Server, stage: Stage, lines: list[list[str]]) -> float:
    """Print one row, and return its 99th percentile."""
    process, games, boards = psutil.Process(server.process.pid), stage.games, list[Board]()
    async with connect(server.url) as session:
        run = Run(session)
        await call(session, "value?rules=2023")  # Waits until the engine is loaded.
        await in_batches([run.prepare(Match(lines[n % len(lines)]), boards) for n in range(games)])
        searching = asyncio.create_task(run.search())
        gc.disable()  # This program's pauses are not the server's.
        start, cpu = time.perf_counter() + 0.5, _loop_seconds(process)
        playing = asyncio.gather(
            *(
                run.play(board, start + SECONDS_A_MOVE * number / games, stage)
                for number, board in enumerate(boards)
            )
        )
        memory = 0
        while not playing.done():
            memory = max(memory, process.memory_info().rss)
            await asyncio.wait([playing], timeout=0.5)
        playing.result()
        rate = len(run.delays) / (time.perf_counter() - start)
        cpu = 1000 * (_loop_seconds(process) - cpu) / len(run.delays)
        gc.enable()
        if searching.done():
            searching.result()
        searching.cancel()
        await asyncio.gather(*(socket.close() for socket in run.sockets))
    cuts = statistics.quantiles(run.delays, n=100, method="inclusive")
    _print_row(
        *(f"{number:,}" for number in (games, len(run.sockets))),
        "yes" if stage.fetch_legal else "no",
        f"{len(run.delays):,}",
        f"{rate:.0f}",
        *(f"{delay:.1f}" for delay in (cuts[49], cuts[98], max(run.delays))),
        f"{cpu:.2f}",
        f"{memory / 2**20:.0f}",
        f"{run.searches}",
    )
    return cuts[98]


def _print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def _run_series(series: list[Stage], lines: list[list[str]]) -> str:
    for stage in series:
        with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
            saturated = asyncio.run(measure(server, stage, lines)) > TARGET_MS
        if saturated and stage is not series[0]:
            break
    kind = "With" if stage.fetch_legal else "Without"
    return f"{kind} legal moves: {'' if saturated else 'not '}saturated at {stage.games:,} games."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only 20 games, of 3 moves")
    parser.add_argument("--games", type=int, help="only this many games, of 10 moves")
    options = parser.parse_args()
    plan = [[Stage(20, 3, fetch_legal=True)]] if options.quick else SERIES
    plan = [[Stage(options.games, 10)]] if options.games else plan
    longest = max(stage.plies for series in plan for stage in series)
    lines = scripts(50, plies=longest, at_least=longest)
    allow_open_files(10_000)
    _print_row(*COLUMNS)
    _print_row(*["---:"] * len(COLUMNS))
    verdicts = [_run_series(series, lines) for series in plan]
    print("", *verdicts, sep="\n")


if __name__ == "__main__":
    main()
