"""The kernel against the library's moves, and against a brute-force retrograde analysis."""

import random

import pytest
from hypothesis import given

from konigsberg import Game, Position, Rules
from konigsberg.engine import Engine, Level, Value
from tests.engine.brute_force import retrograde
from tests.support import positions, random_game

RULE_SETS = [
    "2025-01",
    "2025-01,wood=0",
    "2025-01,wood=7",
    "2025-06",
    "2025-06,wood=18,early-capture=yes",
    "2023,wood=9",
    "2023,wood=8,early-capture=yes",
    "2025-01,steps=2",
    "2025-06,through=no",
    "2025-01,board=2-3-2",
    "2023,board=2-3-4,steps=4,through=no",
]


def late_tables(rules, size):
    parsed = Rules.parse(rules)
    table, bridges = {}, min(len(parsed.board.slots) - 4, 9 + parsed.wood)
    for seed in range(400):
        game = random_game(seed, Position(rules=Rules.parse(rules)))
        late = (p for p in game.positions if len(p.bridges) >= bridges and not p.can_capture())
        if root := next(late, None):
            table |= retrograde(root) or {}
        if len(table) > size:
            return table
    pytest.fail(f"only {len(table)} late positions were found")


SOLVABLE_BOARDS = "2-3-2 3-2-3 2-3-4 4-3-2 3-4-3 4-3-4 3-4-5 5-4-3 4-5-4 2-3-2-3-2 3-2-3-2-3"


@pytest.mark.parametrize("board", SOLVABLE_BOARDS.split())
def test_the_kernel_has_the_library_s_moves_on_every_board(engine, board):
    rng = random.Random(board)
    for seed in range(6):
        rules = Rules(
            rng.choice(("2025-01", "2025-06", "2023")),
            rng.choice((None, 3, 9)),
            rng.random() < 0.5,
            board,
            rng.choice((None, None, 1, 3, 5)),
            rng.random() < 0.7,
        )
        for position in random_game(seed, Position(rules=rules), 8).positions[min(seed, 3) :]:
            check_safe_moves(engine, position)
            if len(position.legal_moves()) < 30:
                assert engine.perft(position, 2) == position.perft(2)


@given(positions)
def test_the_kernel_has_the_library_s_safe_moves(engine, position):
    check_safe_moves(engine, position)


def check_safe_moves(engine, position):
    successors = dict(position.successors())
    safe = {move: after for move, after in successors.items() if not after.has_final_capture()}
    assert sorted(engine.safe_moves(position)) == sorted(safe)
    if not position.outcome:
        request = engine._request(None)
        subject = request.prepare(position)
        for candidate in request.candidates(subject):
            after = safe[candidate.move]
            if len(after.pawns) > 2 and after.outcome:
                continue  # The kernel leaves the last trapped pawn on the board.
            assert candidate.after == subject.packing.encode(after)
            assert subject.packing.notation(candidate.after) == str(after)


@given(positions.filter(lambda position: len(position.bridges) > 7))
def test_the_kernel_counts_as_the_library_does(engine, position):
    assert engine.perft(position, 2) == position.perft(2)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_values_and_distances_match_retrograde_analysis(rules):
    table = [item for item in late_tables(rules, 1500).items() if not item[0].can_capture()]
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
