"""Puzzles: the collection that ships, the judge of a try, and the miner that finds more."""

from konigsberg.study.puzzles.collection import NoSuchPuzzleError, daily, find, puzzles
from konigsberg.study.puzzles.judging import (
    Cause,
    Judgement,
    PuzzleOverError,
    Verdict,
    judge,
    solution,
)
from konigsberg.study.puzzles.mining import mine
from konigsberg.study.puzzles.puzzle import Kind, Puzzle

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
