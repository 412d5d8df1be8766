import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from konigsberg import (
    AgainstArrowError,
    IllegalMoveError,
    KonigsbergError,
    Player,
    Position,
)
from tests.support import positions


def test_first_moves():
    moves = Position().legal_moves()
    assert moves == sorted(moves)
    assert len(moves) == 802
    assert sum(len(move.steps) == 9 for move in moves) == 72
    assert sum("G" in move for move in moves) == 464


def test_a_refusal_names_the_move_the_step_and_the_cause():
    with pytest.raises(AgainstArrowError) as caught:
        Position.parse("BJ/1/EF/-").play("BCFE")
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert str(error) == "BCFE: step 3, F to E, goes against the arrow"
        assert error.details == {"move": "BCFE", "step": 3, "source": "F", "target": "E"}


@given(positions, st.randoms(use_true_random=False))
def test_play_accepts_exactly_the_legal_moves(position, rng):
    successors = dict(position.successors())
    assert all(position.play(move) == after for move, after in successors.items())
    for _ in range(30):
        walk = position.pawn(position.turn)
        for _ in range(rng.randint(1, 5)):
            walk += rng.choice(position.rules.board.neighbours[walk[-1]])
        if walk not in successors:
            with pytest.raises(IllegalMoveError):
                position.play(walk)


@given(positions)
def test_captures_are_the_moves_that_end_on_the_opponent(position):
    captures = {move for move, after in position.successors() if after.cube == after.cylinder}
    assert set(position.captures()) == captures
    assert position.can_capture() == bool(captures)


def test_reach_follows_arrows_only():
    position = Position.parse("FG/2/ED,FE/-")
    assert position.reach(Player.CUBE) == {"D", "E", "F"}
    assert position.reach(Player.CYLINDER) == {"G"}


@pytest.mark.parametrize("pawn", [0, 3])
def test_a_pawn_that_the_rules_lack_is_refused(pawn):
    with pytest.raises(KonigsbergError, match=f"no pawn {pawn}"):
        Position().reach(pawn)


def test_the_library_loads_no_numerical_package():
    code = "import sys, konigsberg; print({'numpy', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
