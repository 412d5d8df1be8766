"""More pawns and simultaneous play. tests/web/rules/variants.test.js is its twin."""

import copy
import json
import pickle

import pytest

from konigsberg import Game, KonigsbergError, Position, TooManyMovesError
from konigsberg.game.symmetry import canonical, mirror, mirror_move
from tests.support import ROOT, vectors

TEAMS = vectors("teams-moves")
GAMES = json.loads((ROOT / "tests/vectors/variant-games.json").read_bytes())


def test_moves_with_more_pawns():
    for position, legal, move, after in TEAMS:
        assert (len(position.legal_moves()), str(position.play(move))) == (int(legal), after)
        assert Position.parse(after, position.rules) == position.play(move)


def test_rounds():
    previous = None
    for position, bars, first, second, move, after, bars_after, result in vectors("together"):
        here = position if bars == "-" else previous
        assert (str(here), ",".join(here.bars) or "-") == (str(position), bars)
        assert [len(here.view(side).legal_moves()) for side in (1, 2)] == [int(first), int(second)]
        previous = here.play(move)
        assert (str(previous), ",".join(previous.bars) or "-") == (after, bars_after)
        assert (previous.outcome.result if previous.outcome else "*") == result
        assert set(here.clash(move)) == set(previous.bars) - set(here.bars)


@pytest.mark.parametrize("case", GAMES, ids=lambda case: case["about"])
def test_games(case):
    start = Position.parse(case["position"], case["rules"])
    game = Game(start, case["moves"])
    try:
        for action, *arguments in case.get("actions", []):
            getattr(game, action)(*arguments)
    except KonigsbergError as error:
        ending = {"code": error.code, "details": error.details}
    else:
        ending = [game.result, str(game.outcome or "")]
    assert [str(game.position), list(game.numbers), ending] == case["expected"]


def test_mirror_images_play_alike():
    for position, _, move, _ in TEAMS[::9]:
        for symmetry in position.rules.board.symmetries:
            image = mirror(position, symmetry)
            assert image.play(mirror_move(position.read(move), symmetry)) == mirror(
                position.play(move), symmetry
            )
            assert canonical(image) == canonical(position)


def test_rounds_are_listed_in_pairs_while_they_are_few():
    small = Position(rules="2025-01,steps=1,turns=together")
    assert small.legal_moves()[:2] == ["DA+GC", "DA+GF"]
    assert small.perft(1) == 9
    assert small.perft(2) == sum(len(after.legal_moves()) for _, after in small.successors())
    assert Position(rules="2025-01,turns=together").perft(1) == 802 * 802
    with pytest.raises(TooManyMovesError):
        Position(rules="2025-01,turns=together").legal_moves()


@pytest.mark.parametrize(
    ("rules", "moves"),
    [("players=2", "DE"), ("players=3", "AB resign:3"), ("turns=together", "DEF+GF")],
)
def test_games_can_be_copied_and_pickled(rules, moves):
    game = Game(Position(rules=f"2025-01,{rules}"), moves)
    for twin in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert (twin.positions, repr(twin.moves)) == (game.positions, repr(game.moves))


def test_a_withdrawal_may_be_given_as_text_where_it_is_not_checked():
    position = Position(rules="2025-01,players=3")
    assert position.after("resign:1") == position.play("resign:1")
