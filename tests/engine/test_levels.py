import random

import pytest

from konigsberg import Game, GameOverError, KonigsbergError, Position
from konigsberg.engine import LADDER, Engine, Level, Value
from tests.support import random_game, vectors


def won_positions(least_plies):
    rows = [(position, value.partition(":")) for position, value in vectors("plies")]
    return [p for p, (value, _, plies) in rows if value == "win" and int(plies) >= least_plies]


def test_perfect_wins_every_won_position_without_repeating(engine):
    # True distances are out of sight in the earlier ones, which are won by making progress.
    early = [p for p, value in vectors("bench-middle", "benchmarks/positions") if value == "win"]
    for seed, start in enumerate(won_positions(7) + early[:60]):
        game, rng = Game(start), random.Random(seed)
        while not game.outcome:
            position = game.position
            if position.turn is start.turn:
                game.play(engine.choose(game, Level.PERFECT, seed).move)
            else:  # The loser shuffles wood for as long as it can.
                moves = engine.safe_moves(position) or game.legal_moves()
                game.play(min(moves, key=lambda m: (len(position.play(m).bridges), rng.random())))
        assert game.outcome.winner is start.turn, game
        assert len(set(game.positions)) == len(game.positions), game


def test_perfect_keeps_every_value_and_holds_out_when_lost(engine):
    for position, expected in vectors("plies")[::3]:
        value, _, plies = expected.partition(":")
        if Game(position).outcome is None:
            choice = engine.choose(Game(position), "perfect", seed=0)
            after = position.play(choice.move)
            assert choice.value == engine.value(after).opposite == value
            if value == "loss" and len(position.bridges) >= 13:
                assert engine.distance(after).plies == int(plies) - 1


@pytest.mark.parametrize("level", LADDER)
def test_a_seed_repeats_a_move_on_any_engine_and_seeds_vary(engine, level):
    game = Game(Position.parse("CG/2/BF,CB,EH,FE,HD/-"))
    other = Engine(1, memory_mb=1)
    moves = [engine.choose(game, level, seed).move for seed in range(12)]
    assert moves == [other.choose(game, level, seed).move for seed in range(12)]
    assert len(set(moves)) > 1


def test_easy_takes_near_captures_but_overlooks_some_dangers(engine):
    near = Game(Position.parse("DE/1/DE/-"))
    assert {engine.choose(near, "easy", seed).move for seed in range(20)} == {"DE"}
    by_chance = by_easy = 0
    for seed in range(150):
        game = random_game(seed, plies=4)
        if not game.outcome and not game.position.can_capture():
            by_chance += game.position.play(
                random.Random(seed).choice(game.legal_moves())
            ).can_capture()
            by_easy += game.position.play(engine.choose(game, "easy", seed).move).can_capture()
    assert 0 < by_easy < by_chance / 2


def test_medium_sees_a_win_in_three_and_hard_a_win_in_five(engine):
    levels = {"win:3": Level.MEDIUM, "win:5": Level.HARD}
    for position, value in vectors("plies")[::4]:
        if value in levels:
            after = position.play(engine.choose(Game(position), levels[value], seed=0).move)
            distance = engine.distance(after)
            assert (distance.value, distance.plies) == (Value.LOSS, int(value[-1]) - 1)


def test_refusals(engine):
    with pytest.raises(GameOverError):
        engine.choose(Game(Position.parse("EE/2/ED/-")))
    with pytest.raises(KonigsbergError, match="unknown level"):
        engine.choose(Game(), "expert")
