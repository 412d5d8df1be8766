"""Grade any agent exactly: the share of its moves that keep the position's value."""

from konigsberg.arena.grading.grader import EASY_SETS, SETS, Grade, grade

__all__ = ["EASY_SETS", "SETS", "Grade", "grade"]
