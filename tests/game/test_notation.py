import pickle

import pytest
from hypothesis import given

from konigsberg import (
    InvalidPositionError,
    InvalidRulesError,
    MalformedMoveError,
    Move,
    Position,
    Rules,
)
from tests.support import positions


@pytest.mark.parametrize(
    "text",
    ["DEF", "d-e-f", "D>E>F", "D→E→F", "ＤＥＦ", "ｄ－ｅ－ｆ", " D -> E -> F\n", "DE\u200bF"],
)
def test_ways_to_write_a_move(text):
    assert Move(text) == "DEF"


@pytest.mark.parametrize("text", ["", "D", "DK", "D-", "-DE", "D E", "D--E", "12", "DE" * 300])
def test_malformed_moves(text):
    with pytest.raises(MalformedMoveError):
        Move(text)


@given(positions)
def test_a_position_survives_text_and_pickle(position):
    assert Position.parse(str(position), str(position.rules)) == position
    assert pickle.loads(pickle.dumps(position)) == position


def test_a_position_as_people_type_it():
    assert str(Position.parse(" ｆｇ／２／fe， ed／- ")) == "FG/2/ED,FE/-"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("DG/1/-", "format"),
        ("DG/1//-", "format"),
        ("DG/1/" + "AB," * 200 + "/-", "format"),
        ("DK/1/-/-", "pawns"),
        ("D/1/-/-", "pawns"),
        ("DG/3/-/-", "side"),
        ("DG/1/AC/-", "no-such-slot"),
        ("DG/1/AB,AB/-", "slot-twice"),
        ("DG/1/AB,BC/BA", "slot-twice"),
        ("DG/1/AB,BC,CG/-", "too-much-wood"),
        ("DG/1/AB/BC", "early-iron"),
    ],
)
def test_an_invalid_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidPositionError) as caught:
        Position.parse(text, "2025-01,wood=2")
    assert caught.value.details["cause"] == cause


def test_rules_are_written_one_way():
    assert str(Rules.parse(" 2023, Early-Capture=YES, wood=9")) == "2023,wood=9,early-capture=yes"
    assert str(Rules.parse("2025-01,wood=12,early-capture=no")) == "2025-01"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2024", "unknown rule set"),
        ("2023,wood=20", "from 0 to 19"),
        ("2023,wood=-1", "from 0 to 19"),
        ("2023,wood=1,wood=2", "twice"),
        ("2023,iron=3", "unknown option"),
        ("2023,early-capture", "yes or no"),
    ],
)
def test_invalid_rules_are_refused_with_their_cause(text, cause):
    with pytest.raises(InvalidRulesError, match=cause):
        Rules.parse(text)
