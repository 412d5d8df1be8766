import pytest
from hypothesis import given

from konigsberg import Game, KonigsbergError, Player, Position, Rules
from tests.support import games


def test_a_game_can_be_given_as_text():
    assert str(Game("AJ/1/-/-", "AB JI").position) == "BI/1/BA,IJ/-"
    assert Game(moves="DEF, GJ").moves == ("DEF", "GJ")
    assert Position(rules=2023).rules == Rules(2023) == Rules("2023")


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        (lambda: Game(Rules("2025-06")), "starts at a Position"),
        (lambda: Rules(through="no"), "True or False"),
        (lambda: Rules("2025-06,wood=9"), "Rules.parse"),
        (lambda: Position().reach(0), "Cube is 1"),
    ],
)
def test_a_programmers_slip_is_refused_with_advice(slip, advice):
    with pytest.raises((TypeError, KonigsbergError), match=advice):
        slip()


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
