"""What several online routes take."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from konigsberg import Pawn
from konigsberg.online.clock import MAX_DAYS_A_MOVE, Clock
from konigsberg.online.errors import InvalidClockError
from konigsberg.online.game import Offer, OnlineGame, playable
from konigsberg.online.links import Bearer
from konigsberg.online.scoresheet import Scoresheet
from konigsberg.online.seats import MAX_NAME_LENGTH
from konigsberg.online.service import Action, GameService
from konigsberg.server.params import read_game

Name = Annotated[str, Field(description=f"At most {MAX_NAME_LENGTH} characters; may be empty.")]
PlayerKey = Annotated[
    str,
    Field(
        min_length=32,
        description="Random text of your own, kept secret. It opens every seat taken with it.",
    ),
]


class Body(BaseModel):
    # A misspelt setting would otherwise give a game that nobody asked for.
    model_config = ConfigDict(extra="forbid", strict=True)


class Command(Body):
    """What a player does in a game, by a request or over their socket."""

    def apply(self, game: OnlineGame, seat: Pawn, now: float, today: float) -> OnlineGame:
        raise NotImplementedError

    def by(self, service: GameService, bearer: Bearer) -> Action:
        return lambda game, now: self.apply(game, game.player(bearer.owner), now, service.today())


class Moving(Command):
    ply: int = Field(ge=0, le=2**31, description="The number of moves already made.")
    move: str = Field(description="One walk. In simultaneous play, your own pick.")
    takebacks: int | None = Field(
        None, description="The game's count as you saw it: a move from before a takeback is stale."
    )

    def apply(self, game: OnlineGame, seat: Pawn, now: float, today: float) -> OnlineGame:
        return game.move(seat, self.ply, self.move, now, self.takebacks)


class Offering(Command):
    kind: Offer = Field(strict=False)
    action: Literal["offer", "accept", "decline"] = Field(
        "offer", description="`decline` also withdraws your own offer."
    )

    def apply(self, game: OnlineGame, seat: Pawn, now: float, today: float) -> OnlineGame:
        if self.action == "offer":
            return game.offer(seat, self.kind, now)
        if self.action == "accept":
            return game.accept(seat, self.kind, now)
        return game.decline(seat, self.kind)


class Resigning(Command):
    def apply(self, game: OnlineGame, seat: Pawn, now: float, today: float) -> OnlineGame:
        return game.resign(seat, now)


class CallingOff(Command):
    def apply(self, game: OnlineGame, seat: Pawn, now: float, today: float) -> OnlineGame:
        return game.call_off(seat, now, today)


class ClockSetting(Body):
    initial: float | None = Field(None, description="Seconds for each player.")
    increment: float = Field(0, description="Seconds added after each move.")
    days: int | None = Field(None, description=f"Instead: 1 to {MAX_DAYS_A_MOVE} days a move.")


class Terms(Body):
    rules: str | None = None
    position: str | None = None
    clock: ClockSetting | None = None

    def sheet(self, rules: str = "", position: str = "") -> Scoresheet:
        return playable(Scoresheet.of(read_game(self.rules or rules, self.position or position)))

    def set_clock(self) -> Clock | None:
        match self.clock:
            case None:
                return None
            case ClockSetting(initial=None, increment=0, days=int(days)):
                return Clock.days_a_move(days)
            case ClockSetting(initial=float(initial), increment=increment, days=None):
                return Clock.set_to(initial, increment)
        raise InvalidClockError("a clock has either `initial` seconds or `days` a move")
