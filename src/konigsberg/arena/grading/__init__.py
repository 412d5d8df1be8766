"""Grade any agent exactly: the share of its moves that keep the position's value."""

from konigsberg.arena.grading.grader import SETS, Grade, grade

__all__ = ["SETS", "Grade", "grade"]
