"""How a game ended, and who won."""

from dataclasses import dataclass, field
from enum import StrEnum

from konigsberg.game.board import Player
from konigsberg.game.lineup import TWO, Lineup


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
    lineup: Lineup = field(default=TWO, repr=False)
    out: tuple[Player, ...] = field(default=(), repr=False)
    """Of three sides, the one that had left before the others drew."""

    @property
    def scores(self) -> tuple[float, ...]:
        """Each side's share of the point."""
        sides = self.lineup.sides
        scorers = [self.winner] if self.winner else [s for s in sides if s not in self.out]
        return tuple((side in scorers) / len(scorers) for side in sides)

    @property
    def result(self) -> str:
        return "-".join(f"1/{1 / s:.0f}" if 0 < s < 1 else f"{s:.0f}" for s in self.scores)

    def __str__(self) -> str:
        if not self.winner:
            return f"drawn {_PHRASES[self.reason]}"
        verb = "win" if len(self.lineup.pawns_of(self.winner)) > 1 else "wins"
        return f"{self.lineup.label(self.winner)} {verb} {_PHRASES[self.reason]}"
