"""The stages of a game, and random positions from each."""

import random
from collections.abc import Sequence
from typing import TypeVar

from konigsberg.game.board import SLOTS
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules

# How many bridges stand in each stage, on the standard board.
BRIDGES = {"early": range(3, 6), "middle": range(6, 10), "late": range(10, 16)}

_MOST_WALKS_TRIED = 60
_Option = TypeVar("_Option")


def pick(rng: random.Random, options: Sequence[_Option]) -> _Option:
    # Only `random()` is promised to give the same numbers in every version of Python.
    return options[int(rng.random() * len(options))]


def random_walk(rng: random.Random, position: Position) -> str:
    """A legal move on any board. Each step is as likely as another, and as stopping."""
    walk = position.pawn(position.mover)
    while True:
        may_stop = next(position.walks(walk), None) == walk
        step = pick(rng, position.next_steps(walk) + [""] * may_stop)
        if not step:
            return walk
        walk += step


def position_in(stage: str, rules: Rules, rng: random.Random) -> Position | None:
    """The end of a random game in which no move offers a capture, if it gets to the stage."""
    scale, span = len(rules.board.slots) / len(SLOTS), BRIDGES[stage]
    bridges = pick(rng, range(round(span.start * scale), round(span.stop * scale)))
    position = Position(rules=rules)
    for _ in range(_MOST_WALKS_TRIED):
        after = position.after(random_walk(rng, position))
        if len(after.bridges) <= bridges and not (after.can_capture() or after.outcome):
            position = after
            if len(position.bridges) == bridges:
                return position
    return None
