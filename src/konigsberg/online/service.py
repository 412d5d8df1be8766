"""A server's games. Changes to one game take turns, and are saved before anyone sees them.

Another server may change a game at any time. So a change is saved only over the version that it
was made from, and is otherwise made again from the newer one.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from typing import Any

from konigsberg.game.errors import KonigsbergError
from konigsberg.online import errors
from konigsberg.online.clock import ServerTime
from konigsberg.online.game import OnlineGame, Status
from konigsberg.online.ids import is_id
from konigsberg.online.limits import ServerLimits, SocketCount
from konigsberg.online.links import Bearer
from konigsberg.online.live import Follower, LiveGame, Presence
from konigsberg.online.metrics import OnlineMetrics
from konigsberg.online.seats import digest
from konigsberg.online.stores.base import Change, GameStore
from konigsberg.online.stores.queued import Batched, QueuedStore
from konigsberg.online.stores.rows import read_game

ATTEMPTS = 50
Action = Callable[[OnlineGame, float], OnlineGame]


class GameService:
    def __init__(
        self,
        store: GameStore,
        limits: ServerLimits,
        monotonic: Callable[[], float] = time.monotonic,
        today: Callable[[], float] = time.time,
    ) -> None:
        self.store, self.limits, self.today = store, limits, today
        self.time = ServerTime(store.server_time(), monotonic)
        self.queue = QueuedStore(store, self.time, self._on_fault)
        self.in_memory: dict[str, LiveGame] = {}
        self.presence_changed: set[str] = set()
        self.metrics = OnlineMetrics()
        self.metrics.store_up.set_function(lambda: self.time.running)
        self.metrics.in_memory.set_function(lambda: len(self.in_memory))
        self._beats = Batched(self._beat)
        self._all_sockets = SocketCount(limits.sockets, "this server's sockets")
        self._client_sockets = SocketCount(limits.sockets_per_client, "one client's sockets")
        self._watchers = SocketCount(limits.watchers_per_game, "one game's watchers")
        self._tasks: set[asyncio.Task[Any]] = set()

    async def close(self) -> None:
        with suppress(errors.StoreError):
            await self.beat()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.queue.close()

    async def create(self, game: OnlineGame, client: str | None) -> None:
        if game.public:
            await self.spend(client, "challenges", self.limits.challenges_per_hour)
        await self.spend(client, "games", self.limits.games_per_hour)
        await self.queue.save(Change(None, game))
        self.metrics.games.inc()

    async def change(self, game_id: str, action: Action, client: str | None = None) -> OnlineGame:
        """Apply the action to the game as it stands, at the server's time, and save the result."""
        if not self.time.running:
            await self.beat()  # Other servers may have gone on meanwhile.
        return await self._change(game_id, action, client)

    async def look(self, game_id: str) -> OnlineGame:
        """While the store is away, the game as this server last knew it."""
        live = self.in_memory.get(game_id)
        if live and live.game and (self.time.stopped or self._is_settled(live, live.game)):
            live.last_used = self.today()
            return live.game
        return await self._change(game_id, lambda game, _: game, None)

    async def withdraw(self, game_id: str, owner: str) -> None:
        """The host deletes an invitation that still has a free seat. A guest only leaves it."""
        game = await self.look(game_id)
        if game.player(owner) != game.host:
            await self.change(game_id, lambda game, _: game.leave(game.player(owner)))
            return
        deleted = await self.queue.run(self.store.delete_invitation, game_id)
        await self.refresh(game_id)
        if not deleted:
            (await self.look(game_id)).require_free_seat()

    @asynccontextmanager
    async def follow(
        self, game_id: str, bearer: Bearer | None, client: str | None
    ) -> AsyncIterator[tuple[LiveGame, Follower]]:
        """Follow a game from the bearer's seat, or with no bearer as a watcher."""
        with (
            self._all_sockets.hold("all"),
            self._client_sockets.hold(client),
            self._watchers.hold(None if bearer else game_id),
            self.holding(game_id) as live,
        ):
            game = await self.look(game_id)
            follower = Follower(bearer, game.player(bearer.owner)) if bearer else Follower(None)
            self.presence_changed.add(game_id)
            try:
                with self.metrics.sockets.track_inprogress(), live.followed_by(follower):
                    yield live, follower
            finally:
                self.presence_changed.add(game_id)

    def expiry(self, game: OnlineGame) -> float | None:
        """When the invitation lapses, in Unix time. Whoever wants a quick game soon leaves."""
        if game.status is not Status.WAITING:
            return None
        lifetime = self.limits.invitation_hours * 3600
        if game.public and not (game.clock and game.clock.days):
            lifetime = min(lifetime, self.limits.challenge_minutes * 60)
        return game.created + lifetime

    def has_lapsed(self, game: OnlineGame) -> bool:
        return (expiry := self.expiry(game)) is not None and expiry <= self.today()

    def presence(self, game_id: str) -> Presence:
        live = self.in_memory.get(game_id)
        return live.presence if live else ()

    async def spend(self, client: str | None, things: str, most: int, count: int = 1) -> None:
        """Count against the client's hourly quota, which all the servers of a database share."""
        if client is None:
            return
        # Short, so that very many addresses give each hash and none can be read back from it.
        spender = f"{things} {digest(client)[:6]}"
        if not await self.queue.run(self.store.spend, spender, count, most, self.today()):
            raise errors.TooManyGamesError(
                f"one client may make {most} {things} an hour: try again later", limit=most
            )

    async def beat(self) -> None:
        """Keep the clocks running, and take out the sides whose time is up."""
        await self._beats(None)

    async def refresh(self, game_id: str) -> None:
        """The stored game has changed: tell whoever follows it here."""
        if game_id in self.in_memory:
            with self.holding(game_id) as live:
                async with live.lock:
                    if live.followers or live.users > 1:
                        await self._load(live, game_id)
                    else:
                        live.game = None

    async def refresh_presence(self, game_id: str) -> None:
        if live := self.in_memory.get(game_id):
            elsewhere = await self.queue.presence(game_id)
            if elsewhere != live.elsewhere:
                live.elsewhere = elsewhere
                live.announce()

    @contextmanager
    def holding(self, game_id: str) -> Iterator[LiveGame]:
        """The game stays in memory at least while it is held."""
        if not (live := self.in_memory.get(game_id)):
            if not is_id(game_id):
                raise no_such_game()
            live = self.in_memory[game_id] = LiveGame()
        live.users += 1
        try:
            yield live
        finally:
            live.users -= 1
            live.last_used = self.today()
            if not live.users and not live.game:
                del self.in_memory[game_id]

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Do work that nobody waits for, but that `close` does."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.remove)

    def _is_settled(self, live: LiveGame, game: OnlineGame) -> bool:
        """No other server, change under way or passing of time can have outdated it."""
        if self.store.shared or live.lock.locked() or self.has_lapsed(game):
            return False
        return game.check_time(self.time.now()) is game

    async def _change(self, game_id: str, action: Action, client: str | None) -> OnlineGame:
        with self.holding(game_id) as live:
            async with live.lock:
                # A saved change proves that memory was up to date. Any other answer needs a look.
                certain = live.game is not None and not self.store.shared
                for attempt in range(ATTEMPTS):
                    if attempt or not live.game:
                        await self._load(live, game_id)
                        certain = True
                    if not (before := live.game):
                        raise no_such_game()
                    if self.has_lapsed(before):
                        await self.queue.run(self.store.delete_invitation, game_id)
                        continue
                    now = self.time.now()
                    timed = before.check_time(now)  # Kept, even if the action is refused.
                    after, refusal = _attempt(action, timed, now)
                    if certain if after is before else await self._save(live, after, client):
                        self._count(before, timed, after)
                        if refusal:
                            raise refusal
                        return live.game
        raise errors.ContendedError("the game is changing too fast: send this again")

    async def _save(self, live: LiveGame, after: OnlineGame, client: str | None) -> bool:
        before, today, rematch = live.game, self.today(), None
        assert before
        if after.rematch != before.rematch:
            await self.spend(client, "games", self.limits.games_per_hour)
            rematch = after.successor(today)
        change, began = Change(before, after.dated(before, today), rematch), time.perf_counter()
        try:
            saved = await self.queue.save(change)
        except asyncio.CancelledError:
            self.spawn(quietly(self._finish(change)))
            raise
        if not saved:
            self.metrics.conflicts.inc()
            return False
        self.metrics.saving.observe(time.perf_counter() - began)
        live.show(change.after)
        return True

    async def _finish(self, change: Change) -> None:
        """Its caller has left, but memory and store must not part. A second save does no harm."""
        with self.holding(change.after.id) as live:
            async with live.lock:
                await self.queue.save(change)
                await self._load(live, change.after.id)

    def _count(self, before: OnlineGame, timed: OnlineGame, after: OnlineGame) -> None:
        if timed is not before:
            self.metrics.flags.inc()
        if after.ply > timed.ply:
            self.metrics.moves.inc()
        elif after.rematch != before.rematch:
            self.metrics.games.inc()

    async def _load(self, live: LiveGame, game_id: str) -> None:
        row, known = await self.queue.load(game_id), live.game
        game = read_game(row) if row else None
        if game and known:
            game = replace(game, sheet=replace(game.sheet, replayed=known.sheet.replayed))
        elif game and self.store.shared:
            await self.refresh_presence(game_id)
        if game != known:
            live.show(game)

    async def _beat(self, askers: list[None]) -> list[None]:
        shared_time, fallen = await self.queue.run(self.store.beat, self.time.now, self.today())
        # Not after a mere stall: telling every socket would cause the next one.
        stood = self.time.stopped
        self.time.confirm()
        self.time.catch_up(shared_time)
        self.metrics.flags.inc(len(fallen))
        for game_id in fallen:
            self.spawn(quietly(self.refresh(game_id)))
        if stood:
            self._announce_all()
        return askers

    def _on_fault(self) -> None:
        self.metrics.faults.inc()
        if not self.time.stopped:
            self.time.stop()
            self._announce_all()

    def _announce_all(self) -> None:
        for live in self.in_memory.values():
            live.announce()


def _attempt(
    action: Action, game: OnlineGame, now: float
) -> tuple[OnlineGame, KonigsbergError | None]:
    try:
        return action(game, now), None
    except KonigsbergError as refusal:
        return game, refusal


async def quietly(work: Coroutine[Any, Any, object]) -> None:
    """For work that nobody waits for. The host has been told of any fault of the store."""
    with suppress(errors.OnlineError):
        await work


def no_such_game() -> errors.NoSuchGameError:
    return errors.NoSuchGameError("there is no such game: its invitation may have lapsed")
