from itertools import pairwise

import pytest

from konigsberg import Game, Player, Position
from konigsberg.study.review import review
from tests.support import random_game, vectors

STARTS = [position for position, _ in vectors("plies") if len(position.bridges) == 12]


@pytest.mark.parametrize("seed", range(6))
def test_values_follow_on_and_best_keeps_them(engine, seed):
    game = random_game(seed, STARTS[seed * 5], plies=10)
    reviewed = list(review(engine, game))
    assert [each.move for each in reviewed] == list(game.moves)
    for each, following in pairwise(reviewed):
        assert following.before is each.after.opposite
    for each, position in zip(reviewed, game.positions, strict=False):
        assert engine.value(position.play(each.best)).opposite is each.before
        assert (each.threw_away is None) == (each.before is each.after)


def test_each_move_is_valued_as_another_solver_values_it(engine):
    kinds = set()
    for position, listed in [row for row in vectors("move-values") if len(row[0].bridges) > 9][:25]:
        values = dict(pair.split("=") for pair in listed.split())
        for value, move in {value: move for move, value in values.items()}.items():
            if not Game(position).outcome:
                (each,) = review(engine, Game(position, [move]))
                assert (each.after, values[each.best]) == (value, each.before)
                kinds.add((each.threw_away, value))
    assert {("win", "draw"), ("win", "loss"), ("draw", "loss"), (None, "win")} <= kinds


def test_a_missed_capture_is_the_better_move(engine):
    position = next(after for _, after in STARTS[0].successors() if after.can_capture())
    miss = next(move for move in position.legal_moves() if move not in position.captures())
    (each,) = review(engine, Game(position, [miss]))
    assert each.best == position.captures()[0]


def test_repeating_a_won_position_throws_the_win_away(engine):
    start = Position.parse("HG/2/AD,DE,EF,EI,FG,GC,GJ,HD,HE,HI,JF,JI/AB,BC,CF,FI")
    game = Game(start, ["GC", "HD", "CG", "DH"] * 2)
    assert game.outcome.reason == "repetition"
    last = list(review(engine, game))[-1]
    assert (last.before, last.after, last.threw_away, last.winner) == ("win", "win", "win", None)
    game.undo()
    assert engine.value(game.play(last.best)) == "loss"
    assert game.result != "1/2-1/2"


def test_a_game_without_moves_has_nothing_to_review(engine):
    game = Game()
    game.resign(Player.CUBE)
    assert list(review(engine, game)) == []
