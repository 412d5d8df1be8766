import pickle
from dataclasses import replace

import pytest
from hypothesis import given

from konigsberg import (
    Board,
    InvalidPositionError,
    InvalidRulesError,
    MalformedMoveError,
    Move,
    Position,
    Rules,
)
from tests.support import positions


@pytest.mark.parametrize("text", ["", "D", "DK", "DE" * 300])
def test_malformed_moves(text):
    with pytest.raises(MalformedMoveError):
        Move(text)


@given(positions)
def test_a_position_survives_text_and_pickle(position):
    assert Position.parse(str(position), str(position.rules)) == position
    assert pickle.loads(pickle.dumps(position)) == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2024", "unknown rule set"),
        ("players=3", "as in '2025-01,players=3'"),
        ("2023,wood=20", "from 0 to 19"),
        ("2023,wood=-1", "from 0 to 19"),
        ("2023,wood=1,wood=2", "twice"),
        ("2023,iron=3", "unknown option"),
        ("2023,early-capture", "yes or no"),
        ("2023,board=3-3-3", "differ by one island"),
        ("2023,players=5", "one of 2, 2v1, 2v2, 3"),
        ("2023," * 100, "at most 400 characters"),
    ],
)
def test_invalid_rules_are_refused_with_their_cause(text, cause):
    with pytest.raises(InvalidRulesError, match=cause):
        Rules.parse(text)


def test_a_move_is_read_on_its_board():
    move = Move("h-m", Board((3, 4, 5, 4, 3)))
    assert move == Move("HM", None) == pickle.loads(pickle.dumps(move)) == "HM"
    with pytest.raises(MalformedMoveError, match="A to J"):
        Position().play(move)


def test_a_position_past_the_limit_is_refused():
    with pytest.raises(InvalidPositionError, match="more than 400 characters"):
        Position.parse("DG/1/" + "AB," * 200 + "/-")


def test_a_variant_is_a_value():
    start = Position(rules=Rules(board=Board([4, 5, 4]), steps=3))
    twin = pickle.loads(pickle.dumps(start))
    assert {start, twin} == {Position.parse("EI/1/-/-", "2025-01,steps=3,board=4-5-4")}
    assert start != Position(rules="2025-01,board=4-5-4")
    assert replace(start.rules, name="2025-06").compulsory_bridges == 16
