"""A server's games. Changes to one game take turns, and are saved before anyone sees them."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from konigsberg.game.board import Player
from konigsberg.game.position import Position
from konigsberg.online.clock import Clock, ServerTime
from konigsberg.online.errors import NoSuchGameError, OnlineError, StoreError
from konigsberg.online.limits import GameQuota, Limits, SocketCount
from konigsberg.online.room import Room, Visitor
from konigsberg.online.seats import Seat
from konigsberg.online.store import Store
from konigsberg.online.table import Status, Table
from konigsberg.online.tasks import result_of
from konigsberg.online.writer import Writer

_TICK_SECONDS = 0.1
_SAVE_TIME_SECONDS = 0.5  # The most thinking time that a crash gives back.
_SWEEP_SECONDS = 30
_IDLE_SECONDS = 60

Action = Callable[[Table, float], Table]


class Hall:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.limits = limits
        self.time = ServerTime(store.server_time())
        self._store = store
        self._writer = Writer(store, self.time)
        self._deadlines = store.deadlines()
        self._quota = GameQuota(limits.games_per_hour)
        self._all_sockets = SocketCount(limits.sockets, "this server's sockets")
        self._client_sockets = SocketCount(limits.sockets_per_client, "one client's sockets")
        self._watchers = SocketCount(limits.watchers_per_game, "one game's watchers")
        self._rooms: dict[str, Room] = {}
        self._changes: set[asyncio.Task[Table]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keep the clocks going and clear out old invitations."""
        chores = [
            asyncio.create_task(_repeat(self._call_time, _TICK_SECONDS)),
            asyncio.create_task(_repeat(self._keep_time, _SAVE_TIME_SECONDS)),
            asyncio.create_task(_repeat(self.sweep, _SWEEP_SECONDS)),
        ]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, *self._changes, return_exceptions=True)
            with suppress(StoreError):
                await self._keep_time()
            self._writer.close()

    async def create(
        self, host: Seat, side: Player, start: Position, clock: Clock | None, client: str | None
    ) -> Table:
        table = Table.invite(
            host, side, start, clock, created=time.time(), max_plies=self.limits.plies
        )
        self._quota.spend(client, time.monotonic())
        await self._writer.save(table)
        return table

    async def change(self, game_id: str, action: Action, client: str | None = None) -> Table:
        """Apply the action to the table as it stands, at the server's time, and save the result."""
        # Once begun, a change must finish even if its caller leaves, or memory and disk would part.
        change = asyncio.create_task(self._change(game_id, action, client))
        self._changes.add(change)
        change.add_done_callback(self._changes.remove)
        return await result_of(change)

    async def look(self, game_id: str) -> Table:
        return await self.change(game_id, lambda table, _: table)

    async def withdraw(self, game_id: str, token: str) -> None:
        """Delete an invitation that nobody has taken up."""
        async with self._locked(game_id) as (room, table):
            table.player(token)
            table.require_free_seat()
            await self._delete(room, game_id)

    @asynccontextmanager
    async def visit(
        self, game_id: str, token: str | None, client: str | None
    ) -> AsyncIterator[tuple[Room, Visitor]]:
        """Follow a game from the token's seat, or with no token as a watcher."""
        with (
            self._all_sockets.hold("all"),
            self._client_sockets.hold(client),
            self._watchers.hold(None if token else game_id),
            self.room(game_id) as room,
        ):
            table = await self.look(game_id)
            with room.visit(table.player(token) if token else None) as visitor:
                yield room, visitor

    def expiry(self, table: Table) -> float | None:
        """When the invitation lapses, in Unix time."""
        lifetime = self.limits.invitation_hours * 3600
        return table.created + lifetime if table.status is Status.WAITING else None

    @contextmanager
    def room(self, game_id: str) -> Iterator[Room]:
        """The game's room, which stays in memory at least while it is held."""
        room = self._rooms.get(game_id) or self._rooms.setdefault(game_id, Room())
        room.users += 1
        try:
            yield room
        finally:
            room.users -= 1
            room.last_used = time.monotonic()
            if not room.users and not room.table:
                del self._rooms[game_id]

    async def sweep(self) -> None:
        """Forget games that nobody is using, and delete lapsed invitations."""
        idle_since = time.monotonic() - _IDLE_SECONDS
        for game_id, room in list(self._rooms.items()):
            if not room.users and room.last_used <= idle_since:
                del self._rooms[game_id]
        oldest = time.time() - self.limits.invitation_hours * 3600
        for game_id in await self._writer.run(self._store.invitations_before, oldest):
            with suppress(NoSuchGameError):
                await self.look(game_id)

    async def _change(self, game_id: str, action: Action, client: str | None) -> Table:
        async with self._locked(game_id) as (room, table):
            now = self.time.now()
            table = await self._commit(room, table.check_time(now))
            after = action(table, now)
            if after.rematch == table.rematch:
                return await self._commit(room, after)
            self._quota.spend(client, time.monotonic())
            return await self._commit(room, after, after.successor(time.time()))

    async def _commit(self, room: Room, table: Table, *others: Table) -> Table:
        if table is not room.table:
            await self._writer.save(table, *others)
            room.show(table)
            if table.deadline is None:
                self._deadlines.pop(table.id, None)
            else:
                self._deadlines[table.id] = table.deadline
        return table

    @asynccontextmanager
    async def _locked(self, game_id: str) -> AsyncIterator[tuple[Room, Table]]:
        with self.room(game_id) as room:
            async with room.lock:
                room.table = room.table or await self._writer.run(self._store.load, game_id)
                if room.table and (expiry := self.expiry(room.table)) and expiry <= time.time():
                    await self._delete(room, game_id)
                if not room.table:
                    raise no_such_game()
                yield room, room.table

    async def _delete(self, room: Room, game_id: str) -> None:
        await self._writer.run(self._store.delete_invitation, game_id)
        room.show(None)

    async def _call_time(self) -> None:
        now = self.time.now()
        late = [game_id for game_id, deadline in self._deadlines.items() if deadline <= now]
        await asyncio.gather(*map(self.look, late))

    async def _keep_time(self) -> None:
        if self._deadlines:
            await self._writer.save()
        else:
            self.time.confirm()


def no_such_game() -> NoSuchGameError:
    return NoSuchGameError("there is no such game: its invitation may have lapsed")


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        with suppress(OnlineError):  # The writer has told the host, and the next round tries again.
            await chore()
        await asyncio.sleep(seconds)
