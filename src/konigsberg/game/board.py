r"""The islands, the slots between them and the two players. This is the standard board, `3-4-3`:

      A - B - C
     / \ / \ / \
    D - E - F - G
     \ / \ / \ /
      H - I - J

An island is its letter. A bridge is its arrow: "DE" points from D to E.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property
from itertools import pairwise
from string import ascii_uppercase

from konigsberg.game.errors import InvalidRulesError
from konigsberg.game.text import NUMBER, clipped, plain_signs, quoted

MAX_ISLANDS = 19

Symmetry = dict[int, int]
"""A table for `str.translate`, from each island to its image."""


@dataclass(frozen=True)
class Board:
    """The number of islands in each row. Rows are centred, and lettered from A, row by row."""

    rows: tuple[int, ...] = (3, 4, 3)

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", tuple(self.rows))
        text = str(self)
        if len(self.rows) not in (3, 5):
            raise _bad_board("board-rows", text, "a board has three or five rows")
        if not all(type(length) is int and length >= 2 for length in self.rows):
            raise _bad_board("board-short-row", text, "each row has at least two islands")
        if any(abs(above - below) != 1 for above, below in pairwise(self.rows)):
            raise _bad_board("board-uneven", text, "neighbouring rows differ by one island")
        if sum(self.rows) > MAX_ISLANDS:
            reason = f"a board has at most {MAX_ISLANDS} islands"
            raise _bad_board("board-islands", text, reason, limit=MAX_ISLANDS)

    @staticmethod
    def parse(text: str) -> "Board":
        """Read rows such as `4-5-4`."""
        rows = [row.strip() for row in plain_signs(text).split("-")]
        if not all(NUMBER.fullmatch(row) for row in rows):
            raise _bad_board("board-format", text, "write the islands in each row, as in 4-5-4")
        return _shared(tuple(map(int, rows)))

    @cached_property
    def islands(self) -> str:
        return ascii_uppercase[: sum(self.rows)]

    @cached_property
    def places(self) -> dict[str, tuple[int, int]]:
        """Each island's row and column. A column is half a slot wide, and 0 is the middle."""
        return {
            island: (row, 2 * index - (len(line) - 1))
            for row, line in enumerate(self._lines)
            for index, island in enumerate(line)
        }

    @cached_property
    def neighbours(self) -> dict[str, str]:
        def touch(a: str, b: str) -> bool:
            down, across = (abs(p - q) for p, q in zip(self.places[a], self.places[b], strict=True))
            return (down, across) in ((0, 2), (1, 1))

        return {a: "".join(b for b in self.islands if touch(a, b)) for a in self.islands}

    @cached_property
    def exits(self) -> dict[str, list[tuple[str, str, str]]]:
        """For each island: a neighbour, the arrow that points there, and the one pointing back."""
        return {a: [(b, a + b, b + a) for b in around] for a, around in self.neighbours.items()}

    @cached_property
    def arrows(self) -> frozenset[str]:
        return frozenset(a + b for a, around in self.neighbours.items() for b in around)

    @cached_property
    def slots(self) -> tuple[str, ...]:
        return tuple(sorted(arrow for arrow in self.arrows if arrow[0] < arrow[1]))

    @cached_property
    def start(self) -> str:
        """Where Cube and Cylinder start: the ends of the middle row."""
        middle = self._lines[len(self.rows) // 2]
        return middle[0] + middle[-1]

    @cached_property
    def wood(self) -> int:
        """The usual supply, in the standard board's proportion."""
        return round(12 * len(self.slots) / 19)

    @cached_property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """As it is, left for right, and where the rows allow, top for bottom and a half turn."""
        flips = (1, -1) if self.rows == self.rows[::-1] else (1,)
        return tuple(
            str.maketrans(self.islands, "".join(line[::across] for line in self._lines[::down]))
            for down in flips
            for across in (1, -1)
        )

    @property
    def large(self) -> bool:
        """Past 13 islands. On a smaller board, no position has as many as 8,000 moves."""
        return len(self.islands) > 13

    @property
    def last(self) -> str:
        """The last island's letter."""
        return self.islands[-1]

    @cached_property
    def _lines(self) -> list[str]:
        letters = iter(self.islands)
        return ["".join(next(letters) for _ in range(length)) for length in self.rows]

    def __str__(self) -> str:
        return "-".join(map(str, self.rows))

    def __reduce__(self) -> tuple[object, ...]:
        return _shared, (self.rows,)


@cache
def _shared(rows: tuple[int, ...]) -> Board:
    """One object for each board, so that its tables are worked out once."""
    return Board(rows)


def _bad_board(cause: str, text: str, reason: str, **details: object) -> InvalidRulesError:
    sentence = f"the board {quoted(text)} is not allowed: {reason}"
    return InvalidRulesError(sentence, cause=cause, text=clipped(text), **details)


STANDARD_BOARD = Board.parse("3-4-3")
ISLANDS, SLOTS = STANDARD_BOARD.islands, STANDARD_BOARD.slots
ARROWS, NEIGHBOURS = STANDARD_BOARD.arrows, STANDARD_BOARD.neighbours


class Player(IntEnum):
    CUBE = 1
    CYLINDER = 2

    @property
    def opponent(self) -> "Player":
        return Player.CYLINDER if self is Player.CUBE else Player.CUBE

    @property
    def label(self) -> str:
        return self.name.capitalize()
