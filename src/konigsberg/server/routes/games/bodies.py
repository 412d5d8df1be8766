"""What several online routes take."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from konigsberg.online.clock import MAX_DAYS_A_MOVE, Clock
from konigsberg.online.errors import InvalidClockError
from konigsberg.online.game import OnlineGame, playable
from konigsberg.online.scoresheet import Scoresheet
from konigsberg.online.seats import MAX_NAME_LENGTH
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


class Moving(Body):
    ply: int = Field(ge=0, le=2**31, description="The number of moves already made.")
    move: str = Field(description="One walk. In simultaneous play, your own pick.")
    takebacks: int | None = Field(
        None, description="The game's count as you saw it: a move from before a takeback is stale."
    )

    def apply(self, game: OnlineGame, owner: str, now: float) -> OnlineGame:
        return game.move(game.player(owner), self.ply, self.move, now, self.takebacks)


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
