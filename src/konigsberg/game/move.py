"""A move: the islands of a walk, in order."""

import re
from itertools import pairwise

from konigsberg.game.board import ISLANDS
from konigsberg.game.errors import MalformedMoveError
from konigsberg.game.text import MAX_LENGTH, quoted, tidy

_PLAIN = re.compile("[A-J]{2,}")
_JOINER = re.compile(r"(?<=\w)\s*(?:[-‐–—−]?>|[-‐–—−→])\s*(?=\w)")


class Move(str):
    """A walk such as `Move("DEF")`, also written `d-e-f`, `D>E>F` or `D→E→F`.

    It is a string in its plain form, so it prints, sorts and compares as one.
    Whether it is legal is for a position to say.
    """

    __slots__ = ()

    def __new__(cls, text: str) -> "Move":
        if isinstance(text, Move):
            return text
        if len(text) > MAX_LENGTH:
            raise _malformed(text, f"it has more than {MAX_LENGTH} characters")
        return super().__new__(cls, text if _PLAIN.fullmatch(text) else _islands_in(text))

    @property
    def start(self) -> str:
        return self[0]

    @property
    def end(self) -> str:
        return self[-1]

    @property
    def steps(self) -> list[str]:
        """Each step as an arrow: `["DE", "EF"]`."""
        return [a + b for a, b in pairwise(self)]

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"


def _islands_in(text: str) -> str:
    islands = _JOINER.sub("", tidy(text)).upper()
    for letter in islands:
        if letter not in ISLANDS:
            raise _malformed(text, f"{quoted(letter)} is not one of the islands A to J")
    if len(islands) < 2:
        raise _malformed(text, "a walk names at least two islands, as in DE")
    return islands


def _malformed(text: str, cause: str) -> MalformedMoveError:
    return MalformedMoveError(f"{quoted(text)} is not a move: {cause}", move=text[:MAX_LENGTH])
