"""Kill outright, at random moments while many games are in play, and count what is lost.

The victim is the one server of a SQLite folder, or one of two servers that share PostgreSQL, or
all of PostgreSQL's processes under two servers. Where there are two, each move goes to either by
lot. Play goes on through the survivor, and servers must find a restarted PostgreSQL by themselves.

Half the games are of simultaneous play, where each pick counts as a move. After each kill every
game must hold each move that was acknowledged, and at most the one more that was on its way. Play
goes on by sending that move again. At the end, all the games are exported and replayed. Exits 1 if
anything was lost. Servers are forked, to save their imports: POSIX only.
"""

import argparse
import asyncio
import gc
import logging
import multiprocessing
import random
import sys
import tempfile
from collections.abc import Callable
from contextlib import AsyncExitStack, ExitStack, suppress
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from unittest.mock import patch

import aiohttp
from fastapi.testclient import TestClient

from benchmarks.online_players import Match, call, connect, picks, scripts, walks_of
from konigsberg.engine import Engine
from konigsberg.server import Settings, create_app, running
from tests.online.postgres import Cluster
from tests.support import run, run_json

GAMES_AT_ONCE = 10
MOST_MOVES_BEFORE_A_KILL = 30
VICTIMS = {
    "sqlite": "The server, on SQLite",
    "servers": "One of two servers",
    "postgres": "PostgreSQL",
}
OUTAGES = (aiohttp.ClientError, ConnectionError)


@dataclass
class Tally:
    kills: int = 0
    games: int = 0
    acknowledged: int = 0
    lost: int = 0
    saved_unacknowledged: int = 0
    replayed: int = 0


