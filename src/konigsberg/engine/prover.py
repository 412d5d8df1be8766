"""Writes out a strategy, choosing each answer for how few lines it is likely to add.

Every choice follows from exact answers alone, so the same proof comes out on any machine.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

from konigsberg.engine.hosts.packing import bridges_in
from konigsberg.engine.hosts.request import Candidate, KernelAnswer, Request
from konigsberg.engine.hosts.subject import KernelSubject
from konigsberg.engine.kernel.interface import LOSES, WINS, Job
from konigsberg.engine.players.ladder import STYLES, Level
from konigsberg.engine.results import Value
from konigsberg.engine.solver import Solver
from konigsberg.game.board import Player
from konigsberg.game.position import Position
from konigsberg.proofs import Claim, Proof, ProofError

_LINES_A_REPORT = 500
# Wins of up to so many lines are sized exactly, and the very smallest are taken at once.
_SMALL_WIN, _TINY_WIN = 10, 3
_RIVALS = 8
_REMEMBERED = 1 << 15


def prove(
    solver: Solver, position: Position, player: Player, on_progress: Callable[[int], None] | None
) -> Proof:
    value = solver.value(position)
    value = value if position.turn is player else value.opposite
    if value is Value.LOSS:
        cause = f"{player.label} is lost in {position} with best play"
        raise ProofError(f"{cause}, so there is nothing to prove; try player {player.opponent:d}")
    proof = Proof(position, player, Claim.WIN if value is Value.WIN else Claim.NO_LOSS, {})
    if position.outcome or position.has_final_capture():
        return proof
    subject = solver.request.prepare(position)
    strategy, root = _Strategy(solver.request, subject, value), subject.packed
    for packed, answer in strategy.cover(
        [root] if position.turn is player else strategy.replies(root)
    ):
        proof.answers[subject.packing.notation(packed)] = answer.move
        if on_progress and len(proof.answers) % _LINES_A_REPORT == 0:
            on_progress(len(proof.answers))
    return proof


class _Strategy:
    """Only safe replies need an answer, since a capture takes no line."""

    def __init__(self, request: Request, subject: KernelSubject, value: Value) -> None:
        self._request, self._subject, self._value = request, subject, value
        self._needed: set[int] = set()
        self._played: set[int] = set()
        self._moves = lru_cache(_REMEMBERED)(self._find_moves)
        self._small_win = lru_cache(_REMEMBERED)(self._find_small_win)

    def cover(self, waiting: list[int]) -> Iterator[tuple[int, Candidate]]:
        self._needed.update(waiting)
        while waiting:
            packed = waiting.pop()
            answer = self._choose(packed)
            self._played.add(answer.after)
            if answer.replies:
                new = self.replies(answer.after)
                self._needed.update(new)
                waiting += new
            yield packed, answer

    def replies(self, packed: int) -> list[int]:
        """The positions after the opponent's safe moves that have no line yet."""
        return [reply.after for reply in self._moves(packed) if reply.after not in self._needed]

    def _choose(self, packed: int) -> Candidate:
        # 1. A win must not cycle, and cannot if the move builds or shortens a small win.
        moves = self._moves(packed)
        if self._value is Value.WIN:
            moves = [move for move in moves if bridges_in(move.after) > bridges_in(packed)]
        # 2. Take a move that adds nothing, or next to nothing.
        if free := next((move for move in moves if move.after in self._played), None):
            return free
        lines, name = self._small_win(packed)
        small = [move for move in self._moves(packed) if move.name == name and lines <= _SMALL_WIN]
        if lines <= _TINY_WIN:
            return small[0]
        # 3. Else compare the likeliest few.
        if first := next(filter(self._keeps, moves), None):
            narrow = (move for move in moves if move.replies <= 3 * first.replies + 2)
            return self._shortest([*islice(filter(self._keeps, narrow), _RIVALS), *small])
        if small:
            return small[0]
        style = STYLES[Level.PERFECT] | {"care": 1001, "seed": 0, "avoid_repetition": False}
        name = self._request.run(self._subject.at(packed), Job.CHOOSE, **style).chosen
        return next(move for move in self._moves(packed) if move.name == name)

    def _shortest(self, rivals: list[Candidate]) -> Candidate:
        best, least = rivals[0], float("inf")
        for rival in rivals if len(rivals) > 1 else ():
            lines = 0.0
            for reply in self.replies(rival.after):
                lines += self._likely_lines(reply)
                if lines >= least:
                    break
            else:
                if lines < least:
                    best, least = rival, lines
        return best

    def _likely_lines(self, packed: int) -> float:
        lines, _ = self._small_win(packed)
        if lines > 2 and any(move.after in self._played for move in self._moves(packed)):
            return 1
        if lines <= _SMALL_WIN:
            return lines
        move = next(filter(self._keeps, self._moves(packed)))
        empty = len(self._subject.packing.board.slots) - bridges_in(move.after)
        return float(1 + 3 * move.replies**1.2 * 1.28**empty)

    def _keeps(self, move: Candidate) -> bool:
        winning, after = self._value is Value.WIN, self._subject.at(move.after)
        answer = self._request.run(after, Job.ASK, question=LOSES if winning else WINS)
        return answer.number == winning

    def _find_moves(self, packed: int) -> list[Candidate]:
        moves = self._request.candidates(self._subject.at(packed))
        return sorted(moves, key=lambda move: move.replies / 1.42 ** bridges_in(move.after))

    def _find_small_win(self, packed: int) -> KernelAnswer:
        return self._request.run(self._subject.at(packed), Job.SMALLEST, most_lines=_SMALL_WIN)
