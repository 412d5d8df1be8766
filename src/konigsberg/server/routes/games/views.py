"""An online game as clients see it. No view holds a token or a token's hash."""

from fastapi import Response
from pydantic import BaseModel, Field

from konigsberg import Player, Reason
from konigsberg.online.clock import Clock
from konigsberg.online.game import Offer, OnlineGame, Status
from konigsberg.online.live import Presence
from konigsberg.online.service import GameService

_SAME_MOMENT_SECONDS = 0.02


class Seated(BaseModel):
    name: str
    connected: bool


class ClockView(BaseModel):
    initial: float
    increment: float
    left: dict[Player, float] = Field(description="Seconds, as the answer was made.")
    running: Player | None


class GameView(BaseModel):
    id: str
    version: int = Field(description="Rises with each change but those of who is connected.")
    status: Status
    rules: str
    start: str
    moves: list[str]
    ply: int
    position: str
    turn: Player
    result: str
    reason: Reason | None
    winner: Player | None
    players: dict[Player, Seated] = Field(description="A free seat is left out.")
    watchers: int
    clock: ClockView | None
    days_a_move: int | None = Field(description="If set, the clock starts afresh at each move.")
    paused: bool = Field(description="The server cannot save just now, and the clocks stand.")
    offers: dict[Offer, Player] = Field(description="Each standing offer, and who made it.")
    takebacks: int
    max_plies: int
    rematch: str | None = Field(description="The next game's id. The same tokens open it.")
    called_off: bool = Field(description="The game is over with no result.")
    may_call_off: list[Player]
    public: bool
    club: str | None = Field(description="The id of the round robin that it is part of.")
    home: str | None = Field(description="The address at which an open invitation was made.")
    created: float = Field(description="Unix time.")
    turn_began: float = Field(description="Unix time.")
    expires: float | None = Field(description="When the invitation lapses, in Unix time.")


def view(service: GameService, game: OnlineGame, presence: Presence | None = None) -> GameView:
    sheet, outcome, clock, today = game.sheet, game.outcome, game.clock, service.today()
    presence, paused = presence or service.presence(game.id), service.time.stopped
    return GameView(
        id=game.id,
        version=game.version,
        status=game.status,
        rules=sheet.rules,
        start=sheet.start,
        moves=list(sheet.moves),
        ply=game.ply,
        position=sheet.position,
        turn=game.turn,
        result=game.result,
        reason=outcome.reason if outcome else None,
        winner=outcome.winner if outcome else None,
        players={
            side: Seated(name=seat.name, connected=presence[side - 1] > 0)
            for side, seat in sorted(game.seats.items())
        },
        watchers=presence.watchers,
        clock=clock_view(clock, service.time.now(), paused) if clock else None,
        days_a_move=clock.days if clock else None,
        paused=paused,
        offers=dict(game.offers),
        takebacks=game.takebacks,
        max_plies=game.max_plies,
        rematch=game.rematch,
        called_off=game.called_off,
        may_call_off=[side for side in game.seats if game.may_call_off(side, today)],
        public=game.public,
        club=game.club,
        home=game.home if game.status is Status.WAITING else None,
        created=game.created,
        turn_began=game.turn_began,
        expires=service.expiry(game),
    )


def game_json(service: GameService, game: OnlineGame) -> str:
    """Made once for all who are told of a change at the same moment."""
    live, now = service.in_memory.get(game.id), service.time.now()
    if not live or live.game is not game:
        return view(service, game).model_dump_json()
    if not live.sent or now - live.sent[0] > _SAME_MOMENT_SECONDS:
        live.sent = now, view(service, game).model_dump_json()
    return live.sent[1]


def game_response(service: GameService, game: OnlineGame) -> Response:
    return Response(game_json(service, game), media_type="application/json")


def clock_view(clock: Clock, now: float = 0, paused: bool = False) -> ClockView:
    cube, cylinder = clock.left(now)
    left = {Player.CUBE: cube, Player.CYLINDER: cylinder}
    running = None if paused else clock.running
    return ClockView(initial=clock.initial, increment=clock.increment, left=left, running=running)
