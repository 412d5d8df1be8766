"""The kernel's one entry point, and the jobs that need no search."""

from konigsberg.engine.kernel.children import child_at, must_stop, push_safe, push_walks
from konigsberg.engine.kernel.distance import within
from konigsberg.engine.kernel.interface import ASK, LIST_SAFE, STOPPED, WITHIN
from konigsberg.engine.kernel.machine import Record, compiled, indexer, int64
from konigsberg.engine.kernel.moves import (
    block_rows,
    count_captures,
    count_legal,
    count_safe,
    legal_walks,
)
from konigsberg.engine.kernel.position import Work
from konigsberg.engine.kernel.search import ask
from konigsberg.engine.kernel.table import FACTS, key_of, look_up
from konigsberg.engine.kernel.walks import walk_names

_workspace_at = indexer(Work)


@compiled(int64, Work, int64)
def _list_safe(work: Record, position: int) -> int:
    count = push_safe(work, position, 0)
    for index in range(count):
        child = child_at(work.children, index)
        child.walk = walk_names()[child.walk]
        child.replies = count_safe(work, child.position)
        child.facts = look_up(work, child.key) & FACTS
    return count


@compiled(int64, Work, int64, int64, int64)
def _perft(work: Record, position: int, depth: int, bottom: int) -> int:
    if depth == 1:
        return count_legal(work, position) + count_captures(work, position)
    if must_stop(work, bottom):
        return STOPPED
    walks, total = block_rows(), 0
    legal_walks(work, position, walks)
    top = push_walks(work, position, walks, bottom)
    work.nodes += top - bottom
    for index in range(bottom, top):
        count = _perft(work, child_at(work.children, index).position, depth - 1, top)
        if count == STOPPED:
            return STOPPED
        total += count
    return total


def run(workspace: int, job: int, position: int, argument: int) -> int:
    work = _workspace_at(workspace, 0)
    if job == ASK:
        return ask(work, position, key_of(work, position), argument, 0, True)
    if job == WITHIN:
        return within(work, position, key_of(work, position), argument, 0)
    if job == LIST_SAFE:
        return _list_safe(work, position)
    return _perft(work, position, argument, 0)
