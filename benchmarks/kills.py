"""Kill the server outright at random moments while many games are in play, and count losses.

After each kill the server starts again on the same data. Every game must then hold each move that
was acknowledged, and at most the one more that was on its way. Players go on by sending that move
again. At the end, all the games are exported and replayed. Exits 1 if anything was lost.
"""

import argparse
import asyncio
import random
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass

import aiohttp

from benchmarks.online_players import Match, call, connect, scripts
from tests.server.support import Server
from tests.support import run, run_json


@dataclass
class Tally:
    kills: int
    games: int = 0
    acknowledged: int = 0
    saved_unacknowledged: int = 0
    lost: int = 0
    replayed: int = 0


class Trial:
    def __init__(self, server: Server, games: int, seed: int) -> None:
        self.server, self.random = server, random.Random(seed)
        self.scripts = scripts(games, plies=24)
        self.matches: list[Match] = []
        self.in_play = [self._new_match() for _ in range(games)]

    async def play_until_killed(self) -> list[Match]:
        """Return the matches that were in play at any time."""
        touched, first_new = list(self.in_play), len(self.matches)
        under_way = asyncio.Event()

        async def play(board: int) -> None:
            with suppress(aiohttp.ClientError):
                while True:
                    match = self.in_play[board]
                    await match.seat_players(session)
                    while match.acknowledged < len(match.script):
                        await match.move(session)
                        under_way.set()
                    self.in_play[board] = self._new_match()

        async with connect(self.server.url) as session, asyncio.TaskGroup() as players:
            for board in range(len(self.in_play)):
                players.create_task(play(board))
            await under_way.wait()
            await asyncio.sleep(self.random.uniform(0, 0.6))
            self.server.kill()
        return touched + self.matches[first_new:]

    async def audit(self, matches: list[Match], tally: Tally) -> None:
        async with connect(self.server.url) as session:
            for match in (match for match in matches if match.id):
                game = await call(session, f"games/{match.id}")
                moves, extra = game["moves"], len(game["moves"]) - match.acknowledged
                if moves != match.script[: len(moves)] or extra > 1:
                    raise RuntimeError(f"game {match.id} holds moves that nobody made: {moves}")
                if len(game["players"]) < len(match.tokens):
                    raise RuntimeError(f"game {match.id} lost a seat")
                tally.lost += max(0, -extra)
                tally.saved_unacknowledged += max(0, extra)
                match.acknowledged = min(match.acknowledged, len(moves))

    def replay(self, tally: Tally) -> None:
        exported = run("games", "export", "--data", self.server.data).stdout
        replays = run_json("replay", "-", stdin=exported)
        moves = {game["tags"]["GameId"]: game["moves"] for game in replays}
        for match in (match for match in self.matches if len(match.tokens) == 2):
            played = match.script[: match.acknowledged]
            tally.games += 1
            tally.acknowledged += len(played)
            tally.replayed += match.id in moves and moves[match.id][: len(played)] == played

    def _new_match(self) -> Match:
        self.matches.append(Match(self.random.choice(self.scripts)))
        return self.matches[-1]


def measure(kills: int, games: int, seed: int) -> Tally:
    tally = Tally(kills)
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        trial = Trial(server, games, seed)
        for _ in range(kills):
            touched = asyncio.run(trial.play_until_killed())
            server.start()
            asyncio.run(trial.audit(touched, tally))
        trial.replay(tally)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="3 kills, and not 100")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    kills, games = (3, 20) if options.quick else (100, 50)
    tally = measure(kills, games, options.seed)
    print(
        "| Kills | Games at once | Games | Moves acknowledged | Lost "
        "| Saved, but killed before the answer | Games that replay |\n"
        f"|{' ---: |' * 7}\n"
        f"| {kills} | {games} | {tally.games:,} | {tally.acknowledged:,} | {tally.lost:,} "
        f"| {tally.saved_unacknowledged:,} | {tally.replayed:,} |"
    )
    sys.exit(1 if tally.lost or not 0 < tally.replayed == tally.games else 0)


if __name__ == "__main__":
    main()
