"""What the load and kill benchmarks share: scripted games, played through a real server."""

from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import count, islice
from typing import Any

import aiohttp

from tests.support import random_game

CLOCK = {"initial": 1800, "increment": 5}


def scripts(number: int, plies: int, at_least: int = 0) -> list[list[str]]:
    """Seeded random games of at most `plies` moves, which avoid captures while they can."""
    games = (list(random_game(seed, plies=plies).moves) for seed in count())
    return list(islice((moves for moves in games if len(moves) >= at_least), number))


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
    id: str = ""
    tokens: list[str] = field(default_factory=list)
    acknowledged: int = 0

    async def seat_players(self, session: aiohttp.ClientSession) -> None:
        """Safe to call again if the server died before it answered."""
        if not self.tokens:
            made = await call(session, "games", {"name": "Ann", "side": 1, "clock": CLOCK})
            self.id, self.tokens = made["id"], [made["token"]]
        if len(self.tokens) == 1:
            guest = {"name": "小明", "secret": self.tokens[0][::-1]}
            self.tokens.append((await call(session, f"games/{self.id}/join", guest))["token"])

    async def move(self, session: aiohttp.ClientSession) -> None:
        ply = self.acknowledged
        body = {"ply": ply, "move": self.script[ply]}
        await call(session, f"games/{self.id}/moves", body, self.tokens[ply % 2])
        self.acknowledged += 1
