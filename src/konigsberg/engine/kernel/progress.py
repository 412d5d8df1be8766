"""Turning a won position into a win, where its true distance would cost too much to find.

A build, a capture and a trap cannot be undone. A player who always takes the winning move that
soonest forces one of them never repeats a position.
"""

from numba import types

from konigsberg.engine.kernel.chart import Work
from konigsberg.engine.kernel.children import find_safe_replies, must_stop, push_children
from konigsberg.engine.kernel.cycles import ASKED, PROVED, add_open, find_open, open_at
from konigsberg.engine.kernel.interface import LOSES
from konigsberg.engine.kernel.machine import Record, compiled, int64
from konigsberg.engine.kernel.position import bridges_of, child_at
from konigsberg.engine.kernel.verdicts import holds


@compiled(types.boolean, Work, int64, int64, int64)
def forces_progress(work: Record, node: int, turns: int, bottom: int) -> bool:
    """Whether the move to this node wins, and forces progress within so many more turns.

    Answers are remembered among the open questions, which the caller closes.
    """
    this = child_at(work.children, node)
    builds = bridges_of(this.position) > work.root_bridges
    if not (builds or turns):
        return False
    find_safe_replies(work, node)
    if not holds(work, node, LOSES, bottom):
        return False
    if builds:
        return True
    question = LOSES + turns
    known = find_open(work, this, question)
    if known:
        return bool(open_at(work.opened, known).state == PROVED)
    if must_stop(work, bottom):
        work.halted = 1
        return False
    work.nodes += 1
    entry = open_at(work.opened, add_open(work, this, question))
    entry.state, top = ASKED, push_children(work, node, bottom)
    for reply in range(bottom, top):
        answered = bridges_of(child_at(work.children, reply).position) > work.root_bridges
        if not answered:
            find_safe_replies(work, reply)
            end, answer = push_children(work, reply, top), top
            while answer < end and not answered:
                answered = forces_progress(work, answer, turns - 1, end)
                answer += 1
        if not answered:
            return False
    entry.state = PROVED
    return True
