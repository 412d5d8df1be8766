"""Every variant against the case files. tests/web/rules/conformance.test.js is its twin."""

import json
import random

import pytest

from konigsberg import (
    Board,
    Game,
    IllegalMoveError,
    KonigsbergError,
    Position,
    Rules,
    TooManyMovesError,
)
from konigsberg.game.dead import is_dead
from konigsberg.game.position import MAX_LISTED_MOVES
from konigsberg.game.symmetry import canonical, mirror, mirror_move
from tests.support import ROOT, vectors

NOTATION = json.loads((ROOT / "tests/vectors/notation.json").read_bytes())
VARIANTS = vectors("boards-moves")
SMALL = [position for position, legal, *_ in VARIANTS if int(legal) < 400][::3]
CLASHED = Position(rules="2025-06,steps=4,turns=together").play("DEF+GJIEF")
EVERY_KIND = [
    *SMALL,
    *(position for position, *_ in vectors("teams-moves")[::4]),
    *[CLASHED.view(1), CLASHED.view(2)] * 20,
]


def attempt(action, *arguments):
    try:
        return str(action(*arguments))
    except KonigsbergError as error:
        return {"code": error.code, "details": error.details}


def test_rule_sets_as_typed():
    for text, expected in NOTATION["rules"]:
        assert attempt(Rules.parse, text) == expected, text


def test_positions_as_typed():
    for rules, text, expected in NOTATION["positions"]:
        assert attempt(Position.parse, text, rules) == expected, text


def test_moves_as_typed_and_the_parts_of_their_refusals():
    for rules, position, text, expected in NOTATION["moves"]:
        assert attempt(Position.parse(position, rules).play, text) == expected, text


def test_the_boards():
    for position, slots, wood, symmetries in vectors("boards"):
        board = position.rules.board
        assert Position(rules=position.rules) == position
        facts = (len(board.slots), position.rules.wood, len(board.symmetries))
        assert facts == (int(slots), int(wood), int(symmetries))
        assert position.rules.unofficial == (board != Board())


def test_only_the_wood_and_the_duty_to_build_are_official():
    assert not Rules.parse("2023,wood=4,early-capture=yes,steps=9").unofficial
    for option in ("steps=8", "through=no", "players=2v1", "players=3", "turns=together"):
        assert Rules.parse(f"2025-01,{option}").unofficial


def test_moves_and_their_refusals():
    for position, move, expected in vectors("moves"):
        result = attempt(position.play, move)
        assert (result if isinstance(result, str) else result["code"]) == expected, (position, move)


def test_moves_on_other_boards_and_with_switches():
    for position, legal, move, after in VARIANTS:
        assert str(position.play(move)) == after
        assert all(move[n] in position.next_steps(move[:n]) for n in range(1, len(move)))
        if int(legal) <= MAX_LISTED_MOVES:
            assert len(position.legal_moves()) == int(legal)
        else:
            for listing in (position.legal_moves, position.successors):
                with pytest.raises(TooManyMovesError):
                    listing()


def test_perft():
    # The kernel's tests count the largest cases, and hold its moves to these.
    for position, depth, count in vectors("perft") + vectors("boards-perft"):
        if int(count) < 150_000:
            assert position.perft(int(depth)) == int(count), position


def test_endings():
    for position, moves, result, reason in vectors("endings"):
        game = Game(position, moves)
        assert (game.result, game.outcome.reason, game.legal_moves()) == (result, reason, [])
        assert attempt(game.play, "DE")["code"] == attempt(game.agree_draw)["code"] == "game-over"
        assert game.undo() == moves.split()[-1]
        assert game.outcome is None


def test_dead_positions():
    for position, dead in vectors("dead") + vectors("boards-dead"):
        assert is_dead(position) == (dead == "yes"), position


def test_a_walk_is_accepted_and_led_on_exactly_where_the_list_says():
    rng = random.Random(0)
    for position in EVERY_KIND:
        moves, walk = position.legal_moves(), position.pawn(position.mover)
        for _ in range(5):
            longer = [move for move in moves if move.startswith(walk) and move != walk]
            assert position.next_steps(walk) == sorted({move[len(walk)] for move in longer})
            walk += rng.choice(position.rules.board.neighbours[walk[-1]])
            if walk in moves:
                assert position.play(walk) == position.after(walk)
            else:
                with pytest.raises(IllegalMoveError):
                    position.play(walk)


def test_captures_are_the_moves_that_end_on_an_opponent():
    for position in EVERY_KIND:
        captures = [move for move in position.legal_moves() if move.end in position.prey]
        assert position.captures() == sorted(captures, key=len)
        assert position.can_capture() == bool(captures)


def test_mirror_images_play_alike():
    for position in SMALL:
        for symmetry in position.rules.board.symmetries:
            image = mirror(position, symmetry)
            moves = sorted(mirror_move(move, symmetry) for move in position.legal_moves())
            assert (image.legal_moves(), canonical(image)) == (moves, canonical(position))
