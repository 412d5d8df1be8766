"""What the collection says of a puzzle: the course's ideas in it, and its rating."""

from collections.abc import Mapping
from functools import cache

from konigsberg.engine import Engine, Level
from konigsberg.game.game import Game
from konigsberg.game.position import Position
from konigsberg.study.course.principles import Idea, divide, prospects_in
from konigsberg.study.puzzles.puzzle import Kind, Puzzle
from konigsberg.study.puzzles.task import Task

_TRIES_A_LEVEL = 4
_RATING_STEP = 10
_RATING_MARGIN = 400

_ATTACKING = (Idea.THROUGH, Idea.LAST_WOOD, Idea.IRON)
_POSITIONAL = (*_ATTACKING, Idea.DOOR, Idea.EXITS, Idea.PEN, Idea.FORTRESS, Idea.ROOM)
# For each kind: what all its puzzles are about, and what else may single out an answer.
_IDEAS: dict[Kind, tuple[tuple[Idea, ...], tuple[Idea, ...]]] = {
    Kind.CAPTURE: ((Idea.REACH,), ()),
    Kind.TRAP: ((Idea.EXITS,), _ATTACKING),
    Kind.WIN_IN_2: ((), (Idea.SHELTERS, *_POSITIONAL)),
    Kind.WIN_IN_3: ((), (Idea.SHELTERS, *_POSITIONAL)),
    Kind.SAVE: ((Idea.HOLD,), _POSITIONAL),
}
_MOST_SHARE = {Idea.LAST_WOOD: 1}  # Most walks are long enough to take it.


def ideas_in(engine: Engine, puzzle: Puzzle) -> tuple[Idea, ...]:
    """An idea singles out the answers if they all follow it, and at most half of the moves do.

    A puzzle that is left with no idea gets the one that comes nearest.
    """
    answers = Task(engine, puzzle.kind, puzzle.position, puzzle.kind.moves).answers().keys()
    prospects = prospects_in(puzzle.position, engine.safe_moves)
    given, possible = _IDEAS[puzzle.kind]
    shares = {}
    for idea in possible:
        following, others = divide(idea, prospects)
        if others and answers <= set(following):
            shares[idea] = len(following) / (len(following) + len(others))
    found = {*given, *(idea for idea in shares if shares[idea] <= _MOST_SHARE.get(idea, 1 / 2))}
    nearest = sorted(shares, key=shares.__getitem__)[:1] or [Idea.REACH]
    return tuple(idea for idea in Idea if idea in (found or nearest))


def rating_of(engine: Engine, puzzle: Puzzle, ratings: Mapping[Level, float]) -> int:
    """The rating at which the levels would be expected to solve it as often as they do."""
    solved = sum(_solves(engine, puzzle, ratings))
    lowest, highest = min(ratings.values()), max(ratings.values())

    def surprise(rating: int) -> float:
        chances = (1 / (1 + 10 ** ((rating - level) / 400)) for level in ratings.values())
        return abs(_TRIES_A_LEVEL * sum(chances) - solved)

    first = round((lowest - _RATING_MARGIN) / _RATING_STEP) * _RATING_STEP
    return min(range(first, round(highest) + _RATING_MARGIN, _RATING_STEP), key=surprise)


def _solves(engine: Engine, puzzle: Puzzle, ratings: Mapping[Level, float]) -> list[bool]:
    defended = cache(lambda task, after: task.defence(after)[1])

    def solves(task: Task, level: Level, seed: int) -> bool:
        after: Position = task.position.play(engine.choose(Game(task.position), level, seed).move)
        if not task.is_met_by(after):
            return task.is_won_by(after)
        return task.is_finished_by(after) or solves(defended(task, after), level, seed)

    task = Task(engine, puzzle.kind, puzzle.position, puzzle.kind.moves)
    tries = enumerate([*ratings] * _TRIES_A_LEVEL, start=int(puzzle.id, 16))
    return [solves(task, level, seed) for seed, level in tries]
