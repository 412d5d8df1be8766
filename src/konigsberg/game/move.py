"""A move: the islands of a walk, in order. Two variants have moves of other kinds."""

import re
from itertools import pairwise
from string import ascii_uppercase

from konigsberg.game.board import MAX_ISLANDS, STANDARD_BOARD, Board
from konigsberg.game.errors import MalformedMoveError
from konigsberg.game.text import MAX_LENGTH, plain_signs, quoted

_JOINER = re.compile(r"(?<=\w)\s*(?:-?>|[-→])\s*(?=\w)")
_WITHDRAWAL = re.compile(r"(resign|time) ?: ?([123])", re.IGNORECASE)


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
        _check_length(text)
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

    @property
    def walks(self) -> tuple["Move", ...]:
        """Itself. A `Round` has two walks, and a `Withdrawal` none."""
        return (self,)

    def __getnewargs__(self) -> tuple[str, None]:  # type: ignore[override]
        return str(self), None

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class Round(Move):
    """In simultaneous play, Cube's pick and Cylinder's: `Round("DEF+GJ")`."""

    __slots__ = ()

    def __new__(cls, text: str, board: Board | None = STANDARD_BOARD) -> "Round":
        _check_length(text)
        picks = plain_signs(text).split("+")
        if len(picks) != 2:
            raise _malformed(text, "round", "a round has a walk for each player, as in DEF+GJ")
        return str.__new__(cls, "+".join(Move(pick, board) for pick in picks))

    @property
    def walks(self) -> tuple[Move, ...]:
        return tuple(Move(walk, None) for walk in self.split("+"))


class Withdrawal(Move):
    """One of three players leaves, and the others play on: `resign:2`, or `time:2`."""

    __slots__ = ()

    def __new__(cls, text: str, board: Board | None = None) -> "Withdrawal":
        _check_length(text)
        parts = _WITHDRAWAL.fullmatch(plain_signs(text))
        if not parts:
            raise _malformed(text, "withdrawal", "write who leaves as in resign:2 or time:2")
        return str.__new__(cls, f"{parts[1].lower()}:{parts[2]}")

    @staticmethod
    def is_written(text: str) -> bool:
        """Whether the text is meant as one, rightly or not."""
        return ":" in text or "\N{FULLWIDTH COLON}" in text

    @property
    def side(self) -> int:
        return int(self[-1])

    @property
    def walks(self) -> tuple[Move, ...]:
        return ()


def steps_of(walk: str) -> list[str]:
    """As `Move.steps`, for a half-made walk too."""
    return [a + b for a, b in pairwise(walk)]


def slot_of(arrow: str) -> str:
    """The slot that an arrow lies in: ED gives DE."""
    return min(arrow, arrow[::-1])


def _check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        reason = f"it has more than {MAX_LENGTH} characters"
        raise _malformed(text, "length", reason, limit=MAX_LENGTH)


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
