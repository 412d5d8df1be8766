"""A puzzle: a position, and a task for the player to move."""

from bisect import bisect_right
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from hashlib import sha256

from konigsberg.game.position import Position
from konigsberg.game.symmetry import canonical
from konigsberg.study.course.principles import Idea

# The difficulties, in bits, at which grades 2 to 5 begin.
GRADE_BOUNDS = (5, 7, 9, 12)
GRADES = range(1, len(GRADE_BOUNDS) + 2)


class Kind(StrEnum):
    CAPTURE = "capture"
    TRAP = "trap"
    WIN_IN_2 = "win-in-2"
    WIN_IN_3 = "win-in-3"
    SAVE = "save"

    @property
    def moves(self) -> int:
        """How many moves the solver makes."""
        return {Kind.WIN_IN_2: 2, Kind.WIN_IN_3: 3}.get(self, 1)


@dataclass(frozen=True)
class Puzzle:
    """Only the collection's puzzles have ideas and a rating, which is model-made.

    A retired one is no longer offered, but its id still opens it.
    """

    kind: Kind
    position: Position
    difficulty: float
    ideas: tuple[Idea, ...] = field(default=(), compare=False)
    rating: int | None = field(default=None, compare=False)
    retired: bool = field(default=False, compare=False)

    @cached_property
    def id(self) -> str:
        """The same for positions that play alike, so progress outlives a new collection."""
        key = f"{self.position.rules} {canonical(self.position)}"
        return sha256(key.encode()).hexdigest()[:8]

    @property
    def grade(self) -> int:
        return 1 + bisect_right(GRADE_BOUNDS, self.difficulty)

    def as_json(self) -> dict[str, object]:
        return {
            "id": self.id,
            "kind": self.kind,
            "rules": str(self.position.rules),
            "position": str(self.position),
            "moves": self.kind.moves,
            "grade": self.grade,
            "difficulty": self.difficulty,
            "ideas": list(self.ideas),
            "rating": self.rating,
        }
