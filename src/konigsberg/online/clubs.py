"""Running round robins. They are read from the store each time, and saved as games are."""

import asyncio
from collections.abc import Callable

from konigsberg.online.errors import ContendedError, NoSuchClubError
from konigsberg.online.game import OnlineGame, Status
from konigsberg.online.ids import is_id
from konigsberg.online.round_robin import RoundRobin
from konigsberg.online.service import ATTEMPTS, GameService
from konigsberg.online.stores.rows import read_club, read_game

_MOST_LISTED = 20


class Clubs:
    def __init__(self, service: GameService) -> None:
        self._service, self._store, self._run = service, service.store, service.queue.run

    async def create(self, club: RoundRobin, client: str | None) -> None:
        await self._service.spend(client, "games", self._service.limits.games_per_hour)
        await self._run(self._store.save_club, None, club)

    async def look(self, club_id: str) -> RoundRobin:
        if is_id(club_id) and (row := await self._run(self._store.club, club_id)):
            return read_club(row)
        raise NoSuchClubError("there is no such round robin")

    async def of(self, owner: str) -> list[RoundRobin]:
        rows = await self._run(self._store.clubs_of, owner, _MOST_LISTED)
        return [read_club(row) for row in rows]

    async def results(self, club: RoundRobin) -> dict[str, tuple[Status, str]]:
        return await self._run(self._store.club_results, club.id)

    async def games(self, club: RoundRobin) -> list[OnlineGame]:
        """In the order of its pairings."""
        rows = await self._run(self._store.load, [pairing.game for pairing in club.pairings])
        return [read_game(row) for row in rows if row]

    async def change(self, club_id: str, action: Callable[[RoundRobin], RoundRobin]) -> RoundRobin:
        return await self._change(club_id, lambda club: (action(club), []), None)

    async def start(self, club_id: str, asker: str, client: str | None) -> RoundRobin:
        today, plies = self._service.today(), self._service.limits.plies
        return await self._change(club_id, lambda club: club.start(asker, today, plies), client)

    async def close(self, club_id: str, asker: str) -> RoundRobin:
        """End it now, and call off the games that are not over."""
        club = await self.change(club_id, lambda club: club.close(asker))
        results = await self.results(club)
        playing = [each for each, (status, _) in results.items() if status is Status.PLAYING]
        await asyncio.gather(*(self._service.change(each, OnlineGame.closed) for each in playing))
        return club

    async def _change(
        self,
        club_id: str,
        action: Callable[[RoundRobin], tuple[RoundRobin, list[OnlineGame]]],
        client: str | None,
    ) -> RoundRobin:
        service = self._service
        for _ in range(ATTEMPTS):
            before = await self.look(club_id)
            after, games = action(before)
            if games:
                await service.spend(client, "games", service.limits.games_per_hour, len(games))
            if after is before or await self._run(self._store.save_club, before, after, games):
                service.metrics.games.inc(len(games))
                return after
        raise ContendedError("the round robin is changing too fast: send this again")
