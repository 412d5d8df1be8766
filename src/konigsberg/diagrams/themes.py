"""The art's colours by day and by night."""

from enum import StrEnum

from konigsberg import KonigsbergError
from konigsberg.diagrams.art import ART
from konigsberg.game.text import clipped, quoted


class Theme(StrEnum):
    LIGHT = "light"
    DARK = "dark"


def palette_of(theme: Theme | str) -> dict[str, str]:
    if theme not in tuple(Theme):
        sentence = f"a theme is light or dark, not {quoted(str(theme))}"
        raise KonigsbergError(sentence, cause="theme", text=clipped(str(theme)))
    # A colour that is the same by night is given once.
    return {name: shades[-(theme == Theme.DARK)] for name, shades in ART["colours"].items()}
