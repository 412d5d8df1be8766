"""Has the kernel work out a strategy (`kernel/strategy`), and writes it down as a proof."""

import ctypes
from collections.abc import Callable, Iterator

from konigsberg.engine.hosts.memory import Block
from konigsberg.engine.hosts.packing import IRON_SHIFT, SIDE_SHIFT, move_named
from konigsberg.engine.kernel.interface import DRAW, MARKS_OFFSET, WIN, Job, Mark, MarksHead
from konigsberg.engine.players.ladder import STYLES, Level
from konigsberg.engine.results import Value
from konigsberg.engine.solver import Solver
from konigsberg.game.board import Player
from konigsberg.game.position import Position
from konigsberg.proofs import Claim, Proof, ProofError

_LINES_A_REPORT = 500
_FIRST_MARKS = 1 << 18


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
    subject, marks = solver.request.prepare(position), _Marks()
    fields = STYLES[Level.PERFECT] | {"seed": 0, "plies": 0, "avoid_repetition": False}
    fields["claim"] = WIN if value is Value.WIN else DRAW
    fields["opponent_first"], fields["most_lines"] = position.turn is not player, _LINES_A_REPORT
    while True:
        lines = solver.request.run(subject, Job.PROVE, **fields, **marks.with_room()).number
        if lines == fields["most_lines"]:
            fields["most_lines"] += _LINES_A_REPORT
            if on_progress:
                on_progress(lines)
        if not marks.head.waiting:
            break
    for _, packed, name in sorted(marks.lines()):
        proof.answers[subject.packing.notation(packed)] = move_named(name)
    return proof


class _Marks:
    """The memory of `kernel/marks`, which grows between jobs."""

    def __init__(self) -> None:
        self._room = _FIRST_MARKS
        self._block = Block(MARKS_OFFSET + self._room * ctypes.sizeof(Mark))

    @property
    def head(self) -> MarksHead:
        return MarksHead.from_address(self._block.address)

    def with_room(self) -> dict[str, int]:
        """Its fields for a workspace."""
        if 2 * self.head.count > self._room:
            old, self._room = self._block, 2 * self._room
            self._block = Block(MARKS_OFFSET + self._room * ctypes.sizeof(Mark))
            ctypes.memmove(self._block.address, old.address, len(old.bytes))
        return {"marks": self._block.address, "max_marks": self._room}

    def lines(self) -> Iterator[tuple[int, int, int]]:
        """Each line's number, packed position and move."""
        for mark in (Mark * (self.head.count + 1)).from_address(self._block.address + MARKS_OFFSET):
            if mark.needed:
                packed = mark.position | mark.iron << IRON_SHIFT | mark.side << SIDE_SHIFT
                yield mark.needed, packed, mark.name
