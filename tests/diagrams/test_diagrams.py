import io
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageStat

from konigsberg import Board, Game, KonigsbergError, NotAdjacentError, Player, Position
from konigsberg.diagrams import gif, png, svg
from konigsberg.diagrams.art import Geometry
from konigsberg.diagrams.raster import MAX_GIF_MOVES
from tests.support import random_game, vectors
from tools.twin_cases import digest, played_digest

ARROW_COLOURS = {(0x3B, 0x1F, 0x07): "wood", (255, 255, 255): "iron"}
PAWN_TOPS = {Player.CUBE: (0xFF, 0x8A, 0x70), Player.CYLINDER: (0xA9, 0x9B, 0xFF)}


def picture(position, *arguments, **options):
    """At the art's own scale, with the islands' centres in its `info`."""
    geometry = Geometry(position.rules.board)
    data = png(position, *arguments, width=geometry.width, **options)
    image = Image.open(io.BytesIO(data)).convert("RGB")
    image.info = geometry.centres
    return image


def pixel_on(image, arrow, ahead, aside):
    """The colour at a place measured from the middle of a slot."""
    source, target = (complex(*image.info[island]) for island in arrow)
    point = (source + target) / 2 + complex(ahead, aside) * (target - source) / abs(target - source)
    return image.getpixel((round(point.real), round(point.imag)))


def test_the_case_file_is_current():
    for position, *options, expected in vectors("diagrams"):
        assert digest(position, *options) == expected, "run python tools/twin_cases.py"
    for start, *options, expected in vectors("diagrams-played"):
        assert played_digest(start, *options) == expected, "run python tools/twin_cases.py"


@pytest.mark.parametrize("position", [row[0] for row in vectors("diagrams") if row[2]], ids=str)
def test_the_position_can_be_read_back_from_the_pixels(position):
    image, seen = picture(position), {"wood": set(), "iron": set()}
    for arrow in position.rules.board.arrows:
        # Only an arrow's head is this wide.
        barbs = {pixel_on(image, arrow, 9, aside) for aside in (-11, 0, 11)}
        if len(barbs) == 1 and (material := ARROW_COLOURS.get(barbs.pop())):
            seen[material].add(arrow)
    assert seen == {"wood": position.wood, "iron": position.iron}
    if position.cube != position.cylinder:
        for player, top in PAWN_TOPS.items():
            tops = {name: image.getpixel((x, y - 34)) for name, (x, y) in image.info.items()}
            assert [name for name in tops if tops[name] == top] == [position.pawn(player)]


def test_a_walk_lights_its_own_slots_only():
    image = picture(Position(), "DEBF")
    lit = [slot for slot in Board().slots if pixel_on(image, slot, 0, 28)[0] > 200]
    assert lit == ["BE", "BF", "DE"]
    with pytest.raises(NotAdjacentError):
        svg(Position(), "DF")


def test_the_last_move_shows_its_direction_though_the_wood_has_turned():
    image, cube = picture(Position().play("DEBF"), last_move="DEBF"), (0xE5, 0x48, 0x2F)
    # Only the head of an arrow beside the bridge reaches so far out.
    heads = [arrow for arrow in Board().arrows if pixel_on(image, arrow, 11, 50) == cube]
    assert sorted(heads) == ["BF", "DE", "EB"]


def test_picks_that_share_a_step_both_show_it():
    clashed = Position(rules="2025-01,turns=together").play("DEF+GCBEF")
    image = picture(clashed, last_move="DEF+GCBEF")
    assert pixel_on(image, "EF", 11, 50) == (0xE5, 0x48, 0x2F)
    assert pixel_on(image, "EF", 11, -50) == pixel_on(image, "GC", 11, 50)


def test_the_picture_tells_the_turn_the_supply_and_the_theme():
    pictures = [
        png(Position()),
        png(Position(turn=Player.CYLINDER)),
        png(Position(rules="2025-01,wood=9")),
        png(Position(), theme="dark"),
    ]
    assert len(set(pictures)) == len(pictures)


def test_the_svg_needs_no_font_and_shows_in_a_notebook():
    position = random_game(3).position
    root = ElementTree.fromstring(position._repr_svg_())
    tags = {element.tag.split("}")[1] for element in root.iter()}
    assert not tags & {"text", "style", "image", "script"}
    assert root[0].text == str(position)


def test_a_gif_shows_each_walk_and_what_it_leaves():
    game = Game(moves=["DABCFGJIEH", "GCBFIHED"])
    animation = Image.open(io.BytesIO(gif(game, width=760, seconds=1)))
    assert (animation.n_frames, animation.info["duration"], animation.info["loop"]) == (5, 500, 0)
    stills = [picture(position) for position in game.positions]
    for frame, expected in enumerate([0, 0, 1, 1, 2]):
        animation.seek(frame)
        gaps = [ImageChops.difference(animation.convert("RGB"), still) for still in stills]
        distances = [sum(ImageStat.Stat(gap).sum) for gap in gaps]
        assert distances.index(min(distances)) == expected


@pytest.mark.parametrize(
    "draw",
    [
        lambda: svg(Position(), width=0),
        lambda: png(Position(), width=10**6),
        lambda: svg(Position(), theme='"><script>'),
        lambda: svg(Position(), last_move="DE"),
        lambda: gif(Game(), width=4000),
        lambda: gif(Game(), seconds=float("nan")),
    ],
)
def test_bad_options_are_refused(draw):
    with pytest.raises(KonigsbergError):
        draw()


def test_a_very_long_game_is_refused(monkeypatch):
    monkeypatch.setattr(Game, "moves", ("DE",) * (MAX_GIF_MOVES + 1))
    with pytest.raises(KonigsbergError, match="at most 200 moves"):
        gif(Game())


def test_svg_loads_no_picture_library():
    script = (
        "import sys, konigsberg; konigsberg.Position()._repr_svg_();"
        "assert not {'PIL', 'resvg_py', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
