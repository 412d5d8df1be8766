"""Finding puzzles in seeded random games."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, product
from statistics import fmean

from konigsberg.engine import Engine, Stop, Value
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.position import Position
from konigsberg.game.rules import DEFAULT_RULES, Rules
from konigsberg.game.symmetry import canonical
from konigsberg.study.puzzles.puzzle import GRADES, Kind, Puzzle
from konigsberg.study.puzzles.task import Task

DEFAULT_SEED = 1736
DEFAULT_PER_KIND = 80

_FEWEST_BRIDGES = 8  # With fewer, explaining a wrong try can take a noticeable search.
_FEWEST_MOVES = 5
_FEWEST_CAPTURE_STEPS = 3
_MOST_ANSWERS = 3
_MOST_WINNING_SHARE = 1 / 3
_MOST_GRADE_SHARE = 0.35
_LONGEST_GAME = 24
_MOST_BARREN_GAMES = 5000
# A game gives one puzzle at most, so that none is the tail of another. The scarcer kinds go first.
_PREFERENCE = (Kind.TRAP, Kind.WIN_IN_3, Kind.SAVE, Kind.WIN_IN_2, Kind.CAPTURE)


@dataclass
class Quota:
    """How many more puzzles are wanted: of each kind, and at most of each of its grades."""

    kinds: Counter[Kind]
    grades: Counter[tuple[Kind, int]]
    least_wood_left: int = 0

    def take(self, puzzle: Puzzle) -> None:
        self.kinds[puzzle.kind] -= 1
        self.grades[puzzle.kind, puzzle.grade] -= 1


def mine(
    engine: Engine,
    per_kind: int = DEFAULT_PER_KIND,
    seed: int = DEFAULT_SEED,
    rules: Rules = DEFAULT_RULES,
    stop: Stop | None = None,
) -> Iterator[Puzzle]:
    """Puzzles as they are found, no two alike. The same arguments give the same puzzles."""
    per_grade = math.ceil(per_kind * _MOST_GRADE_SHARE)
    grades = Counter(dict.fromkeys(product(Kind, GRADES), per_grade))
    return fill(engine, Quota(Counter(dict.fromkeys(Kind, per_kind)), grades), seed, rules, stop)


def fill(
    engine: Engine,
    quota: Quota,
    seed: int = DEFAULT_SEED,
    rules: Rules = DEFAULT_RULES,
    stop: Stop | None = None,
    known: Iterable[Puzzle] = (),
) -> Iterator[Puzzle]:
    """As `mine`, until the quota is used up. None is like a known one, under any rules."""
    rules.require_two_by_turns("the kinds of puzzle are defined for")
    seen = {str(canonical(puzzle.position)) for puzzle in known}
    number = last_find = 0
    while wanted := [kind for kind in _PREFERENCE if quota.kinds[kind] > 0]:
        number += 1
        if number - last_find > _MOST_BARREN_GAMES:
            raise KonigsbergError(
                f"{_MOST_BARREN_GAMES} games in a row under {rules} gave no new puzzle "
                f"of the kinds {', '.join(wanted)}: ask for fewer, or use other rules"
            )
        game = _positions(engine, random.Random(f"{seed}/{rules}/{number}"), rules)
        positions = [each for each in game if each.wood_left >= quota.least_wood_left]
        tasks = (
            Task(engine, kind, each, kind.moves, stop) for kind in wanted for each in positions
        )
        for task in filter(_is_sharp, tasks):
            puzzle = Puzzle(task.kind, task.position, task.difficulty())
            likeness = str(canonical(puzzle.position))
            if likeness not in seen and quota.grades[puzzle.kind, puzzle.grade] > 0:
                seen.add(likeness)
                quota.take(puzzle)
                last_find = number
                yield puzzle
                break


def puzzle_at(
    engine: Engine, kind: Kind, position: Position, stop: Stop | None = None
) -> Puzzle | None:
    """The graded puzzle, if the position makes a fair one of this kind."""
    task = Task(engine, kind, position, kind.moves, stop)
    if not _is_of_its_kind(task) or _winning_share(task) == 1:
        return None
    return Puzzle(kind, position, task.difficulty())


def _is_sharp(task: Task) -> bool:
    """Whether it is worth adding: there is a real choice, and a guess is unlikely to win."""
    if not _is_of_its_kind(task):
        return False
    choices = len(task.position.legal_moves())
    if choices < _FEWEST_MOVES or len(task.answers()) > min(_MOST_ANSWERS, choices / 4):
        return False
    return _winning_share(task) <= _MOST_WINNING_SHARE


def _winning_share(task: Task) -> float:
    return fmean(task.is_won_by(after) for _, after in task.position.successors())


def _is_of_its_kind(task: Task) -> bool:
    engine, position, stop = task.engine, task.position, task.stop
    if position.can_capture() != (task.kind is Kind.CAPTURE):
        return False
    if task.kind is Kind.CAPTURE:
        return len(position.captures()[0].steps) >= _FEWEST_CAPTURE_STEPS
    if task.kind is Kind.SAVE:
        if engine.value(position, stop) is not Value.DRAW:
            return False
        safe = engine.safe_moves(position)
        saving = (move for move in safe if task.is_met_by(position.play(move)))
        return len(safe) > 1 and len(list(islice(saving, 2))) == 1
    plies = 2 * task.moves_left - 1
    if plies > 1 and engine.wins_within(position, plies - 2, stop):
        return False
    return engine.wins_within(position, plies, stop)


def _positions(engine: Engine, rng: random.Random, rules: Rules) -> list[Position]:
    """A game's positions, shuffled, with those where building is compulsory first.

    A player offers a capture only when every move does.
    """
    position, found = Position(rules=rules), []
    for _ in range(_LONGEST_GAME):
        if position.outcome or position.can_capture():
            break
        moves = sorted(engine.safe_moves(position)) or position.legal_moves()
        # Most legal walks are long. Favouring short ones gives games as people play them.
        position = position.play(min(moves, key=lambda move: rng.random() * len(move) ** 2))
        if len(position.bridges) >= _FEWEST_BRIDGES:
            found.append(position)
    return sorted(found, key=lambda each: (not each.must_build, rng.random()))
