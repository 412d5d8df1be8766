"""What the engine answers with."""

from dataclasses import dataclass
from enum import StrEnum

from konigsberg.game.move import Move


class Value(StrEnum):
    """What a position or a move is worth with best play on both sides."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @property
    def opposite(self) -> "Value":
        return _OPPOSITES[self]

    @property
    def score(self) -> int:
        """1, 0 or -1."""
        return (self is Value.WIN) - (self is Value.LOSS)


_OPPOSITES = {Value.WIN: Value.LOSS, Value.DRAW: Value.DRAW, Value.LOSS: Value.WIN}


@dataclass(frozen=True, slots=True)
class Solution:
    """`best` keeps the value, and is None only where there is no move."""

    value: Value
    best: Move | None
    nodes: int
    seconds: float
    moves: dict[Move, Value] | None = None


@dataclass(frozen=True, slots=True)
class Distance:
    """Plies to the end, where the winner hurries and the loser holds out.

    `plies` and `best` are None for a draw, and where the search was stopped first.
    `at_least` is then what was proved.
    """

    value: Value
    plies: int | None
    at_least: int
    best: Move | None
    nodes: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Choice:
    """`value` is the mover's, or None where the level did not solve the position."""

    move: Move
    value: Value | None
    nodes: int
    seconds: float
