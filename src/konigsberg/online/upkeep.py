"""What a server does unasked: keeping time, clearing up, and keeping up with other servers."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from konigsberg.online.access import close_revoked
from konigsberg.online.errors import StoreError
from konigsberg.online.service import GameService, quietly
from konigsberg.online.stores.base import Notice
from konigsberg.online.stores.rows import read_game

_BEAT_SECONDS = 0.25
_SWEEP_SECONDS = 30
_IDLE_SECONDS = 60


class Upkeep:
    def __init__(self, service: GameService) -> None:
        self._service = service
        self._missed_news = False
        self._quiet_rounds = 0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [(self.beat, _BEAT_SECONDS), (self.sweep, _SWEEP_SECONDS)]
        chores.append((self.share_presence, _BEAT_SECONDS))
        async with self.listening():
            tasks = [asyncio.create_task(_repeat(*chore)) for chore in chores]
            try:
                yield
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        loop, ended = asyncio.get_running_loop(), False

        def hear(notice: Notice) -> None:
            if not ended:
                self._hear(notice)

        def pass_on(notice: Notice) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(hear, notice)

        self._service.store.listen(pass_on)
        try:
            yield
        finally:
            ended = True
            await self._service.close()

    async def beat(self) -> None:
        service = self._service
        # A change whose answer was lost may have been saved all the same.
        self._missed_news |= service.store.shared and service.time.stopped
        await service.beat()
        if self._missed_news:
            self._missed_news = False
            everything = list(service.in_memory)
            self._hear(Notice(games=everything, presence=everything, links=True))

    async def sweep(self) -> None:
        """Forget games that nobody is using, and delete lapsed invitations."""
        service, today = self._service, self._service.today()
        for game_id, live in list(service.in_memory.items()):
            if not live.users and live.last_used <= today - _IDLE_SECONDS:
                del service.in_memory[game_id]
        store, limits = service.store, service.limits
        await service.queue.run(store.forget_spending, today)
        oldest = today - limits.invitation_hours * 3600, today - limits.challenge_minutes * 60
        for row in await service.queue.run(store.invitations_before, *oldest):
            with suppress(StoreError):
                if service.has_lapsed(read_game(row)):
                    await quietly(service.look(row.id))

    async def share_presence(self) -> None:
        """Tell other servers who has come and gone, and now and then that this one is alive."""
        service = self._service
        ids, service.presence_changed = service.presence_changed, set()
        self._quiet_rounds = 0 if ids else (self._quiet_rounds + 1) % 8
        if not service.store.shared or self._quiet_rounds:
            return
        held = service.in_memory
        here = {each: held[each].here if each in held else () for each in ids}
        try:
            known = await service.queue.run(service.store.share_presence, here)
        except StoreError:
            service.presence_changed |= ids
            raise
        if not known:
            service.presence_changed |= {each for each, live in held.items() if live.followers}

    def _hear(self, notice: Notice) -> None:
        service, held = self._service, self._service.in_memory
        service.time.catch_up(notice.time)
        self._missed_news |= notice.everything
        work = [service.refresh(each) for each in notice.games if each in held]
        work += [service.refresh_presence(each) for each in notice.presence if each in held]
        for each in work + ([close_revoked(service)] if notice.links else []):
            service.spawn(self._catch_up(each))

    async def _catch_up(self, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except StoreError:
            self._missed_news |= self._service.time.stopped


async def _repeat(chore: Callable[[], Coroutine[Any, Any, None]], seconds: float) -> None:
    while True:
        await quietly(chore())
        await asyncio.sleep(seconds)
