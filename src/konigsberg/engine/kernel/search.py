"""The exact search: does the mover win by force, and does the mover lose? Two noes are a draw.

Both questions look for one good move. To win, the mover needs a child that loses. Not to lose, the
mover needs a child that does not win. The mover never has a capture here, since only safe moves
are followed.
"""

from numba import types

from konigsberg.engine.kernel.children import (
    child_at,
    move_child,
    must_stop,
    push_safe,
    release,
    take_next,
)
from konigsberg.engine.kernel.cycles import (
    ASKED,
    ASSUMED,
    PROVED,
    UNASKED,
    add_open,
    close_layout,
    find_open,
    forget_noes,
    open_at,
)
from konigsberg.engine.kernel.interface import LOSES, NO, NOT, STOPPED, WINS, YES
from konigsberg.engine.kernel.machine import Record, compiled, int64
from konigsberg.engine.kernel.ordering import NO_SAFE_REPLY, order_of
from konigsberg.engine.kernel.position import Work, bridges_of
from konigsberg.engine.kernel.table import look_up, store

_UNKNOWN, _FOUND = -2, -1


@compiled(int64, Work, int64, int64, types.boolean, inline=True)
def _recall(work: Record, key: int, question: int, same_layout: bool) -> int:
    facts = look_up(work, key)
    if facts & (question | question << NOT):
        return YES if facts & question else NO
    if same_layout:
        entry = open_at(work.opened, find_open(work, key, question))
        if entry.state == PROVED:
            return YES
        if entry.state != UNASKED:
            entry.state = ASSUMED
            return NO
    return _UNKNOWN


@compiled(int64, Work, int64, int64, int64, int64)
def _shortlist(work: Record, position: int, asked: int, wanted: int, bottom: int) -> int:
    """Stack the children that need a search and return the top, or `_FOUND` if one is good."""
    # 1. Settle what is known already.
    top = bottom
    for index in range(bottom, push_safe(work, position, bottom)):
        child = child_at(work.children, index)
        known = _recall(work, child.key, asked, bridges_of(child.position) == bridges_of(position))
        if known == wanted:
            return _FOUND
        if known == _UNKNOWN:
            move_child(work, index, top)
            top += 1
    # 2. Rate the rest. A move that leaves no safe reply wins outright.
    for index in range(bottom, top):
        child = child_at(work.children, index)
        child.order = order_of(work, child.position, asked)
        if child.order == NO_SAFE_REPLY:
            return _FOUND
    return top


@compiled(int64, Work, int64, int64, int64, int64, types.boolean)
def ask(work: Record, position: int, key: int, question: int, bottom: int, entering: bool) -> int:
    """`YES`, `NO` or `STOPPED`. `entering` says that the move here built a bridge."""
    # 1. On entering a layout, search it until its assumptions hold (see `cycles`).
    if entering:
        outer, mark = work.wrongly_assumed, work.open_count
        while True:
            work.wrongly_assumed = 0
            # Not a plain False, for which Numba would compile a second copy of this function.
            answer = ask(work, position, key, question, bottom, not entering)
            if answer != NO or not work.wrongly_assumed:
                break
            forget_noes(work, mark)
        close_layout(work, mark, answer != STOPPED and not work.wrongly_assumed)
        work.wrongly_assumed = outer
        return answer

    # 2. An elder sibling's search, or another thread, may have met this position.
    answer = _recall(work, key, question, True)
    if answer != _UNKNOWN:
        return answer
    if must_stop(work, bottom):
        return STOPPED
    entry = open_at(work.opened, find_open(work, key, question) or add_open(work, key, question))
    entry.state, first_node = ASKED, work.nodes
    work.nodes += 1

    # 3. Look for a good move, likeliest first.
    asked, wanted = (LOSES, YES) if question == WINS else (WINS, NO)
    count = top = _shortlist(work, position, asked, wanted, bottom)
    while top > bottom:
        child, child_key = take_next(work, bottom, top, top == count)
        top -= 1
        work.depth += 1
        answer = ask(work, child, child_key, asked, top, bridges_of(child) > bridges_of(position))
        work.depth -= 1
        release(work, child, child_key)
        if answer == STOPPED:
            return STOPPED
        if answer == wanted:
            top = _FOUND

    # 4. A "yes" is stored at once. A "no" waits for its layout to close.
    entry.cost = work.nodes - first_node
    if (top == _FOUND) != (question == WINS):
        return NO
    if entry.state == ASSUMED:
        work.wrongly_assumed = 1
    entry.state = PROVED
    store(work, key, 0, question | asked << NOT, entry.cost)
    return YES
