"""A record: a game's tags, its moves, and the comments and variations on them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from konigsberg import Game, Move, Outcome, Position, Reason, Rules
from konigsberg.records.problems import fault

DECLARED_REASONS = (Reason.RESIGNATION, Reason.TIME, Reason.AGREEMENT)


@dataclass(slots=True)
class Ply:
    """One move. `intro` stands before it, and each variation is a line played instead of it."""

    move: Move
    mark: str = ""
    comment: str = ""
    intro: str = ""
    variations: list[list["Ply"]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.move = Move(self.move, None)


@dataclass(slots=True)
class Record:
    """`declared` is a resignation, a loss on time or an agreed draw. The moves show the rest."""

    start: Position = field(default_factory=Position)
    plies: list[Ply] = field(default_factory=list)
    tags: dict[str, str] = field(default_factory=dict)
    comment: str = ""
    declared: Outcome | None = None

    @classmethod
    def from_game(cls, game: Game, tags: Mapping[str, str] | None = None) -> "Record":
        outcome = game.outcome
        declared = outcome if outcome and outcome.reason in DECLARED_REASONS else None
        return cls(game.start, [Ply(move) for move in game.moves], dict(tags or {}), "", declared)

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def moves(self) -> list[Move]:
        """The main line."""
        return [ply.move for ply in self.plies]

    def game(self) -> Game:
        """The main line as a new `Game`, with its ending."""
        game = Game(self.start, self.moves)
        if self.declared:
            checked_ending(self.declared)
            if self.declared.winner is None:
                game.agree_draw()
            elif self.declared.reason is Reason.TIME:
                game.lose_on_time(self.declared.winner.opponent)
            else:
                game.resign(self.declared.winner.opponent)
        return game


def checked_ending(outcome: Outcome, line: int | None = None) -> Outcome:
    drawn, agreed = outcome.winner is None, outcome.reason is Reason.AGREEMENT
    if outcome.reason not in DECLARED_REASONS or drawn != agreed:
        raise fault("impossible-ending", line, result=outcome.result, reason=outcome.reason)
    return outcome


def ending_parts(outcome: Outcome) -> dict[str, Any]:
    """An ending as the parts of a sentence."""
    return {"result": outcome.result, "reason": outcome.reason, "outcome": str(outcome)}
