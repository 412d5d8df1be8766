import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from konigsberg import (
    AgainstArrowError,
    GameOverError,
    IllegalMoveError,
    KonigsbergError,
    Player,
    Position,
)
from konigsberg.game.board import NEIGHBOURS
from konigsberg.game.symmetry import SYMMETRIES, canonical, mirror, mirror_move
from tests.support import positions, vectors


def test_move_vectors():
    for position, move, expected in vectors("moves"):
        try:
            result = str(position.play(move))
        except KonigsbergError as error:
            result = error.code
        assert result == expected, (position, move)


def test_perft_vectors():
    # The kernel's tests count the largest cases, and hold its moves to these.
    for position, depth, count in vectors("perft"):
        if int(count) < 300_000:
            assert position.perft(int(depth)) == int(count), position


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


@pytest.mark.parametrize("text", ["EE/2/ED/-", "DG/1/AD,ED,HD/-"])
def test_a_finished_position_refuses_every_move(text):
    position = Position.parse(text)
    assert position.legal_moves() == []
    with pytest.raises(GameOverError):
        position.play("DE")


@given(positions, st.randoms(use_true_random=False))
def test_play_accepts_exactly_the_legal_moves(position, rng):
    successors = dict(position.successors())
    assert all(position.play(move) == after for move, after in successors.items())
    for _ in range(30):
        walk = position.pawn(position.turn)
        for _ in range(rng.randint(1, 5)):
            walk += rng.choice(NEIGHBOURS[walk[-1]])
        if walk not in successors:
            with pytest.raises(IllegalMoveError):
                position.play(walk)


@given(positions)
def test_captures_are_the_moves_that_end_on_the_opponent(position):
    captures = {move for move, after in position.successors() if after.cube == after.cylinder}
    assert set(position.captures()) == captures
    assert position.can_capture() == bool(captures)


@given(positions, st.sampled_from(SYMMETRIES))
def test_mirror_images_play_alike(position, symmetry):
    image = mirror(position, symmetry)
    assert image.legal_moves() == sorted(mirror_move(m, symmetry) for m in position.legal_moves())
    assert canonical(image) == canonical(position)


def test_reach_follows_arrows_only():
    position = Position.parse("FG/2/ED,FE/-")
    assert position.reach(Player.CUBE) == {"D", "E", "F"}
    assert position.reach(Player.CYLINDER) == {"G"}


def test_the_library_loads_no_numerical_package():
    code = "import sys, konigsberg; print({'numpy', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
