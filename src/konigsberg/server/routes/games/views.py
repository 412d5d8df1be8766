"""An online game as clients see it. No view holds a token or a token's hash."""

from pydantic import BaseModel, Field

from konigsberg import Player, Reason
from konigsberg.online.clock import Clock
from konigsberg.online.hall import Hall
from konigsberg.online.table import Offer, Status, Table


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
    offers: dict[Offer, Player] = Field(description="Each standing offer, and who made it.")
    takebacks: int
    max_plies: int
    rematch: str | None = Field(description="The next game's id. The same tokens open it.")
    created: float = Field(description="Unix time.")
    expires: float | None = Field(description="When the invitation lapses, in Unix time.")


class News(BaseModel):
    """What a socket sends. `you` is None for a watcher."""

    game: GameView
    you: Player | None


def view(hall: Hall, table: Table) -> GameView:
    game, outcome = table.game, table.outcome
    with hall.room(table.id) as room:
        players = {
            side: Seated(name=seat.name, connected=room.count(side) > 0)
            for side, seat in sorted(table.seats.items())
        }
        watchers = room.count(None)
    return GameView(
        id=table.id,
        version=table.version,
        status=table.status,
        rules=str(game.rules),
        start=str(game.start),
        moves=list(game.moves),
        ply=table.ply,
        position=str(game.position),
        turn=table.turn,
        result=outcome.result if outcome else "*",
        reason=outcome.reason if outcome else None,
        winner=outcome.winner if outcome else None,
        players=players,
        watchers=watchers,
        clock=_clock_view(table.clock, hall.time.now()) if table.clock else None,
        offers=dict(table.offers),
        takebacks=table.takebacks,
        max_plies=table.max_plies,
        rematch=table.rematch,
        created=table.created,
        expires=hall.expiry(table),
    )


def _clock_view(clock: Clock, now: float) -> ClockView:
    left = dict(zip(Player, clock.left(now), strict=True))
    return ClockView(
        initial=clock.initial, increment=clock.increment, left=left, running=clock.running
    )
