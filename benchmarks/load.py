"""Many games at once on one real server on loopback, with all the requests that real pages make.

Each player's page holds a socket, sends its moves, offers and resignation there, and asks it for
the game again after a silence. All else goes over HTTP, with a browser's headers. When a game ends,
its players agree a rematch and take their sockets on to it; or, one time in five, two new players
come, with their pages, an invitation and its QR code. For every 20 quick games, one more page asks
for the lobby or its own games every 5 s. Scripts and styles are taken to be in the browser's cache.

Games are stored beforehand at every stage of play, and the server replays each at its first move,
as after a restart. So the first 8 s of quick games are left out of the figures.

A move's delay runs from the moment at which it was due until the opponent's socket has it, so it
includes the write to disk and any lag of this program, which shares the machine.
"""

import argparse
import asyncio
import gc
import json
import random
import resource
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import aiohttp
import psutil
import uvloop
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.online_players import CLOCK, call, scripts
from konigsberg import Game, Pawn
from konigsberg.online.clock import Clock
from konigsberg.online.game import OnlineGame
from konigsberg.online.ids import new_id
from konigsberg.online.scoresheet import Scoresheet
from konigsberg.online.seats import Seat, digest, new_token
from konigsberg.online.stores import open_store
from konigsberg.online.stores.base import Change
from konigsberg.server.routes.games.service import allow_open_files
from tests.online.postgres import Cluster
from tests.server.support import Server

PLIES = 24
SCRIPTS = 400  # More positions than the rules library remembers, as in real play.
SPARE_FILES = 200
BROWSER = {
    "user-agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/120.0.0.0 Mobile Safari/537.36",
    "accept-language": "zh-TW,zh;q=0.9,en;q=0.8",
    "sec-fetch-site": "same-origin",
    "sec-fetch-mode": "cors",
    "sec-fetch-dest": "empty",
}
COLUMNS = (
    *("Games", "Sockets", "Seconds a move", "Moves", "Other requests", "Median ms"),
    *("99th percentile ms", "Worst ms", "Server's CPU ms a move", "Server's peak MB"),
)


class Stage(NamedTuple):
    games: int
    pace: int  # seconds a move
    seconds: int
    http: bool = False

    @property
    def slow(self) -> bool:
        return self.pace > 45

    @property
    def warm_up(self) -> int:
        return 0 if self.slow else 8


@dataclass
class Pair:
    script: list[str]
    id: str
    tokens: list[str]
    ply: int
    sockets: list[ClientConnection] = field(default_factory=list)

    def leave(self) -> None:
        while self.sockets:
            self.sockets.pop().transport.close()


def seed(stage: Stage, server: Server, url: str | None) -> list[Pair]:
    """Store games that are under way, which is far quicker than playing up to there."""
    clock = Clock.days_a_move(3) if stage.slow else Clock.set_to(**CLOCK)
    lines = scripts(min(stage.games, SCRIPTS), PLIES, at_least=12)
    lots, pairs, changes = random.Random(0), [], []
    nobody = dict.fromkeys((Pawn.CUBE, Pawn.CYLINDER), Seat("", ""))
    games = {(): OnlineGame.new(Scoresheet.of(Game()), nobody, time.time(), clock, max_plies=1000)}
    for number in range(stage.games):
        script, tokens = lines[number % len(lines)], [new_token(), new_token()]
        played = tuple(script[: lots.randrange(len(script) - 1)])
        seats = {Pawn(n): Seat("小明", digest(token)) for n, token in enumerate(tokens, start=1)}
        for ply in range(len(played)):
            if (line := played[: ply + 1]) not in games:
                before = games[line[:-1]]
                games[line] = before.move(before.awaited[0], ply, line[-1], 0)
        game = replace(games[played], id=new_id(), seats=seats, public=number % 10 == 0)
        changes.append(Change(None, game))
        pairs.append(Pair(script, game.id, tokens, len(played)))
    with closing(open_store(server.data, url)) as store:
        store.save(changes, 0)
    return pairs


async def news_with(socket: ClientConnection, sign: str) -> str:
    while sign not in (news := str(await socket.recv())):
        pass
    return news


