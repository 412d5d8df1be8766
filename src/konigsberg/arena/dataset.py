"""Solved positions to learn from. Nothing in them depends on time, threads or the search table."""

import hashlib
import random
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from konigsberg.adapters.steps import observation_of
from konigsberg.arena.grading.grader import EASY_SETS, SETS, questions
from konigsberg.arena.stages import position_in
from konigsberg.engine import Engine, Value
from konigsberg.engine.players.timed import is_quick_to_solve
from konigsberg.game.dead import is_dead
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.game.rules import DEFAULT_RULES, Rules
from konigsberg.game.symmetry import canonical
from konigsberg.study.analysis import require_values

__all__: list[str] = []  # Its command is the public part.

DRAWN, NOT_KNOWN = -1, -2  # In place of a distance.

# An early position takes some fifty times as long to solve as a late one.
_USUAL_MIX = ("late", "late", "late", "late", "middle") * 3 + ("early",)
_TEST_SHARE = 0.1
_MOST_TRIES = 1000


class Solved(NamedTuple):
    value: Value
    distance: int
    keeping: list[Move]


def build(
    engine: Engine,
    rules: Rules,
    count: int,
    seed: int,
    stages: Sequence[str],
    max_plies: int,
    on_progress: Callable[[int], None],
) -> dict[str, NDArray[Any]]:
    """The arrays of the file. With no stages, it has the usual mix."""
    rules.require_two_by_turns("a data set's stages and arrays are defined for")
    require_values(rules)
    if not is_quick_to_solve(rules) and set(stages) != {"late"}:
        raise KonigsbergError(
            f"on the board {rules.board} only late positions can be solved in reasonable time: "
            "give --stage late"
        )
    chosen = list(islice(cycle(stages or _USUAL_MIX), count))
    positions = list(_distinct_positions(rules, chosen, random.Random(seed)))
    rows: list[Solved] = []
    for row in engine.map(lambda part, position: _solved(part, position, max_plies), positions):
        rows.append(row)
        on_progress(len(rows))
    return {
        "rules": np.array(str(rules)),
        "position": np.array([str(position) for position in positions]),
        "observation": np.array([observation_of(position) for position in positions]),
        "value": np.array([row.value.score for row in rows], np.int8),
        "distance": np.array([row.distance for row in rows], np.int16),
        "stage": np.array(chosen),
        "split": np.array([split_of(position) for position in positions]),
        "moves": np.array([str(move) for row in rows for move in row.keeping]),
        "move_offsets": np.cumsum([0, *(len(row.keeping) for row in rows)], dtype=np.int64),
    }


def split_of(position: Position) -> str:
    """The same for all positions that play alike, and for every seed, so files can be joined."""
    digest = hashlib.sha256(str(canonical(position)).encode()).digest()
    return "test" if int.from_bytes(digest[:4]) < _TEST_SHARE * 2**32 else "train"


def _distinct_positions(rules: Rules, stages: list[str], rng: random.Random) -> Iterator[Position]:
    """None is in a grading set, so that a grade stays a fair test of what was learnt."""
    graded = (*SETS, *EASY_SETS) if rules == DEFAULT_RULES else ()
    seen = {canonical(question.position) for name in graded for question in questions(name)}
    for made, stage in enumerate(stages):
        for _ in range(_MOST_TRIES):
            position = position_in(stage, rules, rng)
            if position and (form := canonical(position)) not in seen and not is_dead(position):
                seen.add(form)
                yield position
                break
        else:
            raise KonigsbergError(
                f"after {made:,} positions, no new {stage} one turns up under {rules}: "
                "ask for fewer, or for another --stage"
            )


def _solved(engine: Engine, position: Position, max_plies: int) -> Solved:
    """Asking each move only whether it keeps the value is about half the work of valuing it."""
    value = engine.value(position)
    if value is Value.DRAW:
        safe = sorted(engine.safe_moves(position))
        return Solved(value, DRAWN, [m for m in safe if not engine.wins(position.after(m))])
    if value is Value.WIN:
        safe = sorted(engine.safe_moves(position))
        keeping = [move for move in safe if engine.loses(position.after(move))]
        ends_within, fewest = engine.wins_within, 1
    else:
        keeping, ends_within, fewest = position.legal_moves(), engine.loses_within, 0
    distances = (plies for plies in range(fewest, max_plies + 1, 2) if ends_within(position, plies))
    return Solved(value, next(distances, NOT_KNOWN), keeping)
