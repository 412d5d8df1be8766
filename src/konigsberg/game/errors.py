"""Refusals. Each has a `code` for programs and a sentence for people."""

from typing import Any


class KonigsbergError(ValueError):
    """The base of every refusal. `details` holds the parts of its sentence, for translation."""

    code = "error"

    def __init__(self, message: str, **details: Any) -> None:
        super().__init__(message)
        self.details = details


class InvalidRulesError(KonigsbergError):
    """`details["cause"]` tells the kinds of fault apart."""

    code = "invalid-rules"


class UnsupportedRulesError(KonigsbergError):
    """The rules are sound, but what was asked has no meaning under them, or cannot be done."""

    code = "unsupported-rules"


class InvalidPositionError(KonigsbergError):
    """`details["cause"]` tells the kinds of fault apart."""

    code = "invalid-position"


class MalformedMoveError(KonigsbergError):
    """The text is not a move in any position."""

    code = "malformed"


class TooManyMovesError(KonigsbergError):
    """A position of a large board has too many moves to list. `Position.walks` has no limit."""

    code = "too-many-moves"


class IllegalMoveError(KonigsbergError):
    """The move is well formed, but the rules forbid it here."""

    code = "illegal"


class GameOverError(IllegalMoveError):
    code = "game-over"


class WrongStartError(IllegalMoveError):
    code = "wrong-start"


class NotAdjacentError(IllegalMoveError):
    code = "not-adjacent"


class RevisitError(IllegalMoveError):
    code = "revisit"


class AgainstArrowError(IllegalMoveError):
    code = "against-arrow"


class BlockedError(IllegalMoveError):
    """Under `through=no`, the walk passes through a pawn."""

    code = "blocked"


class TooLongError(IllegalMoveError):
    """Under `steps=N`, the walk has more."""

    code = "too-long"


class BarredError(IllegalMoveError):
    """In simultaneous play, the walk crosses a barred slot or ends on a barred island."""

    code = "barred"


class OccupiedError(IllegalMoveError):
    code = "occupied"


class MustBuildError(IllegalMoveError):
    code = "must-build"
