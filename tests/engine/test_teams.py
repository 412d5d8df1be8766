"""The kernel's teams, against the plain rules, brute force and `general.cpp`'s answers."""

import random

import pytest

from konigsberg import Game, Position, Rules, UnsupportedRulesError
from konigsberg.engine import Value
from konigsberg.proofs import Claim, ProofError, check
from tests.engine.brute_force import retrograde
from tests.engine.test_exactness import check_safe_moves
from tests.engine.test_history import after, cycles
from tests.support import vectors


def random_games(count, boards):
    """Under every kind of rules. The players mostly keep their pawns."""
    for seed in range(count):
        rng = random.Random(seed)
        rules = Rules(
            rng.choice(("2025-01", "2025-01", "2025-06", "2023")),
            rng.choice((None, None, 3, 9)),
            rng.random() < 0.5,
            rng.choice(boards),
            rng.choice((None, None, 2, 4)),
            rng.random() < 0.6,
            rng.choice(("2v1", "2v2")),
            rng.random() < 0.3,
        )
        game = Game(Position(rules=rules))
        while not game.outcome and len(game.moves) < 14:
            moves = rng.choices(game.legal_moves(), k=3)
            game.play(min(moves, key=lambda move: game.position.after(move).can_capture()))
        yield game


def test_values(engine):
    for position, value in vectors("teams-values"):
        if position.rules != Rules(players="2v1") or len(position.bridges) > 17:
            assert engine.value(position) == value, position


def test_the_start_of_two_against_one(engine):
    assert engine.value(Position(rules="2025-01,players=2v1")) is Value.WIN
    assert engine.value(Position(rules="2025-01,players=2v1,sudden-death=yes")) is Value.LOSS


def test_the_kernel_has_the_library_s_moves(engine):
    for game in random_games(120, ("2-3-2", "3-2-3", "3-4-3", "3-4-3")):
        for position in game.positions[2:]:
            check_safe_moves(engine, position)
            if len(position.legal_moves()) < 12:
                assert engine.perft(position, 2) == position.perft(2), repr(position)


def test_distances_best_moves_and_proofs_match_brute_force(engine):
    claims = []
    late = [game.positions[-3:][0] for game in random_games(70, ("2-3-2", "3-2-3", "3-4-3"))]
    for position in late + [p for p, value in vectors("teams-values") if value == "draw"]:
        if len(position.bridges) < len(position.rules.board.slots) - 2:
            continue
        if (table := retrograde(position, 300)) is None:
            continue
        for each in list(table)[:12]:
            assert engine.distance(each).plies == table[each], repr(each)
        plies, value = table[position], engine.value(position)
        assert engine.value(position.play(engine.solve(position).best)).opposite is value
        assert dict(engine.move_values(position)).keys() == set(position.legal_moves())
        for side in position.sides_in:
            if plies is not None and (side is position.turn) != plies % 2:
                with pytest.raises(ProofError):
                    engine.prove(position, side)
            else:
                proof = engine.prove(position, side)
                check(proof)
                claims.append(proof.claim)
    assert set(claims) == set(Claim)


def test_a_game_s_history_counts(engine):
    changed = 0
    for game in random_games(150, ("2-3-2", "3-2-3")):
        for start in game.positions[3:-1]:
            if len(start.bridges) < len(game.rules.board.slots) - 1 or not (ways := cycles(start)):
                continue
            repeated = Game(start, (ways[0] * 2)[:7])
            twice = {each for each in repeated.positions if repeated.visits(each) == 2}
            if not repeated.outcome and (table := retrograde(repeated.position, 150, twice)):
                distance = engine.distance(repeated)
                assert distance.plies == table[repeated.position], repeated
                move = engine.choose(repeated, seed=0).move
                assert engine.value(after(repeated, move)).opposite is distance.value
                changed += distance.plies != engine.distance(repeated.position).plies
    assert changed


def test_perfect_allies_win_from_the_start(engine):
    game = Game(Position(rules="2025-01,players=2v1"))
    choice = engine.choose(game, seed=3)
    assert (choice.value, engine.value(game.play(choice.move))) == (Value.WIN, Value.LOSS)


def test_a_level_takes_a_pawn_that_is_left_to_it(engine):
    game = Game(Position.parse("AJHC/1/AE,EI,IJ/-", "2025-01,players=2v2"))
    assert {engine.choose(game, level, seed=1).move for level in ("medium", "hard")} == {"AEIJ"}


@pytest.mark.parametrize("option", ["players=3", "turns=together"])
def test_no_value_is_given_where_there_is_none(engine, option):
    position = Position(rules=f"2025-01,{option}")
    for ask in (engine.value, engine.solve_moves, engine.distance, engine.safe_moves):
        with pytest.raises(UnsupportedRulesError):
            ask(position)