class Crowd:
    def __init__(self, session: aiohttp.ClientSession, url: str, stage: Stage) -> None:
        self.session, self.url, self.stage = session, url, stage
        self.delays: list[float] = []
        self.others, self.start, self.lots = 0, 0.0, random.Random(1)

    async def open_pages(self, pair: Pair, count: int = 2) -> None:
        url = f"{self.url.replace('http', 'ws')}/api/v1/games/{pair.id}/socket"
        options: dict[str, Any] = {"proxy": None, "ping_interval": None, "compression": None}
        for token in pair.tokens[len(pair.sockets) : count]:
            protocols: Any = ["konigsberg", f"token.{token}"]
            pair.sockets.append(
                await connect(url, subprotocols=protocols, open_timeout=60, **options)
            )
            self.others += 1

    async def play(self, pair: Pair, due: float) -> None:
        while due < self.start + self.stage.seconds:
            if self.stage.slow and due - 15 > self.start:
                await self._look_into_silence(pair, due - 15)
            await asyncio.sleep(due - time.perf_counter())
            news = await self._move(pair, due)
            due += self.stage.pace
            if pair.ply == len(pair.script):
                await self._next_game(pair, json.loads(news)["game"])
                due = max(due, time.perf_counter())
        if self.stage.slow and due - 15 < self.start + self.stage.seconds:
            await self._look_into_silence(pair, due - 15)

    async def browse(self, path: str, token: str, due: float) -> None:
        while due < self.start + self.stage.seconds:
            await asyncio.sleep(due - time.perf_counter())
            await self._fetch(f"/api/v1/{path}", token)
            due += 5

    async def _move(self, pair: Pair, due: float) -> str:
        mover, body = pair.ply % 2, {"ply": pair.ply, "move": pair.script[pair.ply], "takebacks": 0}
        pair.ply += 1
        news, arrived = await self._command(pair, mover, "moves", body, f'"ply":{pair.ply},')
        if due >= self.start:
            self.delays.append(1000 * (arrived - due))
        return news

    async def _command(
        self, pair: Pair, player: int, route: str, body: object, sign: str
    ) -> tuple[str, float]:
        """The news that shows the sign, once all pages have it, and when the opponent's had it."""
        if self.stage.http or player == len(pair.sockets):
            request = call(self.session, f"games/{pair.id}/{route}", body, pair.tokens[player])
        else:
            request = pair.sockets[player].send(f"{route} {json.dumps(body)}")
        self.others += route != "moves"
        sending, arrivals = asyncio.create_task(request), []
        for socket in pair.sockets if player else pair.sockets[::-1]:
            arrivals.append((await news_with(socket, sign), time.perf_counter()))
        await sending
        return arrivals[0]

    async def _look_into_silence(self, pair: Pair, due: float) -> None:
        await asyncio.sleep(due - time.perf_counter())
        for socket in pair.sockets:
            await socket.send("?")
            self.others += 1

    async def _next_game(self, pair: Pair, game: dict[str, Any]) -> None:
        if game["status"] != "over":
            await self._command(pair, 0, "resign", {}, '"status":"over"')
        pages, pair.ply = len(pair.sockets), 0
        if self.lots.random() < 0.8:
            await self._rematch(pair)
        else:
            pair.leave()
            await self._meet(pair)
            await self.open_pages(pair, pages)

    async def _rematch(self, pair: Pair) -> None:
        await self._command(pair, 0, "offers", {"kind": "rematch"}, '"offers":{"rematch"')
        answer = {"kind": "rematch", "action": "accept"}
        news, _ = await self._command(pair, 1, "offers", answer, '"rematch":"')
        pair.id = json.loads(news)["game"]["rematch"]
        for socket in pair.sockets:
            await socket.send("rematch")
            await news_with(socket, f'"id":"{pair.id}"')
            self.others += 1
        pair.tokens.reverse()
        pair.sockets.reverse()
        if len(pair.sockets) == 1:  # A lone page is always the first player's.
            pair.leave()
            await self.open_pages(pair, 1)

    async def _meet(self, pair: Pair) -> None:
        keys = new_token(), new_token()
        for path in ("/invite", "/api/v1/online", "/api/v1/me"):
            await self._fetch(path, keys[0])
        made = await self._post("games", {"side": 1, "clock": CLOCK, "player": keys[0]})
        pair.id, pair.tokens = made["id"], [made["token"]]
        await self.open_pages(pair)
        await self._fetch(f"/api/v1/games/{pair.id}/invitation", made["token"])
        await self._fetch(f"/online?game={pair.id}")
        async with connect(
            f"{self.url.replace('http', 'ws')}/api/v1/games/{pair.id}/socket", proxy=None
        ) as guest:
            await guest.recv()
            joined = await self._post(f"games/{pair.id}/join", {"player": keys[1]})
        pair.tokens.append(joined["token"])

    async def _post(self, path: str, body: object, token: str = "") -> dict[str, Any]:
        self.others += 1
        return await call(self.session, path, body, token)

    async def _fetch(self, path: str, token: str = "") -> None:
        self.others += 1
        async with self.session.get(path, headers={"authorization": f"Bearer {token}"}) as answer:
            answer.raise_for_status()
            await answer.read()


