"""The page and konigsberg.diagrams each draw the board. This holds the two together."""

import io

import pytest
from PIL import Image, ImageChops, ImageFilter

from konigsberg import Game, Position
from konigsberg.diagrams import png
from konigsberg.diagrams.shapes import HEIGHT, WIDTH

TRAPPED = Game(moves=["DABCFGJIEH", "GCBFIHED"]).position
SHOW = """async (position) => {
    const { picture } = await import("./static/board/index.js");
    const scene = picture(position, { label: "board", trapped: true });
    Object.assign(scene.style, { width: "760px", borderRadius: 0 });
    document.body.replaceChildren(scene);
}"""


def unlike_share(screenshot, diagram):
    """The share of pixels that differ clearly, once edges are softened."""
    first, second = (
        Image.open(io.BytesIO(data)).convert("RGB").crop((0, 0, WIDTH, HEIGHT))
        for data in (screenshot, diagram)
    )
    soften = ImageFilter.BoxBlur(2)
    gap = ImageChops.difference(first.filter(soften), second.filter(soften)).convert("L")
    return sum(gap.histogram()[16:]) / (WIDTH * HEIGHT)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_diagram_looks_like_the_pages_board(new_page, theme):
    page = new_page(color_scheme=theme)
    page.goto("/games")
    page.get_by_role("heading", level=1).wait_for()
    page.evaluate(SHOW, str(TRAPPED))
    screenshot = page.get_by_role("img", name="board").screenshot()
    # What differs is the letters, which the page sets in the system's font.
    assert unlike_share(screenshot, png(TRAPPED, theme=theme, width=WIDTH)) < 0.02
    assert unlike_share(screenshot, png(Position(), theme=theme, width=WIDTH)) > 0.1
