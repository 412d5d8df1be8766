"""Judging a try at a puzzle, and showing its answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from konigsberg.engine import Engine, Stop, Value
from konigsberg.game.dead import is_dead
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.study.analysis import best_move, winning_line
from konigsberg.study.puzzles.puzzle import Kind, Puzzle
from konigsberg.study.puzzles.task import Task


class PuzzleOverError(KonigsbergError):
    """The line goes on after the puzzle was solved or failed."""

    code = "puzzle-over"


class WrongTurnError(KonigsbergError):
    code = "wrong-turn"


class Verdict(StrEnum):
    SOLVED = "solved"
    CONTINUE = "continue"
    WRONG = "wrong"


class Cause(StrEnum):
    NO_CAPTURE = "no-capture"
    ALLOWS_CAPTURE = "allows-capture"
    CAN_MOVE = "can-move"
    LOSES = "loses"
    ONLY_DRAWS = "only-draws"
    TOO_SLOW = "too-slow"


_SENTENCES = {
    Verdict.SOLVED: "solves the puzzle",
    Verdict.CONTINUE: "is right, and the opponent answers {line}",
    Cause.NO_CAPTURE: "does not end on the opponent",
    Cause.ALLOWS_CAPTURE: "lets the opponent capture with {line}",
    Cause.CAN_MOVE: "leaves the opponent a move, such as {line}",
    Cause.LOSES: "loses to {line}",
    Cause.ONLY_DRAWS: "lets the opponent hold the draw with {line}",
    Cause.TOO_SLOW: "wins too, but more slowly: the opponent holds out with {line}",
}


@dataclass(frozen=True, slots=True)
class Judgement:
    """`position` follows `move`. `line` goes on from there: the defence, or the fault shown.

    A move that wins is never wrong. One that wins more slowly than was asked is solved, with the
    cause `too-slow`.
    """

    move: Move
    position: Position
    verdict: Verdict
    cause: Cause | None = None
    line: tuple[Move, ...] = ()

    def __str__(self) -> str:
        sentence = _SENTENCES[self.cause or self.verdict].format(line=" ".join(self.line))
        if self.cause is Cause.ONLY_DRAWS and not self.line:
            sentence = "draws at once, as neither side can win"
        return f"{self.move} {sentence}"


def judge(
    engine: Engine, puzzle: Puzzle, line: Sequence[Move | str], stop: Stop | None = None
) -> Judgement:
    """Judge the last move of the line, which holds the solver's moves and the replies so far."""
    if len(line) % 2 == 0:
        raise WrongTurnError("a try is a line that ends with the solver's move")
    task, move = _task_after(engine, puzzle, line[:-1], stop), Move(line[-1])
    after = task.position.play(move)
    if not task.is_met_by(after):
        if task.is_won_by(after):
            return Judgement(move, after, Verdict.SOLVED, Cause.TOO_SLOW, (_delay(task, after),))
        cause, shown = _fault(task, after)
        return Judgement(move, after, Verdict.WRONG, cause, tuple(shown))
    if task.is_finished_by(after):
        return Judgement(move, after, Verdict.SOLVED)
    return Judgement(move, after, Verdict.CONTINUE, line=(task.defence(after)[0],))


def solution(
    engine: Engine, puzzle: Puzzle, line: Sequence[Move | str] = (), stop: Stop | None = None
) -> list[Move]:
    """The rest of the answer against the best defence, after a line that ends with a reply."""
    if len(line) % 2:
        raise WrongTurnError("the answer goes on from a line that ends with the opponent's reply")
    task, rest = _task_after(engine, puzzle, line, stop), []
    while True:
        answers = task.answers()
        move = min(answers, key=lambda each: not task.is_finished_by(answers[each]))
        rest.append(move)
        if task.is_finished_by(answers[move]):
            return rest
        reply, task = task.defence(answers[move])
        rest.append(reply)


def _task_after(
    engine: Engine, puzzle: Puzzle, line: Sequence[Move | str], stop: Stop | None
) -> Task:
    task = Task(engine, puzzle.kind, puzzle.position, puzzle.kind.moves, stop)
    for move, reply in zip(line[::2], line[1::2], strict=True):
        after = task.position.play(move)
        is_met = task.is_met_by(after)
        if not is_met and not task.is_won_by(after):
            raise PuzzleOverError(f"the puzzle is over: {Move(move)} was wrong")
        if not is_met or task.is_finished_by(after):
            raise PuzzleOverError(f"the puzzle is over: {Move(move)} solved it")
        task = task.next(after.play(reply))
    return task


def _fault(task: Task, after: Position) -> tuple[Cause, list[Move]]:
    if task.kind is Kind.CAPTURE:
        return Cause.NO_CAPTURE, []
    if after.can_capture():
        return Cause.ALLOWS_CAPTURE, after.captures()[:1]
    if is_dead(after):  # The game ends here, so there is no defence to show.
        return Cause.ONLY_DRAWS, []
    if task.kind is Kind.TRAP:
        return Cause.CAN_MOVE, [best_move(task.engine, after, task.stop)]
    if task.engine.value(after, task.stop) is Value.WIN:
        return Cause.LOSES, winning_line(task.engine, Game(after), task.stop)
    return Cause.ONLY_DRAWS, [best_move(task.engine, after, task.stop)]


def _delay(task: Task, after: Position) -> Move:
    """A reply that puts the win off for longer than the task allows."""
    plies = 2 * task.moves_left - 3
    delays = {
        move: position
        for move, position in after.successors()
        if not task.engine.wins_within(position, plies, task.stop)
    }
    return min(delays, key=lambda move: (delays[move].can_capture(), len(move)))
