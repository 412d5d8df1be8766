"""How a game ended, and who won."""

from dataclasses import dataclass
from enum import StrEnum

from konigsberg.game.board import Player


class Reason(StrEnum):
    CAPTURE = "capture"
    TRAPPED = "trapped"
    DEAD = "dead"
    REPETITION = "repetition"
    AGREEMENT = "agreement"
    RESIGNATION = "resignation"
    TIME = "time"


_PHRASES = {
    Reason.CAPTURE: "by capture",
    Reason.TRAPPED: "by trapping",
    Reason.DEAD: "as neither side can win",
    Reason.REPETITION: "by repetition",
    Reason.AGREEMENT: "by agreement",
    Reason.RESIGNATION: "by resignation",
    Reason.TIME: "on time",
}


@dataclass(frozen=True, slots=True)
class Outcome:
    reason: Reason
    winner: Player | None = None

    @property
    def result(self) -> str:
        if self.winner is None:
            return "1/2-1/2"
        return "1-0" if self.winner is Player.CUBE else "0-1"

    def __str__(self) -> str:
        verdict = f"{self.winner.label} wins" if self.winner else "drawn"
        return f"{verdict} {_PHRASES[self.reason]}"
