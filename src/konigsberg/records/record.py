"""A record: a game's tags, its moves, and the comments and variations on them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from konigsberg import Game, Move, Outcome, Position, Reason, Round, Rules, Withdrawal
from konigsberg.game.text import plain_signs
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
        self.move = any_move(self.move)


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
            checked_ending(self.declared, game.position)
            loser = next(side for side in game.position.sides_in if side != self.declared.winner)
            if self.declared.winner is None:
                game.agree_draw()
            elif self.declared.reason is Reason.TIME:
                game.lose_on_time(loser)
            else:
                game.resign(loser)
        return game


def any_move(text: str) -> Move:
    """A walk, a round or a withdrawal, on any board."""
    if isinstance(text, Move):
        return text
    if Withdrawal.is_written(text):
        return Withdrawal(text)
    return (Round if "+" in plain_signs(text) else Move)(text, None)


def checked_ending(claimed: Outcome, position: Position, line: int | None = None) -> Outcome:
    """The ending as the rules give it, if players can declare it in this position."""
    reason, winner, sides = claimed.reason, claimed.winner, position.sides_in
    outcome = position.outcome_by(reason, winner)
    # Where three are in, one who gives up does not end the game.
    fits = winner in sides and len(sides) == 2 if winner else True
    shown = claimed if claimed.lineup == outcome.lineup else outcome
    fits = fits and shown.result == outcome.result
    if reason not in DECLARED_REASONS or bool(winner) == (reason is Reason.AGREEMENT) or not fits:
        raise fault("impossible-ending", line, result=shown.result, reason=reason)
    return outcome


def ending_of(result: str, reason: Reason, rules: Rules) -> Outcome:
    """From a result that has a score for each side."""
    scores = dict(zip(rules.lineup.sides, result.split("-"), strict=True))
    winner = next((side for side in scores if scores[side] == "1"), None)
    out = () if winner else tuple(side for side in scores if scores[side] == "0")
    return Outcome(reason, winner, rules.lineup, out)


def ending_parts(outcome: Outcome) -> dict[str, Any]:
    """An ending as the parts of a sentence."""
    return {"result": outcome.result, "reason": outcome.reason, "outcome": str(outcome)}
