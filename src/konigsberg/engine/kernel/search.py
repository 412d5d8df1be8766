"""The exact search: does the mover win by force, and does the mover lose? Two noes are a draw.

Both questions look for one good move. To win, the mover needs a child that loses. Not to lose, the
mover needs a child that does not win. The mover never has a capture here, since only safe moves
are followed.
"""

from numba import types

from konigsberg.engine.kernel.chart import Work
from konigsberg.engine.kernel.children import (
    DONE,
    must_stop,
    push_children,
    rate_roughly,
    release,
    set_order,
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
from konigsberg.engine.kernel.killers import killer_wins, note_killer
from konigsberg.engine.kernel.machine import Record, compiled, int64
from konigsberg.engine.kernel.position import Child, bridges_of, child_at
from konigsberg.engine.kernel.recent import count_node
from konigsberg.engine.kernel.table import look_up, store

_UNKNOWN = -2


@compiled(int64, Work, Child, int64, types.boolean, inline=True)
def _recall(work: Record, node: Record, question: int, same_layout: bool) -> int:
    facts = look_up(work, node)
    if facts & (question | question << NOT):
        return YES if facts & question else NO
    if same_layout:
        entry = open_at(work.opened, find_open(work, node, question))
        if entry.state == PROVED:
            return YES
        if entry.state != UNASKED:
            entry.state = ASSUMED
            return NO
    return _UNKNOWN


@compiled(int64, Work, int64, int64, int64, types.boolean)
def ask(work: Record, node: int, question: int, bottom: int, entering: bool) -> int:
    """`YES`, `NO` or `STOPPED`, for a node on the stack. `entering` if the move here built."""
    # 1. On entering a layout, search it until its assumptions hold (see `cycles`).
    if entering:
        outer, mark = work.wrongly_assumed, work.open_count
        while True:
            work.wrongly_assumed = 0
            # Not a plain False, for which Numba would compile a second copy of this function.
            answer = ask(work, node, question, bottom, not entering)
            if answer != NO or not work.wrongly_assumed:
                break
            forget_noes(work, mark)
        close_layout(work, mark, answer != STOPPED and not work.wrongly_assumed)
        work.wrongly_assumed = outer
        return answer

    # 2. An elder sibling's search, or another thread, may have met this position or its like.
    this = child_at(work.children, node)
    answer = _recall(work, this, question, True)
    if answer != _UNKNOWN:
        return answer
    if must_stop(work, bottom):
        return STOPPED
    first_node = work.nodes
    count_node(work, this)
    if killer_wins(work, node, bottom):
        store(work, this, 0, WINS | LOSES << NOT, 1)
        return YES if question == WINS else NO
    entry = open_at(work.opened, find_open(work, this, question) or add_open(work, this, question))
    entry.state = ASKED

    # 3. Set aside the children that are known, unless one of them is good.
    asked, wanted = (LOSES, YES) if question == WINS else (WINS, NO)
    top, bridges, found = push_children(work, node, bottom), bridges_of(this.position), False
    for index in range(bottom, top):
        child = child_at(work.children, index)
        answer = _recall(work, child, asked, bridges_of(child.position) == bridges)
        if answer == wanted:
            found = True
            break
        set_order(work, index, bottom, 0 if answer == _UNKNOWN else DONE)

    # 4. Search the rest, likeliest first. A move that leaves no safe reply wins outright.
    killer, first = 0 if found else rate_roughly(work, bottom, top), True
    found |= killer > 0
    while not found:
        index = take_next(work, bottom, top, first)
        if index == 0:
            break
        child, answer, first = child_at(work.children, index), wanted, False
        if child.replies:
            work.depth += 1
            answer = ask(work, index, asked, top, bridges_of(child.position) > bridges)
            work.depth -= 1
        else:
            killer = index
        release(work, child)
        if answer == STOPPED:
            return STOPPED
        found = answer == wanted
    if killer:
        note_killer(work, this.position, child_at(work.children, killer).walk)

    # 5. A "yes" is stored at once. A "no" waits for its layout to close.
    entry.cost = work.nodes - first_node
    if found != (question == WINS):
        return NO
    if entry.state == ASSUMED:
        work.wrongly_assumed = 1
    entry.state = PROVED
    store(work, this, 0, question | asked << NOT, entry.cost)
    return YES
