"""A player across games and devices: their seats, their private links and their feed."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from konigsberg import Pawn
from konigsberg.online import access
from konigsberg.online.clubs import Clubs
from konigsberg.online.errors import NotAllowedError, NoTokenError
from konigsberg.online.feed import Language, atom_feed
from konigsberg.online.links import TOKEN_PREFIX, Link, Scope
from konigsberg.server.errors import HttpError
from konigsberg.server.params import SettingsParam
from konigsberg.server.routes.games.bodies import Body, PlayerKey
from konigsberg.server.routes.games.invitations import Invitation, base_url, invitation_to
from konigsberg.server.routes.games.service import (
    BearerParam,
    counted_client,
    service_of,
    token_in,
)
from konigsberg.server.routes.games.views import GameView, list_response, view

router = APIRouter(tags=["online"])

_NOTIFIER = """addEventListener("notificationclick", (event) => {
  const address = event.notification.data;
  event.notification.close();
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then((pages) => {
    const page = pages.find(({ url }) => url === address) || pages[0];
    return page ? page.focus() : clients.openWindow(address);
  }));
});
"""


class OwnGame(BaseModel):
    game: GameView
    you: Pawn


class OwnClub(BaseModel):
    id: str
    title: str


class Holdings(BaseModel):
    games: list[OwnGame] = Field(
        description=f"Up to {access.MOST_GAMES} unfinished ones, then the rest."
    )
    clubs: list[OwnClub]


class HeldSeat(BaseModel):
    side: Pawn


class Claim(Body):
    player: PlayerKey


class NewLink(Body):
    scope: Scope = Field(strict=False)
    game: str | None = Field(None, description="The game's id, for the scope `game`.")


class LinkView(BaseModel):
    id: str
    scope: Scope
    game: str | None
    created: float


class LinkGiven(LinkView, Invitation):
    token: str = Field(description="Shown only here. Send it as any other token.")


@router.get("/me", response_model=Holdings)
async def holdings(
    bearer: BearerParam,
    request: Request,
    finished: Annotated[
        int, Query(ge=0, le=access.MOST_GAMES, description="The latest so many.")
    ] = 20,
) -> Response:
    """The games and round robins that the token opens."""
    service = service_of(request)
    games = await access.games_of(service, bearer.owner, finished)
    clubs = await Clubs(service).of(bearer.owner)
    seated = [(game, game.player(bearer.owner)) for game in games]
    own = [OwnGame.model_construct(game=view(service, game, you), you=you) for game, you in seated]
    tables = [OwnClub(id=club.id, title=club.title) for club in clubs]
    return list_response(Holdings(games=own, clubs=tables))


@router.get("/games/{game_id}/seat")
async def held_seat(game_id: str, bearer: BearerParam, request: Request) -> HeldSeat:
    """Which seat the token opens. 403 if none."""
    return HeldSeat(side=(await service_of(request).look(game_id)).player(bearer.owner))


@router.post("/games/{game_id}/seat")
async def claim_seat(game_id: str, body: Claim, bearer: BearerParam, request: Request) -> HeldSeat:
    """With a seat's own token, add the seat to a player's games."""
    service = service_of(request)
    if bearer.link:
        raise NotAllowedError("a link's seat cannot be given to a player")
    player = await access.player_of(service, body.player)
    game = await service.change(game_id, lambda game, _: game.claim(bearer.owner, player))
    return HeldSeat(side=game.player(player))


@router.post("/links")
async def make_link(
    body: NewLink, bearer: BearerParam, request: Request, settings: SettingsParam
) -> LinkGiven:
    """A private link. One that plays has its token after `#`, which a browser never sends."""
    if (body.scope is Scope.GAME) != bool(body.game):
        message = "`game` goes with the scope `game`, and with no other"
        raise HttpError(422, "invalid-request", message, field="game")
    service, client = service_of(request), counted_client(request)
    link, token = await access.make_link(service, bearer, body.scope, body.game, client)
    path = {
        Scope.GAME: f"online?game={link.game}#seat={token}",
        Scope.PLAYER: f"online#player={token}",
        Scope.FEED: f"api/v1/feed?token={token}",
    }[body.scope]
    addresses = await invitation_to(path, request, settings)
    return LinkGiven(**dict(addresses), **dict(_link_view(link)), token=token)


@router.get("/links")
async def list_links(bearer: BearerParam, request: Request) -> list[LinkView]:
    """The private links that the token may revoke."""
    return [_link_view(link) for link in await access.links_of(service_of(request), bearer)]


@router.delete("/links/{link_id}", status_code=204)
async def revoke_link(link_id: str, bearer: BearerParam, request: Request) -> None:
    """End the link at once, with its sockets and the links that were made through it."""
    await access.revoke(service_of(request), bearer, link_id)


@router.get("/feed", response_class=Response)
async def feed(
    request: Request,
    settings: SettingsParam,
    token: Annotated[str, Query(description="A feed's token, if not in a header.")] = "",
    lang: Language = "en",
) -> Response:
    """An Atom feed of the games that wait for the player."""
    service = service_of(request)
    if not (given := token or token_in(request)):
        raise NoTokenError("this needs a feed's token")
    bearer = await access.bearer_of(service, given, feed=True)
    # An address may reach a log, so nothing that can make a move is taken from one.
    if token and not (bearer.link and bearer.link.scope == Scope.FEED):
        raise NotAllowedError(f"only a feed's own token ({TOKEN_PREFIX}…) may be in its address")
    games = await access.games_of(service, bearer.owner)
    text = atom_feed(games, bearer.owner, base_url(request, settings), lang, service.today())
    return Response(text, media_type="application/atom+xml", headers={"cache-control": "no-store"})


@router.get("/online/notifier.js", include_in_schema=False)
async def notifier() -> Response:
    """The service worker through which the page notifies on Android."""
    return Response(_NOTIFIER, media_type="text/javascript")


def _link_view(link: Link) -> LinkView:
    return LinkView(id=link.id, scope=Scope(link.scope), game=link.game, created=link.created)
