"""The puzzles that ship with the package, and their file format."""

import datetime
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

from konigsberg.game.errors import KonigsbergError
from konigsberg.game.position import Position
from konigsberg.game.rules import DEFAULT_RULES, Rules
from konigsberg.game.text import quoted
from konigsberg.study.course.principles import Idea
from konigsberg.study.puzzles.puzzle import Kind, Puzzle

FORMAT_VERSION = 1
_COLUMNS = ("kind", "rules", "position", "difficulty", "ideas", "rating", "id", "note")
_HEADER = (f"konigsberg-puzzles {FORMAT_VERSION}", "\t".join(_COLUMNS))
_RETIRED = "retired"
_EASIEST_DAILY_GRADE = 2


class NoSuchPuzzleError(KonigsbergError):
    code = "no-such-puzzle"


def puzzles(
    kind: Kind | None = None,
    grade: int | None = None,
    idea: Idea | None = None,
    rules: Rules | None = None,
) -> list[Puzzle]:
    """The puzzles, easiest first: all, or those of one kind, grade, idea or rule set."""
    return [
        each
        for each in shipped().values()
        if not each.retired
        and kind in (None, each.kind)
        and grade in (None, each.grade)
        and idea in (None, *each.ideas)
        and rules in (None, each.position.rules)
    ]


@cache
def shipped() -> Mapping[str, Puzzle]:
    """Every puzzle by its id, the retired ones too."""
    lines = files(__package__).joinpath("puzzles.tsv").read_text(encoding="utf-8").splitlines()
    if tuple(lines[: len(_HEADER)]) != _HEADER:
        raise KonigsbergError(f"the installed puzzles are not in the format {_HEADER[0]}")
    rows = (line.split("\t") for line in lines[len(_HEADER) :])
    return {
        puzzle_id: Puzzle(
            Kind(kind),
            Position.parse(position, rules),
            float(difficulty),
            tuple(map(Idea, ideas.split())),
            int(rating) if rating else None,
            note == _RETIRED,
        )
        for kind, rules, position, difficulty, ideas, rating, puzzle_id, note in rows
    }


def find(puzzle_id: str) -> Puzzle:
    if puzzle_id not in shipped():
        raise NoSuchPuzzleError(f"there is no puzzle {quoted(puzzle_id)}")
    return shipped()[puzzle_id]


def daily(date: datetime.date) -> Puzzle:
    """The day's puzzle. None comes back until all the others have had their day."""
    pool = _daily_pool()
    return pool[date.toordinal() % len(pool)]


@cache
def _daily_pool() -> list[Puzzle]:
    pool = [each for each in puzzles(rules=DEFAULT_RULES) if each.grade >= _EASIEST_DAILY_GRADE]
    return sorted(pool, key=lambda each: each.id)  # An id is a hash: this mixes kinds and grades.


def as_text(found: Iterable[Puzzle]) -> str:
    """The file that holds these puzzles. It has their ids, as not every page can take a hash."""
    ordered = sorted(found, key=lambda puzzle: (puzzle.difficulty, puzzle.id))
    return "\n".join((*_HEADER, *map(_row, ordered), ""))


def _row(puzzle: Puzzle) -> str:
    task = (puzzle.kind, puzzle.position.rules, puzzle.position, puzzle.difficulty)
    labels = (" ".join(puzzle.ideas), puzzle.rating or "", puzzle.id)
    return "\t".join(map(str, (*task, *labels, _RETIRED if puzzle.retired else "")))
