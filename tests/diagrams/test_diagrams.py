import io
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from PIL import Image, ImageChops, ImageStat

from konigsberg import Game, KonigsbergError, NotAdjacentError, Player, Position
from konigsberg.diagrams import gif, png, svg
from konigsberg.diagrams.raster import MAX_GIF_MOVES
from konigsberg.diagrams.shapes import CENTRES, WIDTH
from konigsberg.game.board import ISLANDS, SLOTS
from tests.support import positions, random_game

ARROW_COLOURS = {(0x3B, 0x1F, 0x07): "wood", (255, 255, 255): "iron"}
PAWN_TOPS = {Player.CUBE: (0xFF, 0x8A, 0x70), Player.CYLINDER: (0xA9, 0x9B, 0xFF)}


def picture(*arguments, **options):
    return Image.open(io.BytesIO(png(*arguments, width=WIDTH, **options))).convert("RGB")


def pixel_on(image, arrow, ahead, aside):
    """The colour at a place measured from the middle of a slot."""
    source, target = (complex(*CENTRES[island]) for island in arrow)
    point = (source + target) / 2 + complex(ahead, aside) * (target - source) / abs(target - source)
    return image.getpixel((round(point.real), round(point.imag)))


@settings(max_examples=6)
@given(positions)
def test_the_position_can_be_read_back_from_the_pixels(position):
    image, seen = picture(position), {"wood": set(), "iron": set()}
    for arrow in (*SLOTS, *(slot[::-1] for slot in SLOTS)):
        # Only an arrow's head is this wide.
        barbs = {pixel_on(image, arrow, 9, aside) for aside in (-11, 0, 11)}
        if len(barbs) == 1 and (material := ARROW_COLOURS.get(barbs.pop())):
            seen[material].add(arrow)
    assert seen == {"wood": position.wood, "iron": position.iron}
    if position.cube != position.cylinder:
        for player, top in PAWN_TOPS.items():
            tops = {name: image.getpixel((x, y - 34)) for name, (x, y) in CENTRES.items()}
            assert [name for name in ISLANDS if tops[name] == top] == [position.pawn(player)]


def test_a_walk_lights_its_own_slots_only():
    image = picture(Position(), "DEBF")
    lit = [slot for slot in SLOTS if pixel_on(image, slot, 0, 28)[0] > 200]
    assert lit == ["BE", "BF", "DE"]
    with pytest.raises(NotAdjacentError):
        svg(Position(), "DF")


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
    animation = Image.open(io.BytesIO(gif(game, width=WIDTH, seconds=1)))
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
