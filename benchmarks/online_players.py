"""What the load and kill benchmarks share: scripted games, played through a real server."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import count, islice
from typing import Any

import aiohttp

from konigsberg import Game, Position
from tests.support import random_game
from tests.variant_games import random_move

CLOCK = {"initial": 1800, "increment": 5}
TOGETHER = "2025-01,turns=together"


def scripts(number: int, plies: int, at_least: int = 0) -> list[list[str]]:
    """Seeded random games of at most `plies` moves, which avoid captures while they can."""
    games = (list(random_game(seed, plies=plies).moves) for seed in count())
    return list(islice((moves for moves in games if len(moves) >= at_least), number))


def picks(seed: int, rounds: int) -> list[str]:
    """A seeded random game of simultaneous play, with Cube's pick before Cylinder's."""
    lots, game = random.Random(seed), Game(Position(rules=TOGETHER))
    while len(game.moves) < rounds and not game.outcome:
        game.play(random_move(lots, game.position))
    return walks_of(game.moves)


def walks_of(moves: Iterable[str]) -> list[str]:
    return [walk for move in moves for walk in move.split("+")]


def connect(url: str) -> aiohttp.ClientSession:
    # The server closes a connection after five idle seconds, so drop it before that.
    connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=3)
    return aiohttp.ClientSession(url, connector=connector)


async def call(
    session: aiohttp.ClientSession, path: str, body: object = None, token: str = ""
) -> dict[str, Any]:
    """POST the body, or with none GET. Any refusal but that of an outage ends the benchmark."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    method = "GET" if body is None else "POST"
    async with session.request(method, f"/api/v1/{path}", json=body, headers=headers) as response:
        if response.status == HTTPStatus.FAILED_DEPENDENCY:
            raise ConnectionError(await response.text())
        if not response.ok:
            raise RuntimeError(f"{method} {path}: {response.status} {await response.text()}")
        return await response.json()


@dataclass
class Match:
    """One timed game, as its two players know it."""

    script: list[str]
    together: bool = False
    id: str = ""
    tokens: list[str] = field(default_factory=list)
    acknowledged: int = 0

    async def seat_players(self, session: aiohttp.ClientSession) -> None:
        """Safe to call again if the server died before it answered."""
        if not self.tokens:
            terms = {"clock": CLOCK, "rules": TOGETHER if self.together else None}
            made = await call(session, "games", {"name": "Ann", "side": 1} | terms)
            self.id, self.tokens = made["id"], [made["token"]]
        if len(self.tokens) == 1:
            guest = {"name": "小明", "secret": self.tokens[0][::-1]}
            self.tokens.append((await call(session, f"games/{self.id}/join", guest))["token"])

    async def move(self, session: aiohttp.ClientSession) -> None:
        made = self.acknowledged
        body = {"ply": made // 2 if self.together else made, "move": self.script[made]}
        await call(session, f"games/{self.id}/moves", body, self.tokens[made % 2])
        self.acknowledged += 1
