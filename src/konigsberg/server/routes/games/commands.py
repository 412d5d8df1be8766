"""Making, joining and playing an online game. An answer means that the change is on disk."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from konigsberg import Pawn
from konigsberg.online.access import player_of
from konigsberg.online.game import OnlineGame, seat_in
from konigsberg.online.links import Bearer
from konigsberg.online.seats import Seat, new_token, token_from
from konigsberg.server.params import SettingsParam
from konigsberg.server.routes.games.bodies import (
    Body,
    CallingOff,
    Command,
    Moving,
    Name,
    Offering,
    PlayerKey,
    Resigning,
    Terms,
)
from konigsberg.server.routes.games.invitations import home_of
from konigsberg.server.routes.games.lobby import require_lobby
from konigsberg.server.routes.games.service import (
    BearerParam,
    counted_client,
    lifespan,
    service_of,
)
from konigsberg.server.routes.games.views import GameView, game_response

router = APIRouter(prefix="/games", tags=["online"], lifespan=lifespan)

SeatNumber = Annotated[int, Field(ge=1, le=len(Pawn), description="The pawn to play.")]


class NewGame(Terms):
    name: Name = ""
    side: SeatNumber | None = Field(None, description="Default: by lot.")
    public: bool = Field(False, description="List it in the lobby, for anyone to join or watch.")
    player: PlayerKey | None = None


class Joining(Body):
    name: Name = ""
    side: SeatNumber | None = Field(None, description="Default: the first that is free.")
    secret: str | None = Field(
        None,
        min_length=32,
        description="Random text of your own. Joining again with it gives the same token.",
    )
    player: PlayerKey | None = None


class SeatGiven(BaseModel):
    id: str
    token: str = Field(description="Shown only here. Whoever holds it holds the seat.")
    side: Pawn


# First, as the busiest: routes are tried in order.
@router.post("/{game_id}/moves", response_model=GameView)
async def make_move(game_id: str, body: Moving, bearer: BearerParam, request: Request) -> Response:
    """Make a move, or a secret pick. Sending the same again changes nothing and succeeds."""
    return await _obey(request, game_id, bearer, body)


@router.post("")
async def create_game(
    body: NewGame, request: Request, settings: SettingsParam, rules: str = "", position: str = ""
) -> SeatGiven:
    """Make an invitation, and take one of its seats."""
    service = service_of(request)
    if body.public:
        require_lobby(settings)
    token, sheet = new_token(), body.sheet(rules, position)
    side = seat_in(sheet, body.side or secrets.choice(sheet.pawns))
    host = Seat.taken_by(body.name, token, body.player and await player_of(service, body.player))
    game = OnlineGame.new(
        sheet,
        {side: host},
        service.today(),
        max_plies=service.limits.plies,
        clock=body.set_clock(),
        public=body.public,
        home=home_of(request, settings),
    )
    await service.create(game, counted_client(request))
    return SeatGiven(id=game.id, token=token, side=side)


@router.get("/{game_id}", response_model=GameView)
async def get_game(game_id: str, request: Request) -> Response:
    """The game as it stands. Anyone who has its id may look."""
    service = service_of(request)
    return game_response(service, await service.look(game_id))


@router.delete("/{game_id}", status_code=204)
async def withdraw_invitation(game_id: str, bearer: BearerParam, request: Request) -> None:
    """While a seat is free: the host deletes the invitation, and a guest leaves it."""
    await service_of(request).withdraw(game_id, bearer.owner)


@router.post("/{game_id}/join")
async def join_game(game_id: str, body: Joining, request: Request) -> SeatGiven:
    """Take a free seat. 409 if there is none."""
    service = service_of(request)
    token = token_from(body.secret, game_id) if body.secret else new_token()
    guest = Seat.taken_by(body.name, token, body.player and await player_of(service, body.player))
    game = await service.change(game_id, lambda game, _: game.join(guest, body.side))
    return SeatGiven(id=game.id, token=token, side=game.player(guest.token_hash))


@router.post("/{game_id}/resign", response_model=GameView)
async def resign(game_id: str, bearer: BearerParam, request: Request) -> Response:
    """Give up, for your whole side. Of three players, the other two play on."""
    return await _obey(request, game_id, bearer, Resigning())


@router.post("/{game_id}/call-off", response_model=GameView)
async def call_off(game_id: str, bearer: BearerParam, request: Request) -> Response:
    """End the game with no result. The game's `may_call_off` says who can."""
    return await _obey(request, game_id, bearer, CallingOff())


@router.post("/{game_id}/offers", response_model=GameView)
async def negotiate(
    game_id: str, body: Offering, bearer: BearerParam, request: Request
) -> Response:
    """Offer, accept or decline a draw, a takeback or a rematch."""
    return await _obey(request, game_id, bearer, body)


async def _obey(request: Request, game_id: str, bearer: Bearer, command: Command) -> Response:
    service = service_of(request)
    game = await service.change(game_id, command.by(service, bearer), counted_client(request))
    return game_response(service, game, game.seat_of(bearer.owner))
