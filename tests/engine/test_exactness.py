"""The kernel against the library's moves, and against a brute-force retrograde analysis."""

import random
from collections import defaultdict, deque

import pytest
from hypothesis import given

from konigsberg import Game, Position, Rules
from konigsberg.engine import Engine, Level, Value
from konigsberg.engine.kernel.interface import encode, notation
from tests.support import positions, random_game

RULE_SETS = [
    "2025-01",
    "2025-01,wood=0",
    "2025-01,wood=7",
    "2025-06",
    "2025-06,wood=18,early-capture=yes",
    "2023,wood=9",
    "2023,wood=8,early-capture=yes",
]


def retrograde(root, limit=2500):
    """Every position below the root with its distance (None for a draw), or None if too many."""
    moves, parents, waiting = {}, defaultdict(list), [root]
    while waiting:
        position = waiting.pop()
        if position not in moves:
            moves[position] = (
                [] if position.can_capture() else [a for _, a in position.successors()]
            )
            for after in moves[position]:
                parents[after].append(position)
            waiting += moves[position]
            if len(moves) > limit:
                return None
    plies = {p: int(p.can_capture()) for p, afters in moves.items() if not afters}
    unrefuted = {position: len(afters) for position, afters in moves.items()}
    settled = deque(sorted(plies, key=plies.get))
    while settled:
        position = settled.popleft()
        for parent in parents[position]:
            unrefuted[parent] -= 1
            if parent not in plies and (plies[position] % 2 == 0 or unrefuted[parent] == 0):
                plies[parent] = plies[position] + 1
                settled.append(parent)
    return {position: plies.get(position) for position in moves}


def late_tables(rules, size):
    table, bridges = {}, min(15, 9 + Rules.parse(rules).wood)
    for seed in range(400):
        game = random_game(seed, Position(rules=Rules.parse(rules)))
        late = (p for p in game.positions if len(p.bridges) >= bridges and not p.can_capture())
        if root := next(late, None):
            table |= retrograde(root) or {}
        if len(table) > size:
            return table
    pytest.fail(f"only {len(table)} late positions were found")


@given(positions)
def test_the_kernel_has_the_library_s_safe_moves(engine, position):
    successors = dict(position.successors())
    safe = {move: after for move, after in successors.items() if not after.can_capture()}
    assert sorted(engine.safe_moves(position)) == sorted(safe)
    for candidate in engine._solver(None).candidates(position):
        assert candidate.after == encode(safe[candidate.move])
        assert notation(candidate.after, position.turn.opponent) == str(safe[candidate.move])


@given(positions.filter(lambda position: len(position.bridges) > 7))
def test_the_kernel_counts_as_the_library_does(engine, position):
    assert engine.perft(position, 2) == position.perft(2)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_values_and_distances_match_retrograde_analysis(rules):
    table = [item for item in late_tables(rules, 2500).items() if not item[0].can_capture()]
    random.Random(0).shuffle(table)
    engine = Engine(1, memory_mb=1, book=False)
    for position, plies in table:
        expected = Value.DRAW if plies is None else Value.WIN if plies % 2 else Value.LOSS
        distance = engine.distance(position)
        assert (distance.value, distance.plies) == (expected, plies), position
        assert engine.wins_within(position, 4) == (plies in (1, 3))
        assert engine.loses_within(position, 3) == (plies in (0, 2))
        if plies is None and Game(position).outcome is None:
            move = engine.choose(Game(position), Level.PERFECT, seed=1).move
            assert engine.value(position.play(move)) is Value.DRAW
