"""Who plays: the pawns, their sides and the order of their turns."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import cast

from konigsberg.game.board import Board, Player

GONE = "-"
"""In a position's pawns, one that has left the board."""


class Pawn(IntEnum):
    """In teams, the angular pawns play the round ones."""

    CUBE = 1
    CYLINDER = 2
    PYRAMID = 3
    SPHERE = 4

    @property
    def label(self) -> str:
        return self.name.capitalize()


@dataclass(frozen=True)
class Lineup:
    """One value of the option `players`. A side has the number of its first pawn."""

    name: str
    order: tuple[Pawn, ...]
    teams: bool = False

    @cached_property
    def pawns(self) -> tuple[Pawn, ...]:
        return tuple(sorted(set(self.order)))

    @cached_property
    def sides(self) -> tuple[Player, ...]:
        """Three sides are given as `Pawn`s, since none of them has one opponent."""
        two = self.teams or len(self.pawns) == 2
        return tuple(Player) if two else cast(tuple[Player, ...], self.pawns)

    def side_of(self, pawn: int) -> Player:
        return self.sides[(pawn - 1) % len(self.sides)]

    def pawns_of(self, side: int) -> tuple[Pawn, ...]:
        return self.pawns[side - 1 :: len(self.sides)]

    def label(self, side: int) -> str:
        return " and ".join(pawn.label for pawn in self.pawns_of(side))

    def start(self, board: Board) -> str:
        """Where the pawns start: at the ends of rows."""
        top_right, bottom_left = board.islands[board.rows[0] - 1], board.islands[-board.rows[-1]]
        three, four = f"A{board.start[1]}{bottom_left}", f"A{board.last}{bottom_left}{top_right}"
        return (board.start, three, four)[len(self.pawns) - 2]


LINEUPS = {
    name: Lineup(name, tuple(map(Pawn, order)), teams="v" in name)
    for name, order in {
        "2": (1, 2),
        "2v1": (1, 2, 3, 2),
        "2v2": (1, 2, 3, 4),
        "3": (1, 2, 3),
    }.items()
}
TWO = LINEUPS["2"]