async def measure(server: Server, stage: Stage, pairs: list[Pair]) -> list[str]:
    process = psutil.Process(server.process.pid)
    # A slow game's page has no connection left from its last move.
    reuse = {"force_close": True} if stage.slow else {"keepalive_timeout": 3}
    connector, headers = aiohttp.TCPConnector(limit=50, **reuse), BROWSER | {"origin": server.url}
    async with aiohttp.ClientSession(server.url, connector=connector, headers=headers) as session:
        crowd = Crowd(session, server.url, stage)
        await call(session, "value?rules=2023")  # Waits until the engine is loaded.
        # Where a process may not open enough files, the last games have only one page open.
        both = resource.getrlimit(resource.RLIMIT_NOFILE)[0] - SPARE_FILES - len(pairs)
        for first in range(0, len(pairs), 25):
            some = enumerate(pairs[first : first + 25], first)
            await asyncio.gather(*(crowd.open_pages(pair, 1 + (n < both)) for n, pair in some))
        sockets = sum(len(pair.sockets) for pair in pairs)
        gc.freeze()
        gc.disable()  # This program's pauses are not the server's.
        first_due = time.perf_counter() + 1
        crowd.start = first_due + stage.warm_up
        step = stage.pace / len(pairs)
        work = [crowd.play(pair, first_due + n * step) for n, pair in enumerate(pairs)]
        for n, pair in enumerate([] if stage.slow else pairs[::20]):
            due = first_due + crowd.lots.uniform(0, 5)
            work.append(crowd.browse("me" if n % 2 else "lobby", pair.tokens[0], due))
        playing, memory = asyncio.gather(*work), 0
        await asyncio.wait([playing], timeout=crowd.start - time.perf_counter())
        crowd.others, cpu = 0, sum(process.cpu_times()[:2])
        while not playing.done():
            memory = max(memory, process.memory_info().rss)
            await asyncio.wait([playing], timeout=0.5)
        playing.result()
        cpu = 1000 * (sum(process.cpu_times()[:2]) - cpu) / len(crowd.delays)
        for pair in pairs:
            pair.leave()
    cuts = statistics.quantiles(crowd.delays, n=100, method="inclusive")
    counts = (stage.games, sockets, stage.pace, len(crowd.delays), crowd.others)
    delays = (f"{delay:.1f}" for delay in (cuts[49], cuts[98], max(crowd.delays)))
    return [*(f"{count:,}" for count in counts), *delays, f"{cpu:.2f}", f"{memory / 2**20:,.0f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="a move a minute, and not each 2 s")
    parser.add_argument("--games", type=int, help="default: 1,000, or 10,000 slow ones")
    parser.add_argument("--seconds", type=int, help="default: 40, or 60 of slow games")
    parser.add_argument("--http", action="store_true", help="send commands as requests")
    parser.add_argument("--postgres", action="store_true", help="on a PostgreSQL of its own")
    parser.add_argument("--quick", action="store_true", help="only 40 games, for 6 s")
    options = parser.parse_args()
    usual = Stage(10_000, 60, 60) if options.slow else Stage(1000, 2, 40)
    usual = usual._replace(games=40, seconds=6) if options.quick else usual
    stage = Stage(
        options.games or usual.games, usual.pace, options.seconds or usual.seconds, options.http
    )
    allow_open_files(3 * stage.games + 1000)
    with ExitStack() as stack:
        url = stack.enter_context(Cluster()).url() if options.postgres else None
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = Server(folder, *(["--database", url] if url else []))
        pairs = seed(stage, server, url)
        row = uvloop.run(measure(stack.enter_context(server), stage, pairs))
    for cells in (COLUMNS, ["---:"] * len(COLUMNS), row):
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