class ForkedServer:
    """What `konigsberg serve` runs, but that its engine is never warmed up."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self._engine = settings, Engine()
        self._app = create_app(settings, self._engine)
        with TestClient(self._app, base_url="http://localhost") as client:
            client.post("/api/v1/games/none/moves")  # FastAPI prepares its routes on first use.

    def start(self) -> "ForkedServer":
        ours, theirs = multiprocessing.Pipe()
        self._process = multiprocessing.get_context("fork").Process(target=self._run, args=[theirs])
        gc.freeze()  # Or the child would copy every page just to walk it.
        self._process.start()
        theirs.close()
        self.settings = replace(self.settings, port=ours.recv())
        return self

    def kill(self) -> None:
        self._process.kill()
        self._process.join()

    def _run(self, pipe: "multiprocessing.connection.Connection") -> None:
        logging.disable(logging.ERROR)  # Each outage would be told of.
        with (
            patch.object(running, "create_app", lambda *_: self._app),
            patch.object(Engine, "warm_up"),
        ):
            running.serve(
                self.settings, self._engine, any_port=False, on_ready=lambda at: pipe.send(at.port)
            )


class Trial:
    def __init__(self, servers: list[ForkedServer], seed: int) -> None:
        self.servers, self.random, self.tally = servers, random.Random(seed), Tally()
        self.scripts = [(each, False) for each in scripts(GAMES_AT_ONCE, plies=24, at_least=2)]
        self.scripts += [(picks(seed, rounds=12), True) for seed in range(GAMES_AT_ONCE)]
        self.matches: list[Match] = []
        self.in_play = [self._new_match() for _ in range(GAMES_AT_ONCE)]

    async def play_through(self, kill: Callable[[], None]) -> list[Match]:
        """Return the matches that were in play at any time."""
        touched, first_new = list(self.in_play), len(self.matches)
        moves_left, due = self.random.randint(1, MOST_MOVES_BEFORE_A_KILL), asyncio.Event()

        async def play(board: int) -> None:
            nonlocal moves_left
            with suppress(*OUTAGES):
                while True:
                    match = self.in_play[board]
                    await match.seat_players(self.random.choice(sessions))
                    while match.acknowledged < len(match.script):
                        await match.move(self.random.choice(sessions))
                        if (moves_left := moves_left - 1) <= 0:
                            due.set()
                    self.in_play[board] = self._new_match()

        async with AsyncExitStack() as stack, asyncio.timeout(300):
            sessions = await self._sessions(stack)
            players = asyncio.gather(*map(play, range(GAMES_AT_ONCE)))
            waiting = asyncio.ensure_future(due.wait())
            await asyncio.wait([players, waiting], return_when=asyncio.FIRST_COMPLETED)
            if due.is_set():  # Otherwise a server was slow to recover, and this round is void.
                await asyncio.sleep(self.random.uniform(0, 0.03))  # Past the next commit.
                kill()
                self.tally.kills += 1
            await players
        return touched + self.matches[first_new:]

    async def audit(self, matches: list[Match]) -> None:
        async with AsyncExitStack() as stack, asyncio.timeout(300):
            sessions = await self._sessions(stack)
            for match in (match for match in matches if match.id):
                game = await _stored(self.random.choice(sessions), match)
                moves = walks_of(game["moves"]) + ([game["pick"]] if "pick" in game else [])
                extra = len(moves) - match.acknowledged
                if moves != match.script[: len(moves)] or extra > 1:
                    raise RuntimeError(f"game {match.id} holds moves that nobody made: {moves}")
                if len(game["players"]) < len(match.tokens):
                    raise RuntimeError(f"game {match.id} lost a seat")
                self.tally.lost += max(0, -extra)
                self.tally.saved_unacknowledged += max(0, extra)
                match.acknowledged = min(match.acknowledged, len(moves))

    def replay(self, *place: object) -> None:
        replays = run_json(
            "replay", "-", stdin=run("games", "export", *place, timeout=3000).stdout, timeout=3000
        )
        moves = {game["tags"]["GameId"]: walks_of(game["moves"]) for game in replays}
        for match in (match for match in self.matches if len(match.tokens) == 2):
            played = match.script[: match.acknowledged]
            self.tally.games += 1
            self.tally.acknowledged += len(played)
            if match.together and len(played) % 2:
                played.pop()  # A pick that waits for the other is in no export.
            self.tally.replayed += match.id in moves and moves[match.id][: len(played)] == played

    async def _sessions(self, stack: AsyncExitStack) -> list[aiohttp.ClientSession]:
        urls = (server.settings.local_url for server in self.servers)
        return [await stack.enter_async_context(connect(url)) for url in urls]

    def _new_match(self) -> Match:
        self.matches.append(Match(*self.random.choice(self.scripts)))
        return self.matches[-1]


async def _stored(session: aiohttp.ClientSession, match: Match) -> dict:
    """The game as Cube sees it. This list comes from the database, and never from memory."""
    while True:
        with suppress(*OUTAGES):
            return (await call(session, "me", token=match.tokens[0]))["games"][0]["game"]
        await asyncio.sleep(0.1)


def measure(victim: str, kills: int, seed: int) -> Tally:
    with ExitStack() as stack:
        if victim == "sqlite":
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            place, settings = ("--data", folder), [Settings(port=0, data=folder)]
        else:
            cluster = stack.enter_context(Cluster())
            place = ("--database", cluster.url())
            settings = [Settings(port=0, database=cluster.url())] * 2
        servers = [ForkedServer(each) for each in settings]
        for server in servers:
            stack.callback(server.start().kill)
        trial = Trial(servers, seed)
        for _ in range(2 * kills + 10):
            target = cluster if victim == "postgres" else trial.random.choice(servers)
            done = trial.tally.kills
            touched = asyncio.run(trial.play_through(target.kill))
            if trial.tally.kills > done:
                target.start()
            asyncio.run(trial.audit(touched))
            if sys.stderr.isatty() or trial.tally.kills % 50 == 0:
                print(
                    f"{trial.tally.kills} kills, {trial.tally.lost} lost", end="\r", file=sys.stderr
                )
            if trial.tally.kills == kills:
                break
        trial.replay(*place)
    return trial.tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--victim", choices=VICTIMS, help="only this one")
    parser.add_argument("--kills", type=int, help="default: 200 on SQLite, and 20 of the others")
    parser.add_argument("--quick", action="store_true", help="2 kills of each")
    parser.add_argument("--seed", type=int, default=0)
    options, failed = parser.parse_args(), False
    print(
        "| Killed | Kills | Games | Moves acknowledged | Lost "
        f"| Saved, but killed before the answer | Games that replay |\n| --- |{' ---: |' * 6}",
        flush=True,
    )
    for victim in [options.victim] if options.victim else VICTIMS:
        kills = options.kills or (2 if options.quick else 200 if victim == "sqlite" else 20)
        tally = measure(victim, kills, options.seed)
        print(f"| {VICTIMS[victim]} |", *(f"{count:,} |" for count in astuple(tally)), flush=True)
        failed |= tally.lost > 0 or tally.kills < kills or not 0 < tally.replayed == tally.games
    sys.exit(failed)


if __name__ == "__main__":
    main()
