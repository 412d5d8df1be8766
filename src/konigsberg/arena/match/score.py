"""A match's score, and how far to trust it."""

from dataclasses import dataclass

from konigsberg.game.board import Player
from konigsberg.game.outcome import Outcome
from konigsberg.intervals import CONFIDENCE, wilson_interval


@dataclass
class Score:
    """One contestant's results."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    def add(self, outcome: Outcome, side: Player) -> None:
        self.wins += outcome.winner is side
        self.draws += outcome.winner is None
        self.losses += outcome.winner is side.opponent

    def __add__(self, other: "Score") -> "Score":
        return Score(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses)

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """It assumes wins and losses. Draws vary less, so with them it errs on the wide side."""
        return wilson_interval(self.share, self.games)

    def __str__(self) -> str:
        low, high = self.interval
        tally = f"+{self.wins} ={self.draws} -{self.losses}"
        return f"{tally}, {self.share:.1%} ({CONFIDENCE:.0%} interval {low:.1%} to {high:.1%})"
