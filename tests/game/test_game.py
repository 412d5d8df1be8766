import pytest
from hypothesis import given

from konigsberg import Game, GameOverError, KonigsbergError, Outcome, Player, Reason
from tests.support import games, vectors


def test_a_game_can_be_given_as_text():
    assert str(Game("AJ/1/-/-", "AB JI").position) == "BI/1/BA,IJ/-"


@pytest.mark.parametrize(
    ("moves", "reason", "result"),
    [
        ("DE GF ED FG DE GF ED FG DE GF", "repetition", "1/2-1/2"),
        ("DABCFGJIEH GCBFIHED", "trapped", "0-1"),
        ("DHEIJGFBA GJIED AEBC DEA CBFIJ AEFJI JG IHDAB GCFBE BFG ED GC DEBC", "capture", "1-0"),
    ],
)
def test_endings_on_the_board(moves, reason, result):
    game = Game(moves=moves)
    assert (game.outcome.reason, game.result, game.legal_moves()) == (reason, result, [])
    with pytest.raises(GameOverError):
        game.play("DE")
    with pytest.raises(GameOverError):
        game.agree_draw()
    assert game.undo() == moves.split()[-1]
    assert game.outcome is None


def test_dead_vectors():
    for position, dead in vectors("dead"):
        assert Game(position).outcome == (Outcome(Reason.DEAD) if dead == "yes" else None), position


@pytest.mark.parametrize(
    ("end", "sentence"),
    [
        (lambda game: game.resign(Player.CUBE), "Cylinder wins by resignation"),
        (lambda game: game.lose_on_time(Player.CYLINDER), "Cube wins on time"),
        (Game.agree_draw, "drawn by agreement"),
    ],
)
def test_declared_endings_can_be_undone_alone(end, sentence):
    game = Game(moves=["DE"])
    end(game)
    assert str(game.outcome) == sentence
    assert game.undo() is None
    assert (game.moves, game.result) == (("DE",), "*")


@given(games())
def test_undo_retraces_the_game_and_spares_a_copy(game):
    twin = game.copy()
    for position in reversed(twin.positions[:-1]):
        game.undo()
        assert game.position == position
    with pytest.raises(KonigsbergError, match="no move to undo"):
        game.undo()
    assert Game(twin.start, twin.moves).positions == twin.positions
