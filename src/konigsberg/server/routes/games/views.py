"""An online game as clients see it. No view holds a token, a token's hash, or another's pick.

Views are plain dicts, since one is made for every move and models cost more.
"""

from typing import Annotated, NotRequired

from fastapi import Response
from pydantic import BaseModel, Field, TypeAdapter
from typing_extensions import TypedDict

from konigsberg import Pawn, Reason
from konigsberg.online.clock import Clock
from konigsberg.online.game import Offer, OnlineGame, Status
from konigsberg.online.live import WATCHING, Presence
from konigsberg.online.service import GameService

_SAME_MOMENT_SECONDS = 0.02


class Seated(TypedDict):
    name: str
    connected: bool


class ClockView(TypedDict):
    initial: float
    increment: float
    left: Annotated[dict[int, float], Field(description="Each seat's seconds, just now.")]
    running: Annotated[Pawn | None, Field(description="If set, it runs for all who are awaited.")]


class GameView(TypedDict):
    """A seat has the number of its pawn, and a side that of its first pawn."""

    id: str
    version: Annotated[int, Field(description="Rises with each change but of who is connected.")]
    status: Status
    rules: str
    start: str
    moves: tuple[str, ...]
    ply: int
    position: str
    bars: tuple[str, ...]
    turn: Annotated[int, Field(description="The side to move.")]
    awaited: Annotated[list[Pawn], Field(description="The seats that have yet to move or pick.")]
    pick: NotRequired[Annotated[str, Field(description="Your own, until both are in.")]]
    result: str
    reason: Reason | None
    winner: Annotated[int | None, Field(description="A side.")]
    players: dict[Pawn, Seated]
    host: Annotated[Pawn, Field(description="The seat that was taken first.")]
    free_seats: list[Pawn]
    watchers: int
    clock: ClockView | None
    days_a_move: Annotated[int | None, Field(description="If set, each move has a fresh clock.")]
    paused: Annotated[bool, Field(description="The server cannot save, and the clocks stand.")]
    offers: Annotated[dict[Offer, Pawn], Field(description="Each standing offer, and its maker.")]
    yet_to_agree: dict[Offer, list[Pawn]]
    takebacks: int
    may_take_back: Annotated[dict[Pawn, int], Field(description="Seats, and the plies to undo.")]
    max_plies: int
    rematch: Annotated[str | None, Field(description="The next game's id, for the same tokens.")]
    called_off: Annotated[bool, Field(description="The game is over with no result.")]
    may_call_off: list[Pawn]
    public: bool
    club: Annotated[str | None, Field(description="The id of its round robin.")]
    home: Annotated[str | None, Field(description="The address where an invitation was made.")]
    created: Annotated[float, Field(description="Unix time.")]
    turn_began: Annotated[float, Field(description="Unix time.")]
    expires: Annotated[float | None, Field(description="When the invitation lapses, in Unix time.")]


_json_of = TypeAdapter(GameView).dump_json


def view(
    service: GameService,
    game: OnlineGame,
    seat: Pawn | None = None,
    presence: Presence | None = None,
) -> GameView:
    """As everyone sees it, or as that seat does."""
    sheet, outcome, clock, status = game.sheet, game.outcome, game.clock, game.status
    presence, paused = presence or service.presence(game.id), service.time.stopped
    last_turns = sheet.last_turns if status is Status.PLAYING else {}
    shown: GameView = {
        "id": game.id,
        "version": game.version,
        "status": status,
        "rules": sheet.rules,
        "start": sheet.start,
        "moves": sheet.moves,
        "ply": game.ply,
        "position": sheet.position,
        "bars": sheet.bars,
        "turn": sheet.lineup.side_of(sheet.movers[0]),
        "awaited": game.awaited,
        "result": game.result,
        "reason": outcome.reason if outcome else None,
        "winner": outcome.winner if outcome else None,
        "players": {
            pawn: {"name": taken.name, "connected": pawn in presence}
            for pawn, taken in sorted(game.seats.items())
        },
        "host": game.host,
        "free_seats": game.free_seats,
        "watchers": presence.count(WATCHING),
        "clock": clock_view(clock, service.time.now(), paused) if clock else None,
        "days_a_move": clock.days if clock else None,
        "paused": paused,
        "offers": {kind: agreed[0] for kind, agreed in game.offers.items()},
        "yet_to_agree": {kind: game.yet_to_agree(kind) for kind in game.offers},
        "takebacks": game.takebacks,
        "may_take_back": {pawn: plies for pawn, plies in last_turns.items() if plies},
        "max_plies": game.max_plies,
        "rematch": game.rematch,
        "called_off": game.called_off,
        "may_call_off": game.may_call_off(service.today()),
        "public": game.public,
        "club": game.club,
        "home": game.home if status is Status.WAITING else None,
        "created": game.created,
        "turn_began": game.turn_began,
        "expires": service.expiry(game),
    }
    if seat and (pick := game.picks.get(seat)):
        shown["pick"] = pick
    return shown


def game_json(service: GameService, game: OnlineGame, seat: Pawn | None = None) -> str:
    """What everyone sees is made once for all who are told of a change at the same moment."""
    live, now = service.in_memory.get(game.id), service.time.now()
    if not live or live.game is not game or seat in game.picks:
        return _json_of(view(service, game, seat)).decode()
    if not live.sent or now - live.sent[0] > _SAME_MOMENT_SECONDS:
        live.sent = now, _json_of(view(service, game)).decode()
    return live.sent[1]


def list_response(lists: BaseModel) -> Response:
    """For a model that was only constructed, so that its many views are not checked again."""
    return Response(lists.model_dump_json(), media_type="application/json")


def game_response(service: GameService, game: OnlineGame, seat: Pawn | None = None) -> Response:
    return Response(game_json(service, game, seat), media_type="application/json")


def clock_view(clock: Clock, now: float = 0, paused: bool = False) -> ClockView:
    return {
        "initial": clock.initial,
        "increment": clock.increment,
        "left": dict(enumerate(clock.left(now), start=1)),
        "running": clock.running[0] if clock.running and not paused else None,
    }
