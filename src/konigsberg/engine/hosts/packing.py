"""Boards, positions and moves as the kernel has them, and back."""

from functools import cache
from itertools import cycle, islice

from konigsberg.engine.kernel.interface import (
    GONE,
    MIRRORS,
    MOVER_SHIFT,
    PARTNER_SHIFT,
    STANDARD,
    TEAMS,
    WAITER_SHIFT,
    WAITERS_PARTNER_SHIFT,
    WIDE,
    rightward_arrows,
)
from konigsberg.game.board import STANDARD_BOARD, Board
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.lineup import TWO, Lineup
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules

# In Python a packed position is one number, with the kernel's `iron` and `side` above it.
IRON_SHIFT, SIDE_SHIFT = 64, 96
_LETTERS = str.maketrans("123456789abcd", "ABCDEFGHIJKLM")


class BoardTooLargeError(KonigsbergError):
    code = "board-too-large"


class Packing:
    def __init__(self, board: Board, lineup: Lineup = TWO) -> None:
        if len(board.islands) > WIDE.islands:
            raise BoardTooLargeError(
                f"the exact engine takes boards of up to {WIDE.islands} islands, "
                f"and {board} has {len(board.islands)}",
                limit=WIDE.islands,
            )
        self.board, self._lineup = board, lineup
        self.shape = TEAMS if lineup.teams else STANDARD if board == STANDARD_BOARD else WIDE
        self._rightwards = rightward_arrows(board)
        self._wood: dict[str, int] = {}
        self._iron: dict[str, int] = {}
        for slot, rightwards in enumerate(self._rightwards):
            for arrow, bit in ((rightwards, slot), (rightwards[::-1], slot + self.shape.slots)):
                self._wood[arrow], self._iron[arrow] = 1 << bit, 1 << bit | 1 << IRON_SHIFT + slot
        self._alphabetical = [(a, self._wood[a], self._iron[a]) for a in sorted(self._wood)]

    def chart_head(self, steps: int | None) -> dict[str, list[int]]:
        """The parts of a chart from which the kernel works out the rest."""
        islands, shape = self.board.islands, self.shape

        def numbered(letters: str, size: int) -> list[int]:
            return [islands.index(letter) for letter in letters.ljust(size, islands[0])]

        ends = ("".join(letters) for letters in zip(*self._rightwards, strict=True))
        images = (islands.translate(s) for s in islice(cycle(self.board.symmetries), MIRRORS))
        return {
            "sizes": [len(islands), len(self._rightwards), steps or len(islands) - 1],
            "sources": [n for letters in ends for n in numbered(letters, shape.slots)],
            "mirrors": [n for letters in images for n in numbered(letters, shape.islands)],
        }

    def encode(self, position: Position) -> int:
        side = position.place - 1
        (mover, partner), (waiter, waiters_partner) = (
            self._pair(position.pawns, place) for place in (side, side + 1)
        )
        if self._lineup.teams:
            side |= partner << PARTNER_SHIFT | waiters_partner << WAITERS_PARTNER_SHIFT
            mover = waiter if position.outcome else mover  # As after a capture between two.
        wood = sum(map(self._wood.__getitem__, position.wood))
        iron = sum(map(self._iron.__getitem__, position.iron))
        return wood | iron | mover << MOVER_SHIFT | waiter << WAITER_SHIFT | side << SIDE_SHIFT

    def notation(self, packed: int) -> str:
        """The text of a packed position."""
        side, pawns = packed >> SIDE_SHIFT, ["-"] * 4
        for place, shift, partner_shift in (
            (side & 3, MOVER_SHIFT, PARTNER_SHIFT),
            (side + 1 & 3, WAITER_SHIFT, WAITERS_PARTNER_SHIFT),
        ):
            partner = side >> partner_shift & 15 if self._lineup.teams else GONE + 1
            if partner < GONE:
                pawns[place ^ 2] = self.board.islands[partner]
            else:
                place = place & 1 | 2 * (partner == GONE)
            pawns[place] = self.board.islands[packed >> shift & 15]
        wood, iron = list[str](), list[str]()
        for arrow, as_wood, as_iron in self._alphabetical:
            if packed & as_wood:
                (iron if packed & as_iron == as_iron else wood).append(arrow)
        text = "".join(pawns[: len(self._lineup.pawns)])
        return f"{text}/{(side & 3) + 1}/{','.join(wood) or '-'}/{','.join(iron) or '-'}"

    def _pair(self, pawns: str, place: int) -> tuple[int, int]:
        """The pawn that moves at this place in the order, and its partner."""
        first, second = map(self.board.islands.find, pawns.ljust(4, "-")[place & 1 :: 2])
        if first < 0 or second < 0:
            return max(first, second), GONE + (second < 0)
        return (second, first) if place & 2 else (first, second)


_packing = cache(Packing)


def packing_for(rules: Rules) -> Packing:
    rules.require_solvable()
    return _packing(rules.board, rules.lineup)


def words_of(packed: int) -> dict[str, int]:
    """As the fields of a workspace."""
    position, iron = packed & (1 << IRON_SHIFT) - 1, packed & (1 << SIDE_SHIFT) - 1
    return {"position": position, "iron": iron >> IRON_SHIFT, "side": packed >> SIDE_SHIFT}


def move_named(name: int) -> Move:
    """The kernel names a walk by its letters, one to a hexadecimal digit, counting A as 1."""
    return Move(f"{name:x}".translate(_LETTERS), None)
