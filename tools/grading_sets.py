"""Rebuilds the grading sets: `python tools/grading_sets.py [NAME]...`."""

import random
import sys
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from konigsberg.arena import grading
from konigsberg.arena.grading.grader import EASY_SETS, SETS, Question
from konigsberg.arena.stages import BRIDGES, pick, position_in, random_walk
from konigsberg.engine import Engine
from konigsberg.files import replace_file
from konigsberg.game.game import Game
from konigsberg.game.position import Position
from konigsberg.game.rules import DEFAULT_RULES
from konigsberg.game.symmetry import canonical

SET_SIZE = 200
_MOST_PLIES = 30

# What a set asks of the numbers of moves that are safe and that keep the value.
_FITS: dict[str, Callable[[int, int], bool]] = {
    **dict.fromkeys(SETS, lambda safe, keeping: keeping < safe),
    "capture": lambda safe, keeping: True,
    "forgiving": lambda safe, keeping: safe / 2 <= keeping < safe,
}


def draw_questions(engine: Engine, name: str) -> Iterator[Question]:
    """Positions where some move gives value away. Outside the easy sets, some safe move does."""
    rng, seen = random.Random(name), set()
    while True:
        position = _candidate(rng, name)
        if position is None or canonical(position) in seen:
            continue
        seen.add(canonical(position))
        question = answered(engine, position)
        safe, keeping = len(engine.safe_moves(position)), len(question.keeping)
        if _FITS[name](safe, keeping) and keeping < position.perft(1):
            yield question


def answered(engine: Engine, position: Position) -> Question:
    values = dict(engine.move_values(position))
    best = max(values.values(), key=lambda value: value.score)
    return Question(position, best, sorted(str(move) for move in values if values[move] is best))


def _candidate(rng: random.Random, name: str) -> Position | None:
    if name in SETS:
        return _random_position(rng, pick(rng, BRIDGES[name]))
    position = position_in("late", DEFAULT_RULES, rng)
    if position and name == "capture":
        position = position.after(random_walk(rng, position))
        return position if position.can_capture() else None
    return position if position and not Game(position).outcome else None


def _random_position(rng: random.Random, bridges: int) -> Position | None:
    """The end of a random game in which no move offers a capture, if it gets that far."""
    position = Position()
    for _ in range(_MOST_PLIES):
        options = [
            after
            for _, after in position.successors()
            if len(after.bridges) <= bridges and not after.can_capture()
        ]
        if not options:
            return None
        position = pick(rng, options)
        if len(position.bridges) == bridges:
            return None if position.outcome else position
    return None


def main() -> None:
    engine = Engine()
    for name in sys.argv[1:] or (*SETS, *EASY_SETS):
        rows = [
            f"{position.rules}\t{position}\t{value}\t{' '.join(keeping)}\n"
            for position, value, keeping in islice(draw_questions(engine, name), SET_SIZE)
        ]
        path = Path(grading.__file__).with_name("sets") / f"{name}.tsv"
        replace_file(path, "".join(["rules\tposition\tvalue\tkeeping\n", *rows]).encode())
        print(f"{path}: {len(rows)} positions")


if __name__ == "__main__":
    main()
