"""A match's score, and how far to trust it."""

from dataclasses import astuple, dataclass
from operator import add

from konigsberg.game.board import Player
from konigsberg.game.outcome import Outcome
from konigsberg.intervals import CONFIDENCE, wilson_interval


@dataclass
class Score:
    """One contestant's results."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    thirds: int = 0  # Those of the draws that three shared.

    def add(self, outcome: Outcome, side: Player) -> None:
        share = outcome.scores[side - 1]
        self.wins += share == 1
        self.draws += 0 < share < 1
        self.losses += share == 0
        self.thirds += 0 < share < 1 / 2

    def __add__(self, other: "Score") -> "Score":
        return Score(*map(add, astuple(self), astuple(other)))

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def tally(self) -> dict[str, int]:
        return {"games": self.games, "wins": self.wins, "draws": self.draws, "losses": self.losses}

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2 - self.thirds / 6) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """It assumes wins and losses. Draws vary less, so with them it errs on the wide side."""
        return wilson_interval(self.share, self.games)

    def __str__(self) -> str:
        low, high = self.interval
        tally = f"+{self.wins} ={self.draws} -{self.losses}"
        return f"{tally}, {self.share:.1%} ({CONFIDENCE:.0%} interval {low:.1%} to {high:.1%})"
