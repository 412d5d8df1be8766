import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings

from konigsberg import Board, Game, IllegalMoveError, KonigsbergError, Player, Position
from konigsberg.adapters.steps import (
    OBSERVATION_PARTS,
    STOP,
    StepState,
    actions_of,
    observation_parts,
)
from konigsberg.adapters.text_board import text_board
from tests.support import positions, vectors


def walks_from(state):
    assert state.legal_actions, f"a dead end after {state.walk}"
    for action in state.legal_actions:
        yield from (
            [state.walk] if action == len(state.board.islands) else walks_from(state.after(action))
        )


def after_actions(state, actions):
    for action in actions:
        state = state.after(action)
    return state


@settings(max_examples=15)
@given(positions.filter(lambda position: not Game(position).outcome))
def test_the_masks_spell_exactly_the_legal_moves(position):
    assert sorted(walks_from(StepState.begin(position))) == position.legal_moves()


def test_the_masks_spell_the_legal_moves_of_each_variant():
    for position, legal, *_ in vectors("boards-moves")[::5]:
        if int(legal) < 300 and not Game(position).outcome:
            assert sorted(walks_from(StepState.begin(position))) == position.legal_moves()


def test_an_illegal_action_names_the_legal_ones():
    with pytest.raises(IllegalMoveError, match=r"0 \(A\), 4 \(E\), 7 \(H\)$"):
        StepState.begin(Position()).after(STOP)


def test_a_start_that_cannot_be_played_is_refused():
    with pytest.raises(KonigsbergError, match="max_moves"):
        StepState.begin(Position(), max_moves=0)
    with pytest.raises(KonigsbergError, match="it is over"):
        StepState.begin(Position.parse("DD/1/-/-"))


def test_the_observation_has_the_documented_parts():
    start = StepState.begin(Position.parse("DG/1/-/-", "2023,wood=1"), max_moves=10)
    state = after_actions(start, [*actions_of("DEF"), *actions_of("GCB")[:-1]])
    ends = np.cumsum(list(OBSERVATION_PARTS.values()))
    pieces = np.split(state.observation(Player.CYLINDER), ends)
    assert pieces.pop().size == 0
    names = {10: Board().islands, 38: sorted(Board().arrows)}
    seen = {
        name: [names[part.size][i] for i in part.nonzero()[0]] if part.size > 1 else part[0]
        for name, part in zip(OBSERVATION_PARTS, pieces, strict=True)
    }
    assert seen == {
        "own_pawn": ["G"],
        "other_pawn": ["F"],
        "walk_end": ["B"],
        "wood": ["ED"],
        "iron": ["EF"],
        "walk": ["CB", "GC"],
        "own_turn": 1,
        "has_built": 1,
        "must_build": 1,
        "wood_left": 0,
        "repeats": 0,
        "moves": pytest.approx(0.1),
    }


def test_the_text_board_shows_every_kind_of_bridge_without_colour():
    position = Position.parse("FG/2/AB,AD,ED,IE/BF,FC,HI,JI", "2025-01,wood=4")
    assert text_board(position).plain.splitlines() == [
        r"      A -->>>-- B  . . .  C",
        r"     / .       . #       # .",
        r"    v   .     .   v     ^   .",
        r"   v     .   .     v   ^     .        [F] Cube",
        r"  /       . .       # #       .       (G) Cylinder",
        r" D --<<<-- E  . . . [F] . . . (G)     ->- wood, 0 left",
        r"  .       . \       . .       .       #># iron, 11 left",
        r"   .     .   ^     .   .     .        ... empty",
        r"    .   .     ^   .     .   .",
        r"     . .       \ .       . .",
        r"      H ##>>>## I ##<<<## J",
    ]


def test_the_text_board_draws_any_board():
    position = Position.parse("AE/2/BA,EB/-", "2025-01,board=2-3-4")
    assert text_board(position).plain.splitlines() == [
        r"          [A]--<<<-- B",
        "          . .       . \\",
        r"         .   .     .   ^",
        r"        .     .   .     ^             [A] Cube",
        r"       .       . .       \            (E) Cylinder",
        r"      C  . . .  D  . . . (E)          ->- wood, 8 left",
        r"     . .       . .       . .          #># iron, 6 left",
        r"    .   .     .   .     .   .         ... empty",
        r"   .     .   .     .   .     .        (!) unofficial",
        r"  .       . .       . .       .",
        r" F  . . .  G  . . .  H  . . .  I",
    ]


@pytest.mark.parametrize(
    ("extra", "package"), [("openspiel", "pyspiel"), ("pettingzoo", "gymnasium")]
)
def test_a_missing_extra_says_how_to_install_it(extra, package):
    code = f"import sys; sys.modules[{package!r}] = None; import konigsberg.adapters.{extra}"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stderr.rstrip().endswith(f"pip install '.[{extra}]'")


def test_the_parts_of_an_observation_take_rules_as_text():
    assert observation_parts("2025-01,board=2-3-2")["wood"] == 24
