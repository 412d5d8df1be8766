"""A move: the islands of a walk, in order."""

import re
from itertools import pairwise
from string import ascii_uppercase

from konigsberg.game.board import MAX_ISLANDS, STANDARD_BOARD, Board
from konigsberg.game.errors import MalformedMoveError
from konigsberg.game.signs import plain_signs
from konigsberg.game.text import MAX_LENGTH, quoted

_JOINER = re.compile(r"(?<=\w)\s*(?:-?>|[-→])\s*(?=\w)")


class Move(str):
    """A walk such as `Move("DEF")`, also written `d-e-f`, `D>E>F` or `D→E→F`.

    It is a string in its plain form, so it prints, sorts and compares as one. Its letters are
    islands of `board`, or of any board if that is None. Whether it is legal is for a position
    to say.
    """

    __slots__ = ()

    def __new__(cls, text: str, board: Board | None = STANDARD_BOARD) -> "Move":
        if isinstance(text, Move):
            return text
        if len(text) > MAX_LENGTH:
            reason = f"it has more than {MAX_LENGTH} characters"
            raise _malformed(text, "length", reason, limit=MAX_LENGTH)
        islands = board.islands if board else ascii_uppercase[:MAX_ISLANDS]
        plain = len(text) > 1 and not text.strip(islands)
        return super().__new__(cls, text if plain else _walk_in(text, islands))

    @property
    def start(self) -> str:
        return self[0]

    @property
    def end(self) -> str:
        return self[-1]

    @property
    def steps(self) -> list[str]:
        """Each step as an arrow: `["DE", "EF"]`."""
        return steps_of(self)

    def __getnewargs__(self) -> tuple[str, None]:  # type: ignore[override]
        return str(self), None

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"


def steps_of(walk: str) -> list[str]:
    """As `Move.steps`, for a half-made walk too."""
    return [a + b for a, b in pairwise(walk)]


def _walk_in(text: str, islands: str) -> str:
    walk = _JOINER.sub("", plain_signs(text)).upper()
    for letter in walk:
        if letter not in islands:
            reason = f"{quoted(letter)} is not one of the islands A to {islands[-1]}"
            raise _malformed(text, "island", reason, text=letter, last=islands[-1])
    if len(walk) < 2:
        raise _malformed(text, "short", "a walk names at least two islands, as in DE")
    return walk


def _malformed(typed: str, cause: str, reason: str, **details: object) -> MalformedMoveError:
    sentence = f"{quoted(typed)} is not a move: {reason}"
    return MalformedMoveError(sentence, move=typed[:MAX_LENGTH], cause=cause, **details)
