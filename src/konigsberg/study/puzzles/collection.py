"""The puzzles that ship with the package, and their file format."""

import datetime
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from konigsberg.game.errors import KonigsbergError
from konigsberg.game.position import Position
from konigsberg.game.text import quoted
from konigsberg.study.puzzles.puzzle import Kind, Puzzle

FORMAT_VERSION = 1
_HEADER = (f"konigsberg-puzzles {FORMAT_VERSION}", "kind\trules\tposition\tdifficulty")
_EASIEST_DAILY_GRADE = 2


class NoSuchPuzzleError(KonigsbergError):
    code = "no-such-puzzle"


def puzzles(kind: Kind | None = None, grade: int | None = None) -> list[Puzzle]:
    """The puzzles, easiest first: all, or those of one kind or grade."""
    return [
        each for each in _shipped() if kind in (None, each.kind) and grade in (None, each.grade)
    ]


@cache
def _shipped() -> tuple[Puzzle, ...]:
    lines = files(__package__).joinpath("puzzles.tsv").read_text(encoding="utf-8").splitlines()
    if tuple(lines[: len(_HEADER)]) != _HEADER:
        raise KonigsbergError(f"the installed puzzles are not in the format {_HEADER[0]}")
    rows = (line.split("\t") for line in lines[len(_HEADER) :])
    return tuple(
        Puzzle(Kind(kind), Position.parse(position, rules), float(difficulty))
        for kind, rules, position, difficulty in rows
    )


def find(puzzle_id: str) -> Puzzle:
    for puzzle in puzzles():
        if puzzle.id == puzzle_id:
            return puzzle
    raise NoSuchPuzzleError(f"there is no puzzle {quoted(puzzle_id)}")


def daily(date: datetime.date) -> Puzzle:
    """The day's puzzle. None comes back until all the others have had their day."""
    pool = [puzzle for puzzle in puzzles() if puzzle.grade >= _EASIEST_DAILY_GRADE]
    pool.sort(key=lambda puzzle: puzzle.id)  # An id is a hash, so this mixes kinds and grades.
    return pool[date.toordinal() % len(pool)]


def as_text(found: Iterable[Puzzle]) -> str:
    """The file that holds these puzzles."""
    rows = (
        f"{puzzle.kind}\t{puzzle.position.rules}\t{puzzle.position}\t{puzzle.difficulty}"
        for puzzle in sorted(found, key=lambda puzzle: (puzzle.difficulty, puzzle.id))
    )
    return "\n".join((*_HEADER, *rows, ""))
