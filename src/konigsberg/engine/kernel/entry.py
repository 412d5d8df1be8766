"""The kernel's one entry point, and the jobs that need no search."""

from konigsberg.engine.kernel.children import (
    child_at,
    count_replies,
    list_replies,
    must_stop,
    push_children,
)
from konigsberg.engine.kernel.distance import within
from konigsberg.engine.kernel.interface import (
    ASK,
    LINES_SHIFT,
    PERFT,
    SMALLEST,
    STOPPED,
    WITHIN,
)
from konigsberg.engine.kernel.machine import Record, compiled, indexer, int64
from konigsberg.engine.kernel.moves import count_captures
from konigsberg.engine.kernel.position import Work
from konigsberg.engine.kernel.search import ask
from konigsberg.engine.kernel.smallest import smallest
from konigsberg.engine.kernel.table import FACTS, key_of, look_up
from konigsberg.engine.kernel.walks import walk_names

_workspace_at = indexer(Work)
_ROOT, _BOTTOM = 0, 1


@compiled(int64, Work)
def _list_safe(work: Record) -> int:
    top = push_children(work, _ROOT, _BOTTOM)
    for index in range(_BOTTOM, top):
        child = child_at(work.children, index)
        list_replies(work, index)
        count_replies(work, index)
        child.walk, child.facts = walk_names()[child.walk], look_up(work, child.key) & FACTS
    return top


@compiled(int64, Work, int64, int64, int64)
def _perft(work: Record, node: int, depth: int, bottom: int) -> int:
    if depth == 1:
        this = child_at(work.children, node)
        return int(this.legal + count_captures(work, this.position))
    if must_stop(work, bottom):
        return STOPPED
    top, total = push_children(work, node, bottom), 0
    work.nodes += top - bottom
    for index in range(bottom, top):
        list_replies(work, index)
        count = _perft(work, index, depth - 1, top)
        if count == STOPPED:
            return STOPPED
        total += count
    return total


def run(workspace: int, job: int, position: int, argument: int) -> int:
    work = _workspace_at(workspace, 0)
    root = child_at(work.children, _ROOT)
    root.position, root.key = position, key_of(work, position)
    list_replies(work, _ROOT)
    if job == PERFT:
        return _perft(work, _ROOT, argument, _BOTTOM)
    count_replies(work, _ROOT)
    if job == ASK:
        return ask(work, _ROOT, argument, _BOTTOM, True)
    if job == WITHIN:
        return within(work, _ROOT, argument, _BOTTOM)
    if job == SMALLEST:
        root.walk = 0
        lines = smallest(work, _ROOT, argument, _BOTTOM)
        return STOPPED if lines == STOPPED else lines << LINES_SHIFT | walk_names()[root.walk]
    return _list_safe(work)
