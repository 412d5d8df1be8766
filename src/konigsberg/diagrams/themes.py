"""The colours that differ by day and by night. They are those of the page's board-art.css."""

from enum import StrEnum
from typing import NamedTuple

from konigsberg import KonigsbergError
from konigsberg.game.text import quoted


class Theme(StrEnum):
    LIGHT = "light"
    DARK = "dark"


class Palette(NamedTuple):
    water: str
    deep_water: str
    cliff: str
    sand: str
    grass: str
    grass_edge: str
    letter: str
    wall: str
    leaves: str
    table: str


_COLOURS = {
    "water": ("#52b6d2", "#1d5f80"),
    "deep_water": ("#2b86b3", "#103b58"),
    "cliff": ("#b08d57", "#7d663f"),
    "sand": ("#f3e0ac", "#d2c094"),
    "grass": ("#93c763", "#7aad5c"),
    "grass_edge": ("#7fb554", "#67994d"),
    "letter": ("#24451c", "#142b10"),
    "wall": ("#fffaf0", "#dcdccf"),
    "leaves": ("#3f8442", "#2c6238"),
    "table": ("#17445c", "#0a2231"),
}


def palette_of(theme: Theme | str) -> Palette:
    if theme not in tuple(Theme):
        raise KonigsbergError(f"a theme is light or dark, not {quoted(str(theme))}")
    return Palette(**{name: pair[theme == Theme.DARK] for name, pair in _COLOURS.items()})
