"""Boards, positions and moves as the kernel has them, and back."""

from functools import cache
from itertools import cycle, islice

from konigsberg.engine.kernel.interface import (
    MIRRORS,
    MOVER_SHIFT,
    STANDARD,
    WAITER_SHIFT,
    WIDE,
    rightward_arrows,
)
from konigsberg.game.board import STANDARD_BOARD, Board, Player
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.move import Move
from konigsberg.game.position import Position

# In Python a packed position is one number, with the kernel's second word above its first.
IRON_SHIFT = 64
_LETTERS = str.maketrans("123456789abcd", "ABCDEFGHIJKLM")


class BoardTooLargeError(KonigsbergError):
    code = "board-too-large"


class Packing:
    def __init__(self, board: Board) -> None:
        if len(board.islands) > WIDE.islands:
            raise BoardTooLargeError(
                f"the exact engine takes boards of up to {WIDE.islands} islands, "
                f"and {board} has {len(board.islands)}",
                limit=WIDE.islands,
            )
        self.board, self.shape = board, STANDARD if board == STANDARD_BOARD else WIDE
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
        mover = self.board.islands.index(position.pawn(position.turn))
        waiter = self.board.islands.index(position.pawn(position.turn.opponent))
        wood = sum(map(self._wood.__getitem__, position.wood))
        iron = sum(map(self._iron.__getitem__, position.iron))
        return wood | iron | mover << MOVER_SHIFT | waiter << WAITER_SHIFT

    def notation(self, packed: int, turn: Player) -> str:
        """The text of a packed position, given whose turn it is."""
        pawns = [self.board.islands[packed >> shift & 15] for shift in (MOVER_SHIFT, WAITER_SHIFT)]
        wood, iron = list[str](), list[str]()
        for arrow, as_wood, as_iron in self._alphabetical:
            if packed & as_wood:
                (iron if packed & as_iron == as_iron else wood).append(arrow)
        cube, cylinder = pawns if turn is Player.CUBE else reversed(pawns)
        return f"{cube}{cylinder}/{turn:d}/{','.join(wood) or '-'}/{','.join(iron) or '-'}"


packing_for = cache(Packing)


def bridges_in(packed: int) -> int:
    return (packed & (1 << WAITER_SHIFT) - 1).bit_count()


def move_named(name: int) -> Move:
    """The kernel names a walk by its letters, one to a hexadecimal digit, counting A as 1."""
    return Move(f"{name:x}".translate(_LETTERS), None)
