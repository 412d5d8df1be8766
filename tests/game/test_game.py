import pytest
from hypothesis import given

from konigsberg import Game, KonigsbergError, Player
from tests.support import games


def test_a_game_can_be_given_as_text():
    assert str(Game("AJ/1/-/-", "AB JI").position) == "BI/1/BA,IJ/-"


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
