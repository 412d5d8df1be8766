"""What a puzzle asks at one of its turns: the moves that meet it, the defence, the difficulty.

All of it follows from exact values and fixed tie-breaks, never from the order of a search,
so a faster engine gives the same puzzles.
"""

import math
from collections import defaultdict
from dataclasses import dataclass, replace

from konigsberg.engine import Engine, Stop, Value
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.study.puzzles.puzzle import Kind


@dataclass(frozen=True)
class Task:
    engine: Engine
    kind: Kind
    position: Position
    moves_left: int
    stop: Stop | None = None

    def is_met_by(self, after: Position) -> bool:
        """Whether the move that leads to this position keeps to the task."""
        if after.outcome:
            return True
        if after.can_capture():
            return False
        if self.kind is Kind.SAVE:
            return self.engine.value(after, self.stop) is not Value.WIN
        plies = 2 * (self.moves_left - 1)
        return plies > 0 and self.engine.loses_within(after, plies, self.stop)

    def is_won_by(self, after: Position) -> bool:
        """Whether the move that leads to this position wins, however long that takes."""
        return self.engine.value(after, self.stop) is Value.LOSS

    def is_finished_by(self, after: Position) -> bool:
        """Whether a move that keeps to the task also completes it."""
        return self.moves_left == 1 or after.outcome is not None

    def answers(self) -> dict[Move, Position]:
        """Each move that keeps to the task, shortest first, with the position after it."""
        found = sorted(self.position.successors(), key=lambda pair: len(pair[0]))
        return {move: after for move, after in found if self.is_met_by(after)}

    def defence(self, after: Position) -> tuple[Move, "Task"]:
        """The reply that holds out longest and, among those, is hardest to answer."""
        replies = {move: self.next(position) for move, position in after.successors()}
        for plies in range(1, 2 * self.moves_left - 3, 2):
            lasting = {
                move: task
                for move, task in replies.items()
                if not self.engine.wins_within(task.position, plies, self.stop)
            }
            replies = lasting or replies
        return min(replies.items(), key=lambda reply: (reply[1].chance_of_next_move(), reply[0]))

    def next(self, position: Position) -> "Task":
        return replace(self, position=position, moves_left=self.moves_left - 1)

    def chance_of_next_move(self) -> float:
        odds = guessing_odds(self.position)
        # Equal chances must tie, however their parts were rounded.
        return round(math.fsum(1 / odds[move] for move in self.answers()), 12)

    def chance(self) -> float:
        """The chance that a guesser completes the task against the best defence."""
        odds = guessing_odds(self.position)
        return math.fsum(
            (1 if self.is_finished_by(after) else self.defence(after)[1].chance()) / odds[move]
            for move, after in self.answers().items()
        )

    def difficulty(self) -> float:
        """In bits: each one halves the guesser's chance."""
        return round(math.log2(1 / self.chance()), 1)


def guessing_odds(position: Position) -> dict[Move, int]:
    """For each move, N such that a guesser plays it one time in N.

    The guesser traces a walk, and on each island picks evenly among the steps that lead on to
    a legal move, and stopping where that is legal. So long walks are hard to find, as for people.
    """
    moves = position.legal_moves()
    choices: defaultdict[str, set[str]] = defaultdict(set)
    for move in moves:
        for length in range(1, len(move) + 1):
            choices[move[:length]].add(move[length : length + 1])
    return {
        move: math.prod(len(choices[move[:length]]) for length in range(1, len(move) + 1))
        for move in moves
    }
