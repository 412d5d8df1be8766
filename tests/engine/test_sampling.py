from itertools import count

import pytest

from benchmarks.large_board import play
from konigsberg import Game, GameOverError, Position
from konigsberg.engine.players.sampling import WORK, sampled_move
from tests.support import vectors
from tools.twin_cases import sampled

LARGE = Position(rules="2025-01,board=3-4-5-4-3")


def test_a_seed_gives_the_case_files_legal_move():
    for position, moves, *options, expected in vectors("sampled"):
        assert sampled(position, moves, *options) == expected, "run python tools/twin_cases.py"
        Game(position, moves).play(expected)


def test_it_finds_short_forced_wins():
    wins = [position for position, value in vectors("plies") if value in ("win:1", "win:3")][:30]
    assert wins
    for position in wins:
        after = position.play(sampled_move(Game(position), 12, 0))
        assert all(reply.can_capture() for _, reply in after.successors()), position


def test_it_beats_a_random_safe_mover():
    assert [play("2025-01,board=5-4-5", 9, seed)[0] for seed in range(8)].count("won") >= 7


def test_it_does_not_repeat_while_it_has_another_move():
    game = Game(moves="DE GF ED FG DE GF ED FG DE")
    assert all(sampled_move(game, 10, seed) != "GF" for seed in range(3))


@pytest.mark.parametrize("rung", [1, 6, 9])
def test_the_work_is_bounded_by_the_rung(rung, monkeypatch):
    looked, after = count(), Position.after
    game = Game(LARGE)
    assert not game.outcome
    monkeypatch.setattr(Position, "after", lambda *args: (next(looked), after(*args))[1])
    sampled_move(game, rung, 0)
    assert 0 < next(looked) <= WORK[rung - 1]


@pytest.mark.parametrize("allowed", [0, 50])
def test_a_stopped_search_still_gives_a_legal_move(allowed):
    asked = count()
    LARGE.play(sampled_move(Game(LARGE), 12, 0, lambda: next(asked) >= allowed))
    assert next(asked) < 200


def test_a_finished_game_is_refused():
    with pytest.raises(GameOverError):
        sampled_move(Game(moves="DABCFGJIEH GCBFIHED"), 1, 0)
