"""Replays a tree of moves, stepping into a variation and back out without copying."""

from collections import Counter
from typing import NamedTuple

from konigsberg import Game, KonigsbergError, Move, Outcome, Position, Reason, Withdrawal
from konigsberg.game.dead import is_dead
from konigsberg.game.game import REPETITIONS_TO_DRAW, ends_pass
from konigsberg.game.position import game_over
from konigsberg.records.format import LIMITS
from konigsberg.records.problems import RecordError, fault, refusal, too_large


class _Step(NamedTuple):
    move: Move
    line: int | None  # In the file.
    after: Position
    passes: int  # How many through the order of pawns it completes, with the moves before it.


class Trail:
    """Unlike a `Game`, it looks for a dead position only where a line ends.

    That search is most of the cost of a move, and whatever follows a dead position is dead too.
    """

    def __init__(self, start: Position) -> None:
        self.start = start
        self.first_number = 1
        self._steps: list[_Step] = []
        self._visits = Counter([start])
        self._forks: list[tuple[int, _Step]] = []
        self._played = 0

    @property
    def position(self) -> Position:
        return self._steps[-1].after if self._steps else self.start

    @property
    def length(self) -> int:
        return len(self._steps)

    @property
    def outcome(self) -> Outcome | None:
        ending = Game(self.position).outcome
        return ending or (self.position.outcome_by(Reason.REPETITION) if self._repeated else None)

    def visits(self, position: Position) -> int:
        """How often the position has stood in this line."""
        return self._visits[position]

    def number(self, index: int) -> int:
        """The move number of the ply with this index."""
        return self.first_number + self._passes(index)

    def label(self, index: int) -> str:
        """`3.` for the move that begins the third pass, and `3...` for the others in it."""
        opens = self._passes(index) > self._passes(index - 1) if index else self.start.place == 1
        return f"{self.number(index)}{'.' if opens else '...'}"

    def play(self, text: str, line: int | None = None) -> Move:
        self._played += 1
        if self._played > LIMITS["moves"]:
            raise too_large("moves", line)
        before, rules = self.position, self.start.rules
        if "+" in text and not rules.together:
            raise fault("not-together", line, move=text)
        if Withdrawal.is_written(text):
            if len(rules.lineup.sides) < 3:
                raise fault("not-three", line, move=text)
            self.end_line()  # It may bring a dead position back to life.
        try:
            move = before.read(text)
            if self._repeated:
                raise game_over(Outcome(Reason.REPETITION), move)
            after = before.play(move)
            passes = self._passes(self.length) + ends_pass(move, before, after)
            self._push(_Step(move, line, after, passes))
        except KonigsbergError as error:
            self.end_line()
            raise self._refusal(error, self.length, line) from None
        return move

    def undo(self) -> _Step:
        self._visits[self.position] -= 1
        return self._steps.pop()

    def enter_variation(self) -> None:
        if len(self._forks) >= LIMITS["nesting"]:
            raise too_large("nesting")
        replaced = self.undo()
        self._forks.append((self.length, replaced))

    def leave_variation(self) -> None:
        self.end_line()
        length, replaced = self._forks.pop()
        while self.length > length:
            self.undo()
        self._push(replaced)

    def end_line(self) -> None:
        """Refuse the first move, if there is one, that was made in a dead position."""
        index = self.length
        while index and is_dead(self._steps[index - 2].after if index > 1 else self.start):
            index -= 1
        if index < self.length:
            move, line, *_ = self._steps[index]
            raise self._refusal(game_over(Outcome(Reason.DEAD), move), index, line)

    @property
    def _repeated(self) -> bool:
        return self._visits[self.position] >= REPETITIONS_TO_DRAW

    def _passes(self, index: int) -> int:
        return self._steps[index - 1].passes if index else 0

    def _push(self, step: _Step) -> None:
        self._steps.append(step)
        self._visits[step.after] += 1

    def _refusal(self, error: KonigsbergError, index: int, line: int | None) -> RecordError:
        label, variation = self.label(index), bool(self._forks)
        lead = f"{'in a variation, ' if variation else ''}move {label} "
        return refusal(error, line, lead, label=label, variation=variation)


def labels(game: Game) -> list[str]:
    """What `Trail.label` gives for each move of the game."""
    trail = Trail(game.start)
    for move in game.moves:
        trail.play(move)
    return [trail.label(index) for index in range(trail.length)]
