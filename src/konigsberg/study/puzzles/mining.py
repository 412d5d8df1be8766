"""Finding puzzles in seeded random games."""

import math
import random
from collections import Counter
from collections.abc import Iterator

from konigsberg.engine import Engine, Stop, Value
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.position import Position
from konigsberg.game.rules import DEFAULT_RULES, Rules
from konigsberg.study.puzzles.puzzle import Kind, Puzzle
from konigsberg.study.puzzles.task import Task

DEFAULT_SEED = 1736
DEFAULT_PER_KIND = 80

_FEWEST_BRIDGES = 8  # With fewer, explaining a wrong try can take a noticeable search.
_FEWEST_MOVES = 6
_FEWEST_CAPTURE_STEPS = 3
_MOST_ANSWERS = 3
_MOST_ANSWER_SHARE = 1 / 4
_MOST_GRADE_SHARE = 0.35
_LONGEST_GAME = 24
_MOST_BARREN_GAMES = 5000
# A game gives one puzzle at most, so that none is the tail of another. The scarcer kinds go first.
_PREFERENCE = (Kind.TRAP, Kind.WIN_IN_3, Kind.SAVE, Kind.WIN_IN_2, Kind.CAPTURE)


def mine(
    engine: Engine,
    per_kind: int = DEFAULT_PER_KIND,
    seed: int = DEFAULT_SEED,
    rules: Rules = DEFAULT_RULES,
    stop: Stop | None = None,
) -> Iterator[Puzzle]:
    """Puzzles as they are found, no two alike. The same arguments give the same puzzles."""
    per_grade = math.ceil(per_kind * _MOST_GRADE_SHARE)
    kinds: Counter[Kind] = Counter()
    grades: Counter[tuple[Kind, int]] = Counter()
    seen: set[str] = set()
    number = last_find = 0
    while wanted := [kind for kind in _PREFERENCE if kinds[kind] < per_kind]:
        number += 1
        if number - last_find > _MOST_BARREN_GAMES:
            raise KonigsbergError(
                f"{_MOST_BARREN_GAMES} games in a row under {rules} gave no new puzzle "
                f"of the kinds {', '.join(wanted)}: ask for fewer, or use other rules"
            )
        positions = _positions(random.Random(f"{seed}/{number}"), rules)
        found = (puzzle_at(engine, kind, each, stop) for kind in wanted for each in positions)
        for puzzle in filter(None, found):
            if puzzle.id not in seen and grades[puzzle.kind, puzzle.grade] < per_grade:
                seen.add(puzzle.id)
                kinds[puzzle.kind] += 1
                grades[puzzle.kind, puzzle.grade] += 1
                last_find = number
                yield puzzle
                break


def puzzle_at(
    engine: Engine, kind: Kind, position: Position, stop: Stop | None = None
) -> Puzzle | None:
    """The graded puzzle, if the position makes a fair one of this kind."""
    if position.can_capture() != (kind is Kind.CAPTURE):
        return None
    task = Task(engine, kind, position, kind.moves, stop)
    choices = len(position.legal_moves())
    if choices < _FEWEST_MOVES or not _is_of_its_kind(task):
        return None
    most = 1 if kind is Kind.SAVE else min(_MOST_ANSWERS, choices * _MOST_ANSWER_SHARE)
    if not 1 <= len(task.answers()) <= most:
        return None
    return Puzzle(kind, position, task.difficulty())


def _is_of_its_kind(task: Task) -> bool:
    engine, position, stop = task.engine, task.position, task.stop
    if task.kind is Kind.CAPTURE:
        return len(position.captures()[0].steps) >= _FEWEST_CAPTURE_STEPS
    if task.kind is Kind.SAVE:
        has_decoy = len(engine.safe_moves(position)) > 1
        return has_decoy and engine.value(position, stop) is Value.DRAW
    plies = 2 * task.moves_left - 1
    if plies > 1 and engine.wins_within(position, plies - 2, stop):
        return False
    return engine.wins_within(position, plies, stop)


def _positions(rng: random.Random, rules: Rules) -> list[Position]:
    """A game's positions, shuffled. A player offers a capture only when every move does."""
    position, found = Position(rules=rules), []
    for _ in range(_LONGEST_GAME):
        moves = position.legal_moves()
        if not moves or position.can_capture():
            break
        # Most legal walks are long. Favouring short ones gives games as people play them.
        moves.sort(key=lambda move: rng.random() * len(move) ** 2)
        safe = (after for after in map(position.play, moves) if not after.can_capture())
        position = next(safe, None) or position.play(moves[0])
        if len(position.bridges) >= _FEWEST_BRIDGES:
            found.append(position)
    return sorted(found, key=lambda _: rng.random())
