"""Pictures of teams, three players and simultaneous moves."""

import io

import pytest
from PIL import Image

from konigsberg import BarredError, Game, KonigsbergError, Position
from konigsberg.adapters.text_board import text_board
from konigsberg.diagrams import gif, svg
from konigsberg.diagrams.art import Art
from konigsberg.diagrams.themes import palette_of

TEAMS, THREE, TOGETHER = (f"2025-01,{x}" for x in ("players=2v1", "players=3", "turns=together"))
ART = Art(Position().rules.board, palette_of("light"))


def figure(island, *pawn):
    return ART.group(ART.at(island), ART.pawn(*pawn))


def test_only_partners_stand_on_plinths():
    teams, three = svg(Position(rules=TEAMS)), svg(Position(rules=THREE))
    assert figure("A", 1, "standing", 1) in teams
    assert figure("H", 3, "standing", 1) in teams
    assert figure("G", 2) in teams
    assert figure("H", 3) in three
    assert "plinth" not in three


def test_a_pawn_that_left_is_shown_where_it_fell_and_crossed_out_in_the_order():
    before = Position.parse("ABH/1/AB/-", THREE)
    after = before.play("AB")
    assert figure("B", 2, "fallen") in svg(after, last_move="AB", before=before)
    assert figure("B", 2, "fallen") not in svg(after, last_move="AB")
    assert ART.pawn(2, "gone") in svg(after)


def test_a_clash_shows_both_walks_and_the_bars():
    position = Position(rules=TOGETHER).play("DEFJ+GFEIJ")
    picture = svg(position, last_move="DEFJ+GFEIJ")
    walks = ART.strides("DEFJ", 1, ""), ART.strides("GFEIJ", 2, "DEFJ")
    for part in (*walks, ART.bar("EF"), ART.bar("J")):
        assert part in picture
    assert "xJx" in text_board(position).plain
    assert " E x. . .x F " in text_board(position).plain
    with pytest.raises(BarredError):
        svg(position, "GJ")
    with pytest.raises(KonigsbergError, match="cannot have led"):
        svg(position, last_move="AB+GF")


@pytest.mark.parametrize(("rules", "moves"), [(THREE, "AB resign:3"), (TOGETHER, "DE+GFE DA+GC")])
def test_a_game_is_animated(rules, moves):
    image = Image.open(io.BytesIO(gif(Game(Position(rules=rules), moves), width=120)))
    assert image.n_frames == 5
