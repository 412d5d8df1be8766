"""What never moves: the water, the slots and the islands with their letters."""

import math

from konigsberg.diagrams.shapes import (
    HEIGHT,
    WIDTH,
    along,
    at,
    box,
    element,
    filled,
    group,
    number,
    span,
    stroked,
)
from konigsberg.diagrams.themes import Palette
from konigsberg.game.board import ISLANDS, SLOTS

TIMBER = "#6f4318"

_WAVES = (
    *((280, 178), (480, 178), (180, 236), (380, 236), (580, 236), (180, 366), (380, 366)),
    *((580, 366), (280, 424), (480, 424), (280, 36), (486, 42), (52, 176), (706, 170)),
    *((46, 430), (712, 424), (276, 566), (484, 562), (716, 44), (44, 560)),
)
# Drawn with a pen about their centres, so that no font is needed.
_LETTERS = {
    "A": "M-10 11L0-11L10 11M-6.5 5H6.5",
    "B": "M-8 0H2a5.5 5.5 0 0 0 0-11H-8V11H3a5.5 5.5 0 0 0 0-11",
    "C": "M9-7.5a10.5 11.3 0 1 0 0 15",
    "D": "M-9-11H-1a11 11 0 0 1 0 22H-9z",
    "E": "M8-11H-7V11H8M-7 0H6",
    "F": "M8-11H-7V11M-7 0H6",
    "G": "M8-8a11 11.3 0 1 0 2.5 14V1H3",
    "H": "M-9-11V11M9-11V11M-9 0H9",
    "I": "M0-11V11M-5-11H5M-5 11H5",
    "J": "M6-11V4a7 7 0 0 1-13.5 2.5",
}


def water(palette: Palette) -> str:
    # Named after its colour, so that diagrams of either theme can share one HTML page.
    name = f"konigsberg-water-{palette.water[1:]}"
    gradient = element(
        "radialGradient",
        element("stop", offset=0, stop_color=palette.water),
        element("stop", offset=0.85, stop_color=palette.deep_water),
        id=name,
        r=1,
        cx=0,
        cy=0,
        gradientTransform="translate(.5 .4) scale(.707 .849)",
    )
    waves = "".join(f"M{x - 18} {y}q6 6 12 0q6 6 12 0q6 6 12 0" for x, y in _WAVES)
    wake = "M660 553q8 5 16 0t16 0t16 0t16 0"
    boat = group(
        filled("M1-42Q20-22 22-3H1zM-3-34Q-12-16-20-3H-3z", palette.wall),
        filled("M-25 0H27L18 12H-17z", TIMBER),
        transform="translate(694 540)",
    )
    compass = group(
        element("circle", r=21, fill="none", stroke="#fff", stroke_width=2),
        filled("M0-32L6-6L32 0L6 6L0 32L-6 6L-32 0L-6-6z", "#fff"),
        transform="translate(58 58)",
        opacity=0.26,
    )
    return group(
        element("defs", gradient),
        box(0, 0, WIDTH, HEIGHT, f"url(#{name})"),
        stroked(waves + wake, "#fff", 2.5, opacity=0.24),
        boat,
        compass,
        group(*map(_slot_mark, SLOTS), stroke_dasharray="0.1 14", stroke_opacity=0.55),
        stroke_linecap="round",
    )


def island(name: str, palette: Palette, occupied: bool) -> str:
    seed = ISLANDS.index(name)
    left, right = (_tree, _house) if seed % 2 else (_house, _tree)
    village = (
        group(left(palette), transform="translate(-9 -35)"),
        group(right(palette), transform="translate(10 -34)"),
    )
    place = "translate(0 31) scale(.7)" if occupied else "translate(0 3)"
    return group(
        filled(_coast(seed, 67), "#fff", opacity=0.17),
        filled(_coast(seed, 54), palette.cliff, transform="translate(0 6)"),
        filled(_coast(seed, 54), palette.sand),
        filled(_coast(seed + 3, 44), palette.grass, stroke=palette.grass_edge, stroke_width=2),
        *(() if occupied else village),
        stroked(_LETTERS[name], palette.letter, 5.5, stroke_linecap="round", transform=place),
        transform=at(name),
    )


def _slot_mark(slot: str) -> str:
    half = span(slot) / 2
    return stroked(f"M{number(22 - half)} 0H{number(half - 21)}", "#fff", 6, transform=along(slot))


def _coast(seed: int, radius: float) -> str:
    """A smooth closed curve that wanders about a circle."""
    count, corners = 12, []
    for index in range(count):
        angle = 2 * math.pi * index / count + seed
        reach = radius * (1.04 + 0.055 * math.sin(seed * 2.3 + index * index * 1.7))
        corners.append(complex(reach * math.cos(angle), reach * math.sin(angle)))
    middles = [(corner + corners[(index + 1) % count]) / 2 for index, corner in enumerate(corners)]
    curves = (f"Q{_point(a)} {_point(b)}" for a, b in zip(corners, middles, strict=True))
    return f"M{_point(middles[-1])}{''.join(curves)}z"


def _point(point: complex) -> str:
    return f"{number(point.real)} {number(point.imag)}"


def _tree(palette: Palette) -> str:
    crown = filled("M0-20L7-8H4L9 2H-9L-4-8H-7z", palette.leaves)
    return filled("M-1.5 0h3v6h-3z", TIMBER) + crown


def _house(palette: Palette) -> str:
    roof = filled("M-10-4L0-15L10-4z", "#b9603c")
    return filled("M-7-5H7V6H-7z", palette.wall) + roof + filled("M-2 0h4v6h-4z", TIMBER)
