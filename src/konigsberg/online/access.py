"""Whom a token acts for, their games, and making and revoking their private links."""

from contextlib import suppress
from functools import lru_cache

from konigsberg.online import errors
from konigsberg.online.game import OnlineGame
from konigsberg.online.links import MOST_LINKS, TOKEN_PREFIX, Bearer, Link, Scope
from konigsberg.online.seats import digest
from konigsberg.online.service import GameService
from konigsberg.online.stores.rows import Row, read_game

MOST_GAMES = 200
# Pages ask for the same lists again and again.
_read_listed = lru_cache(maxsize=256)(read_game)


async def bearer_of(service: GameService, token: str, *, feed: bool = False) -> Bearer:
    """A seat's token and a player's key need no look at the store."""
    if not token.startswith(TOKEN_PREFIX):
        return Bearer(digest(token))
    if not (link := await service.queue.link(digest(token))):
        raise no_such_link()
    if link.scope == Scope.FEED and not feed:
        raise errors.NotAllowedError("a feed's token only reads the feed")
    return Bearer(link.owner, link)


async def player_of(service: GameService, key: str) -> str:
    """The player to whom a new seat goes: by their key, or by a link to all their games."""
    bearer = await bearer_of(service, key)
    if bearer.link and bearer.link.scope != Scope.PLAYER:
        raise errors.NotAllowedError("a link to one game does not stand for a player")
    return bearer.owner


async def games_of(service: GameService, owner: str, finished: int = 20) -> list[OnlineGame]:
    """A game that has just ended may still wait for an answer to a rematch."""
    rows = await service.queue.run(service.store.games_of, owner, MOST_GAMES, finished)
    return readable(service, rows)


def readable(service: GameService, rows: list[Row]) -> list[OnlineGame]:
    """For a list, which one damaged game must not spoil. Lapsed invitations are left out."""
    games = []
    for row in rows:
        with suppress(errors.DamagedDataError):
            games.append(_read_listed(row))
    return [game for game in games if not service.has_lapsed(game)]


async def make_link(
    service: GameService, bearer: Bearer, scope: Scope, game_id: str | None, client: str | None
) -> tuple[Link, str]:
    owner = maker = bearer.owner
    if game_id:
        game = await service.look(game_id)
        seat = game.seats[game.player(bearer.owner)]
        owner, maker = seat.token_hash, seat.player or seat.token_hash
    link, token = bearer.new_link(scope, service.today(), owner=owner, maker=maker, game=game_id)
    if len(await service.queue.run(service.store.links_of, maker)) >= MOST_LINKS:
        raise errors.TooManyLinksError(
            f"a player has at most {MOST_LINKS} links: revoke some", limit=MOST_LINKS
        )
    await service.spend(client, "links", service.limits.games_per_hour)
    await service.queue.run(service.store.add_link, link)
    return link, token


async def links_of(service: GameService, bearer: Bearer) -> list[Link]:
    links = await service.queue.run(service.store.links_of, bearer.owner)
    return [link for link in links if bearer.manages(link)]


async def revoke(service: GameService, bearer: Bearer, link_id: str) -> None:
    if link_id not in (link.id for link in await links_of(service, bearer)):
        raise no_such_link()
    await service.queue.run(service.store.revoke, link_id)
    await close_revoked(service)


async def close_revoked(service: GameService) -> None:
    """End the sockets that were opened through links that are gone."""
    followers = (each for live in service.in_memory.values() for each in live.followers)
    linked = [
        (each, each.bearer.link.token_hash)
        for each in followers
        if each.bearer and each.bearer.link
    ]
    links = await service.queue.run(service.store.links, [each for _, each in linked])
    for (follower, _), link in zip(linked, links, strict=True):
        if not link:
            follower.revoked = True
            follower.news.set()


def no_such_link() -> errors.NoSuchLinkError:
    return errors.NoSuchLinkError("there is no such link: it may have been revoked")
