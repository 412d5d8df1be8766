"""Puzzles: the collection that ships, the judge of a try, and the miner that finds more."""

from konigsberg.engine.puzzles.collection import NoSuchPuzzleError, daily, find, puzzles
from konigsberg.engine.puzzles.judging import (
    Cause,
    Judgement,
    PuzzleOverError,
    Verdict,
    judge,
    solution,
)
from konigsberg.engine.puzzles.mining import mine
from konigsberg.engine.puzzles.puzzle import Kind, Puzzle

__all__ = [
    "Cause",
    "Judgement",
    "Kind",
    "NoSuchPuzzleError",
    "Puzzle",
    "PuzzleOverError",
    "Verdict",
    "daily",
    "find",
    "judge",
    "mine",
    "puzzles",
    "solution",
]
