"""A position or a game, made ready to ask the kernel about."""

import ctypes
from collections import Counter
from collections.abc import Hashable
from copy import copy
from itertools import takewhile

from konigsberg.engine.hosts.memory import Memory, chart_for
from konigsberg.engine.hosts.packing import packing_for, words_of
from konigsberg.engine.kernel.interface import Visit
from konigsberg.game.game import Game
from konigsberg.game.position import Position


def position_of(subject: Position | Game) -> Position:
    position = subject.position if isinstance(subject, Game) else subject
    if not isinstance(position, Position):
        kind = type(position).__name__
        raise TypeError(f"the engine takes a Position or a Game, not {kind}: see Position.parse")
    return position


def recent_visits(subject: Position | Game) -> Counter[Position]:
    """How often each position that could come again has stood. Building cannot be undone."""
    if not isinstance(subject, Game):
        return Counter()
    bridges = len(subject.position.bridges)
    return Counter(takewhile(lambda p: len(p.bridges) == bridges, reversed(subject.positions)))


class KernelSubject:
    """`fields` are for a workspace. The memory that they point at lives as long as this does."""

    def __init__(self, memory: Memory, subject: Position | Game) -> None:
        position, visits = position_of(subject), recent_visits(subject)
        rules = position.rules
        self.packing = packing = packing_for(rules)
        self._chart = chart_for(packing, rules.steps)
        contexts: list[Hashable] = [rules]
        if repeated := frozenset(each for each, times in visits.items() if times > 1):
            contexts.append(repeated)
        self.table, numbers = memory.table_for(packing.shape, *contexts)
        self.fields = self.table.fields | {
            "wood": rules.wood,
            "compulsory": rules.compulsory_bridges,
            "early_capture": rules.early_capture,
            "through": rules.through,
            "sudden_death": rules.sudden_death,
            "context": numbers[0],
            "chart": self._chart.address,
            "history_count": len(visits),
            # A history is numbered after its rules, so never with 0.
            "history_context": numbers[1] if repeated else 0,
        }
        if visits:
            words = ((words_of(packing.encode(each)), times) for each, times in visits.items())
            rows = [Visit(word["position"], word["side"], times) for word, times in words]
            self._visits = (Visit * len(rows))(*rows)
            self.fields["history"] = ctypes.addressof(self._visits)
        self._place(packing.encode(position))

    def at(self, packed: int) -> "KernelSubject":
        """Another position under the same rules, with no history."""
        other = copy(self)
        other.fields = self.fields | {"history_count": 0, "history_context": 0}
        other._place(packed)
        return other

    def _place(self, packed: int) -> None:
        self.packed = packed
        self.fields |= words_of(packed)
