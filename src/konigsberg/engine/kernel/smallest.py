"""The win that takes the fewest lines of a proof: one for a move, and more for each safe reply."""

from konigsberg.engine.kernel.chart import Work
from konigsberg.engine.kernel.children import (
    DONE,
    find_safe_replies,
    must_stop,
    push_children,
    set_order,
    take_next,
)
from konigsberg.engine.kernel.interface import LOSES, STOPPED, YES
from konigsberg.engine.kernel.machine import Record, compiled, int64
from konigsberg.engine.kernel.position import child_at
from konigsberg.engine.kernel.search import ask

# Up to this many lines, trying a move is cheaper than asking first whether it wins.
_FEW_LINES = 5


@compiled(int64, Work, int64, int64, int64)
def smallest(work: Record, node: int, limit: int, bottom: int) -> int:
    """The lines, or `limit + 1` if more are needed. The node's `walk` becomes the best move."""
    if must_stop(work, bottom):
        return STOPPED
    work.nodes += 1
    this, top, best = child_at(work.children, node), push_children(work, node, bottom), limit + 1
    for index in range(bottom, top):
        child = child_at(work.children, index)
        replies = find_safe_replies(work, index)
        if replies == 0:
            this.walk = child.walk
            return 1
        set_order(work, index, bottom, replies if replies < limit else DONE)

    while True:
        index = take_next(work, bottom, top, True)
        child = child_at(work.children, index)
        if index == 0 or 1 + child.replies >= best:
            return best
        wins = YES if best <= _FEW_LINES else ask(work, index, LOSES, top, True)
        if wins == STOPPED:
            return STOPPED
        if wins != YES:
            continue
        lines, replies_top = 1 + child.replies, push_children(work, index, top)
        for reply in range(top, replies_top):
            find_safe_replies(work, reply)
            size = smallest(work, reply, best - lines, replies_top)
            if size == STOPPED:
                return STOPPED
            lines += size - 1
            if lines >= best:
                break
        if lines < best:
            best, this.walk = lines, child.walk
