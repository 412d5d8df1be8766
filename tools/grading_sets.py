"""Rebuilds the grading sets: `python tools/grading_sets.py`."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from konigsberg.arena import grading
from konigsberg.arena.grading.grader import BRIDGES, SETS, Question
from konigsberg.engine import Engine
from konigsberg.files import replace_file
from konigsberg.game.position import Position
from konigsberg.game.symmetry import canonical

SET_SIZE = 200
_MOST_PLIES = 30
_Option = TypeVar("_Option")


def draw_questions(engine: Engine, name: str) -> Iterator[Question]:
    """Positions where looking one move ahead is not enough: some safe move gives value away."""
    rng, seen = random.Random(name), set()
    while True:
        position = _random_position(rng, _pick(rng, BRIDGES[name]))
        if position is None or canonical(position) in seen:
            continue
        seen.add(canonical(position))
        question = answered(engine, position)
        if set(engine.safe_moves(position)).difference(question.keeping):
            yield question


def answered(engine: Engine, position: Position) -> Question:
    values = dict(engine.move_values(position))
    best = max(values.values(), key=lambda value: value.score)
    return Question(position, best, sorted(str(move) for move in values if values[move] is best))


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
        position = _pick(rng, options)
        if len(position.bridges) == bridges:
            return None if position.outcome else position
    return None


def _pick(rng: random.Random, options: Sequence[_Option]) -> _Option:
    # Only `random()` is promised to give the same numbers in every version of Python.
    return options[int(rng.random() * len(options))]


def main() -> None:
    engine = Engine()
    for name in SETS:
        rows = [
            f"{position.rules}\t{position}\t{value}\t{' '.join(keeping)}\n"
            for position, value, keeping in islice(draw_questions(engine, name), SET_SIZE)
        ]
        path = Path(grading.__file__).with_name("sets") / f"{name}.tsv"
        replace_file(path, "".join(["rules\tposition\tvalue\tkeeping\n", *rows]).encode())
        print(f"{path}: {len(rows)} positions")


if __name__ == "__main__":
    main()
