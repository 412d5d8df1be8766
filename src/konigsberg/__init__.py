"""Königsberg (哥尼斯堡), a board game for two by ejsoon: the rules as a plain Python library."""

from konigsberg import moved as _moved  # noqa: F401
from konigsberg.game.board import Board, Player
from konigsberg.game.errors import (
    AgainstArrowError,
    BarredError,
    BlockedError,
    GameOverError,
    IllegalMoveError,
    InvalidPositionError,
    InvalidRulesError,
    KonigsbergError,
    MalformedMoveError,
    MustBuildError,
    NotAdjacentError,
    OccupiedError,
    RevisitError,
    TooLongError,
    TooManyMovesError,
    UnsupportedRulesError,
    WrongStartError,
)
from konigsberg.game.game import Game
from konigsberg.game.lineup import Pawn
from konigsberg.game.move import Move, Round, Withdrawal
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules

__all__ = [
    "AgainstArrowError",
    "BarredError",
    "BlockedError",
    "Board",
    "Game",
    "GameOverError",
    "IllegalMoveError",
    "InvalidPositionError",
    "InvalidRulesError",
    "KonigsbergError",
    "MalformedMoveError",
    "Move",
    "MustBuildError",
    "NotAdjacentError",
    "OccupiedError",
    "Outcome",
    "Pawn",
    "Player",
    "Position",
    "Reason",
    "RevisitError",
    "Round",
    "Rules",
    "TooLongError",
    "TooManyMovesError",
    "UnsupportedRulesError",
    "Withdrawal",
    "WrongStartError",
]
