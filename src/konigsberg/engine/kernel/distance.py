"""Does the game end by force within so many plies? A limit on depth leaves no cycles to handle.

An odd limit asks about a win for the mover, and an even one about a loss. An entry's `within` is
half the least limit proved, plus one. Its `longer` is the last limit refuted, plus one.
"""

from konigsberg.engine.kernel.children import (
    child_at,
    move_child,
    must_stop,
    push_safe,
    release,
    take_next,
)
from konigsberg.engine.kernel.interface import LOSES, NO, NOT, STOPPED, WINS, YES
from konigsberg.engine.kernel.machine import Record, compiled, int64
from konigsberg.engine.kernel.moves import count_legal, count_safe
from konigsberg.engine.kernel.position import Work
from konigsberg.engine.kernel.table import (
    LONGER,
    LONGER_SHIFT,
    WITHIN,
    WITHIN_SHIFT,
    look_up,
    store,
)

_UNKNOWN, _FOUND = -2, -1
_MAX_STORED_PLIES = 125


@compiled(int64, Work, int64, int64, inline=True)
def _recall(work: Record, key: int, plies: int) -> int:
    entry, question = look_up(work, key), WINS if plies & 1 else LOSES
    proved = (entry & WITHIN) >> WITHIN_SHIFT
    if entry & question and 0 < proved <= (plies >> 1) + 1:
        return YES
    refuted = ((entry & LONGER) >> LONGER_SHIFT) - 1
    if entry & question << NOT or (refuted >= plies and (refuted ^ plies) & 1 == 0):
        return NO
    return _UNKNOWN


@compiled(int64, Work, int64, int64, int64, int64)
def _shortlist(work: Record, position: int, plies: int, wanted: int, bottom: int) -> int:
    """Stack the children that need a search and return the top, or `_FOUND` if one is good."""
    end, top = push_safe(work, position, bottom), bottom
    if plies == 1:
        for index in range(bottom, end):
            if count_legal(work, child_at(work.children, index).position) == 0:
                return _FOUND
        return bottom
    for index in range(bottom, end):
        known = _recall(work, child_at(work.children, index).key, plies - 1)
        if known == wanted:
            return _FOUND
        if known == _UNKNOWN:
            move_child(work, index, top)
            top += 1
    for index in range(bottom, top):
        child = child_at(work.children, index)
        child.order = count_safe(work, child.position) if plies > 2 else 1
        if child.order == 0:
            return _FOUND
    return top


@compiled(int64, Work, int64, int64, int64, int64)
def within(work: Record, position: int, key: int, plies: int, bottom: int) -> int:
    if plies == 0:
        return YES if count_legal(work, position) == 0 else NO
    answer = _recall(work, key, plies)
    if answer != _UNKNOWN:
        return answer
    if must_stop(work, bottom):
        return STOPPED
    first_node, winning = work.nodes, plies & 1 == 1
    work.nodes += 1

    wanted = YES if winning else NO
    count = top = _shortlist(work, position, plies, wanted, bottom)
    while top > bottom:
        child, child_key = take_next(work, bottom, top, top == count)
        top -= 1
        answer = within(work, child, child_key, plies - 1, top)
        release(work, child, child_key)
        if answer == STOPPED:
            return STOPPED
        if answer == wanted:
            top = _FOUND

    answer, cost = YES if (top == _FOUND) == winning else NO, work.nodes - first_node
    if plies <= _MAX_STORED_PLIES:
        if answer == YES:
            facts = WINS | LOSES << NOT if winning else LOSES | WINS << NOT
            store(work, key, WITHIN, facts | (plies >> 1) + 1 << WITHIN_SHIFT, cost)
        else:
            store(work, key, LONGER, plies + 1 << LONGER_SHIFT, cost)
    return answer
