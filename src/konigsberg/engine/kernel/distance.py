"""Does the game end by force within so many plies? A limit on depth leaves no cycles to handle.

An odd limit asks about a win for the mover, and an even one about a loss. An entry's `within` is
half the least limit proved, plus one. Its `longer` is the last limit refuted, plus one.
"""

from konigsberg.engine.kernel.chart import Work
from konigsberg.engine.kernel.children import (
    DONE,
    list_replies,
    must_stop,
    push_children,
    rate_roughly,
    release,
    set_order,
    take_next,
)
from konigsberg.engine.kernel.interface import LOSES, NO, NOT, STOPPED, WINS, YES
from konigsberg.engine.kernel.machine import Record, compiled, int64
from konigsberg.engine.kernel.moves import may_trap
from konigsberg.engine.kernel.position import Child, child_at
from konigsberg.engine.kernel.recent import count_node
from konigsberg.engine.kernel.shape import must_fit
from konigsberg.engine.kernel.table import (
    LONGER,
    LONGER_SHIFT,
    WITHIN,
    WITHIN_SHIFT,
    look_up,
    store,
)

_UNKNOWN = -2
_MAX_STORED_PLIES = 125
must_fit("a limit that was proved", (_MAX_STORED_PLIES >> 1) + 1, WITHIN.bit_count())
must_fit("a limit that was refuted", _MAX_STORED_PLIES + 1, LONGER.bit_count())


@compiled(int64, int64, inline=True)
def _facts_within(plies: int) -> int:
    facts = WINS | LOSES << NOT if plies & 1 else LOSES | WINS << NOT
    return facts | (plies >> 1) + 1 << WITHIN_SHIFT


@compiled(int64, int64, inline=True)
def facts_at(plies: int) -> int:
    """An entry's data for a position at exactly this distance."""
    return _facts_within(plies) | max(0, plies - 1) << LONGER_SHIFT


@compiled(int64, Work, Child, int64, inline=True)
def _recall(work: Record, node: Record, plies: int) -> int:
    entry, question = look_up(work, node), WINS if plies & 1 else LOSES
    proved = (entry & WITHIN) >> WITHIN_SHIFT
    if entry & question and 0 < proved <= (plies >> 1) + 1:
        return YES
    refuted = ((entry & LONGER) >> LONGER_SHIFT) - 1
    if entry & question << NOT or (refuted >= plies and (refuted ^ plies) & 1 == 0):
        return NO
    return _UNKNOWN


@compiled(int64, Work, int64, int64)
def _traps(work: Record, node: int, bottom: int) -> int:
    if may_trap(work, child_at(work.children, node)):
        for index in range(bottom, push_children(work, node, bottom)):
            list_replies(work, index)
            if child_at(work.children, index).legal == 0:
                return YES
    return NO


@compiled(int64, Work, int64, int64, int64)
def within(work: Record, node: int, plies: int, bottom: int) -> int:
    """`YES`, `NO` or `STOPPED`, for a node on the stack."""
    this = child_at(work.children, node)
    if this.facts:  # It draws by repetition.
        return NO
    if plies <= 1:
        return _traps(work, node, bottom) if plies else YES if this.legal == 0 else NO
    answer = _recall(work, this, plies)
    if answer != _UNKNOWN:
        return answer
    if must_stop(work, bottom):
        return STOPPED
    first_node, winning = work.nodes, plies & 1 == 1
    count_node(work, this)

    wanted = YES if winning else NO
    top, found = push_children(work, node, bottom), False
    for index in range(bottom, top):
        child = child_at(work.children, index)
        answer = _recall(work, child, plies - 1)
        if answer == wanted or (plies == 2 and not may_trap(work, child)):
            found = True
            break
        set_order(work, index, bottom, 0 if answer == _UNKNOWN else DONE)

    found, first = found or rate_roughly(work, bottom, top) > 0, True
    while not found:
        index = take_next(work, bottom, top, first)
        if index == 0:
            break
        child, first = child_at(work.children, index), False
        work.depth += 1
        answer = within(work, index, plies - 1, top) if child.replies else wanted
        work.depth -= 1
        release(work, child)
        if answer == STOPPED:
            return STOPPED
        found = answer == wanted

    answer, cost = YES if found == winning else NO, work.nodes - first_node
    if plies <= _MAX_STORED_PLIES:
        if answer == YES:
            store(work, this, WITHIN, _facts_within(plies), cost)
        else:
            store(work, this, LONGER, plies + 1 << LONGER_SHIFT, cost)
    return answer
