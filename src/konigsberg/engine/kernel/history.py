"""The game so far, which can turn a win or a loss into a draw.

A third visit to a position draws. A winner never needs to visit one twice, so the game's value is
that of a search in which the positions that have stood twice are draws. They all lie in the present
layout of bridges. Its positions are therefore kept under a context of their own, with no mirroring,
and all later ones are as ever.
"""

from numba import types

from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.chart import Work
from konigsberg.engine.kernel.interface import LOSES, NOT, WAITER_SHIFT, WINS
from konigsberg.engine.kernel.machine import Record, compiled, indexer, int64, record_type
from konigsberg.engine.kernel.position import Child, bridges_of
from konigsberg.engine.kernel.shape import SLOTS
from konigsberg.engine.kernel.table import set_key

DRAWN = (WINS | LOSES) << NOT
_visit_at = indexer(record_type(interface.Visit))


@compiled(int64, Work, Child)
def visits(work: Record, child: Record) -> int:
    for index in range(work.history_count):
        visit = _visit_at(work.history, index)
        if visit.position == child.position and visit.side == child.side:
            return int(visit.times)
    return 0


@compiled(types.boolean, Work, Child, inline=True)
def history_matters(work: Record, child: Record) -> bool:
    return bool(work.history_context) and bridges_of(child.position) == work.root_bridges


@compiled(types.void, Work, Child)
def apply_history(work: Record, child: Record) -> None:
    pawns_and_side = child.side << 8 | child.position >> WAITER_SHIFT
    number = pawns_and_side << SLOTS | child.position & (1 << SLOTS) - 1
    set_key(child, number, 0, work.history_context)
    child.facts = DRAWN if visits(work, child) >= 2 else 0
