"""Replays a tree of moves, stepping into a variation and back out without copying."""

from collections import Counter

from konigsberg import Game, KonigsbergError, Move, Outcome, Player, Position, Reason
from konigsberg.game.dead import is_dead
from konigsberg.game.game import REPETITIONS_TO_DRAW
from konigsberg.game.position import game_over
from konigsberg.records.format import LIMITS
from konigsberg.records.problems import RecordError, refusal, too_large

# A move, its line in the file, and the position after it.
_Step = tuple[Move, int | None, Position]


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
        return self._steps[-1][2] if self._steps else self.start

    @property
    def length(self) -> int:
        return len(self._steps)

    @property
    def outcome(self) -> Outcome | None:
        ending = Game(self.position).outcome
        return ending or (Outcome(Reason.REPETITION) if self._repeated else None)

    def visits(self, position: Position) -> int:
        """How often the position has stood in this line."""
        return self._visits[position]

    def number(self, index: int) -> int:
        """The move number of the ply with this index."""
        return self.first_number + (index + self.start.turn - 1) // 2

    def label(self, index: int) -> str:
        """`3.` for Cube's third move and `3...` for Cylinder's."""
        cube_moves = (index % 2 == 0) == (self.start.turn is Player.CUBE)
        return f"{self.number(index)}{'.' if cube_moves else '...'}"

    def play(self, text: str, line: int | None = None) -> Move:
        self._played += 1
        if self._played > LIMITS["moves"]:
            raise too_large("moves", line)
        try:
            move = Move(text, self.start.rules.board)
            if self._repeated:
                raise game_over(Outcome(Reason.REPETITION), move)
            self._push((move, line, self.position.play(move)))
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
        while index and is_dead(self._steps[index - 2][2] if index > 1 else self.start):
            index -= 1
        if index < self.length:
            move, line, _ = self._steps[index]
            raise self._refusal(game_over(Outcome(Reason.DEAD), move), index, line)

    @property
    def _repeated(self) -> bool:
        return self._visits[self.position] >= REPETITIONS_TO_DRAW

    def _push(self, step: _Step) -> None:
        self._steps.append(step)
        self._visits[step[2]] += 1

    def _refusal(self, error: KonigsbergError, index: int, line: int | None) -> RecordError:
        label, variation = self.label(index), bool(self._forks)
        lead = f"{'in a variation, ' if variation else ''}move {label} "
        return refusal(error, line, lead, label=label, variation=variation)
