import random

import pytest

from konigsberg.engine import Engine
from tests.support import vectors


def bench(*names):
    return [row for name in names for row in vectors(f"bench-{name}", "benchmarks/positions")]


@pytest.mark.parametrize(
    ("names", "threads", "memory_mb"),
    [(("early", "middle", "late"), 2, 64), (("middle", "late"), 1, 1), (("middle", "late"), 4, 1)],
)
def test_values_in_any_order_on_any_threads_and_memory(names, threads, memory_mb):
    rows = bench(*names)
    random.Random(threads).shuffle(rows)
    engine = Engine(threads, memory_mb, book=False)
    assert [engine.value(position) for position, _ in rows] == [value for _, value in rows]


def test_best_keeps_the_value(engine):
    rows = bench("late")
    solutions = engine.map(Engine.solve, (position for position, _ in rows))
    for (position, value), solution in zip(rows, solutions, strict=True):
        assert solution.value == value
        assert engine.value(position.play(solution.best)).opposite == value


def test_move_values_share_one_table_among_rule_sets(engine):
    for position, listed in vectors("move-values"):
        expected = dict(item.split("=") for item in listed.split())
        assert engine.solve_moves(position).moves == expected, position


def test_distances(engine):
    for position, expected in vectors("plies"):
        distance = engine.distance(position)
        value, _, plies = expected.partition(":")
        assert (distance.value, distance.plies) == (value, int(plies) if plies else None), position
        if plies:
            assert engine.distance(position.play(distance.best)).plies == distance.plies - 1


def test_perft(engine):
    for position, depth, count in vectors("perft"):
        assert engine.perft(position, int(depth)) == int(count), position


def test_values_on_other_boards_and_switches(engine):
    for position, value in vectors("boards-values"):
        assert engine.value(position) == value, (position.rules, position)
