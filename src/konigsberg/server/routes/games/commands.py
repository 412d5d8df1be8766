"""Making, joining and playing an online game. An answer means that the change is on disk."""

import secrets
from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from konigsberg import Move, Player
from konigsberg.online.clock import Clock
from konigsberg.online.seats import MAX_NAME_LENGTH, Seat, new_token, token_from
from konigsberg.online.table import Offer, Table
from konigsberg.server.params import read_game
from konigsberg.server.routes.games.service import TokenParam, counted_client, hall_of, lifespan
from konigsberg.server.routes.games.views import GameView, view

router = APIRouter(prefix="/games", tags=["online"], lifespan=lifespan)

Name = Annotated[str, Field(description=f"At most {MAX_NAME_LENGTH} characters; may be empty.")]


class _Body(BaseModel):
    # A misspelt setting would otherwise give a game that nobody asked for.
    model_config = ConfigDict(extra="forbid", strict=True)


class ClockSetting(_Body):
    initial: float = Field(description="Seconds for each player.")
    increment: float = Field(0, description="Seconds added after each move.")


class NewGame(_Body):
    name: Name = ""
    side: Annotated[int, Field(ge=1, le=2)] | None = Field(None, description="Default: by lot.")
    rules: str | None = None
    position: str | None = None
    clock: ClockSetting | None = None


class Joining(_Body):
    name: Name = ""
    secret: str | None = Field(
        None,
        min_length=32,
        description="Random text of your own. Joining again with it gives the same token.",
    )


class Moving(_Body):
    ply: int = Field(ge=0, le=2**31, description="The number of moves already made.")
    move: str
    takebacks: int | None = Field(
        None, description="The game's count as you saw it: a move from before a takeback is stale."
    )


class Offering(_Body):
    kind: Offer = Field(strict=False)
    action: Literal["offer", "accept", "decline"] = Field(
        "offer", description="`decline` also withdraws your own offer."
    )


class SeatGiven(BaseModel):
    id: str
    token: str = Field(description="Shown only here. Whoever holds it holds the seat.")
    side: Player


@router.post("")
async def create_game(
    body: NewGame, request: Request, rules: str = "", position: str = ""
) -> SeatGiven:
    """Make an invitation, and take one of its seats."""
    token, side = new_token(), Player(body.side or secrets.choice(list(Player)))
    start = read_game(body.rules or rules, body.position or position).start
    clock = Clock.set_to(body.clock.initial, body.clock.increment) if body.clock else None
    host = Seat.taken_by(body.name, token)
    table = await hall_of(request).create(host, side, start, clock, counted_client(request))
    return SeatGiven(id=table.id, token=token, side=side)


@router.get("/{game_id}")
async def get_game(game_id: str, request: Request) -> GameView:
    """The game as it stands. Anyone who has its id may look."""
    hall = hall_of(request)
    return view(hall, await hall.look(game_id))


@router.delete("/{game_id}", status_code=204)
async def withdraw_invitation(game_id: str, token: TokenParam, request: Request) -> None:
    """Delete an invitation that nobody has joined."""
    await hall_of(request).withdraw(game_id, token)


@router.post("/{game_id}/join")
async def join_game(game_id: str, body: Joining, request: Request) -> SeatGiven:
    """Take the free seat. 409 if there is none."""
    token = token_from(body.secret, game_id) if body.secret else new_token()
    guest = Seat.taken_by(body.name, token)
    table = await hall_of(request).change(game_id, lambda table, _: table.join(guest))
    return SeatGiven(id=table.id, token=token, side=table.player(token))


@router.post("/{game_id}/moves")
async def make_move(game_id: str, body: Moving, token: TokenParam, request: Request) -> GameView:
    """Make a move. Sending the same move again changes nothing and succeeds."""

    def move(table: Table, now: float) -> Table:
        return table.move(table.player(token), body.ply, Move(body.move), now, body.takebacks)

    hall = hall_of(request)
    return view(hall, await hall.change(game_id, move))


@router.post("/{game_id}/resign")
async def resign(game_id: str, token: TokenParam, request: Request) -> GameView:
    """Give up the game."""
    hall = hall_of(request)
    table = await hall.change(game_id, lambda table, now: table.resign(table.player(token), now))
    return view(hall, table)


@router.post("/{game_id}/offers")
async def negotiate(game_id: str, body: Offering, token: TokenParam, request: Request) -> GameView:
    """Offer, accept or decline a draw, a takeback or a rematch."""

    def act(table: Table, now: float) -> Table:
        side = table.player(token)
        if body.action == "offer":
            return table.offer(side, body.kind, now)
        if body.action == "accept":
            return table.accept(side, body.kind, now)
        return table.decline(body.kind)

    hall = hall_of(request)
    return view(hall, await hall.change(game_id, act, counted_client(request)))
