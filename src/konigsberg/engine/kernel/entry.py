"""The kernel's one entry point, and the jobs that need no search."""

from numba import types

from konigsberg.engine.kernel.chart import Work, walk_names
from konigsberg.engine.kernel.charting import fill_chart
from konigsberg.engine.kernel.children import (
    find_safe_replies,
    list_replies,
    must_stop,
    push_children,
)
from konigsberg.engine.kernel.choice import choose
from konigsberg.engine.kernel.distance import facts_at
from konigsberg.engine.kernel.history import DRAWN
from konigsberg.engine.kernel.interface import (
    BOTTOM,
    LOSES,
    LOSS,
    NO_WALK,
    NOT,
    ROOT,
    STOPPED,
    WIN,
    WINS,
    Job,
)
from konigsberg.engine.kernel.machine import Record, bytes_at, compiled, indexer, int64
from konigsberg.engine.kernel.moves import block_rows, capturing_walks, count_walks
from konigsberg.engine.kernel.position import (
    capture_steps,
    child_at,
    mover_of,
    waiter_of,
)
from konigsberg.engine.kernel.root import set_root
from konigsberg.engine.kernel.shape import NATIVE
from konigsberg.engine.kernel.strategy import prove
from konigsberg.engine.kernel.table import LONGER, WITHIN, store
from konigsberg.engine.kernel.verdicts import (
    best_walk,
    ends_within,
    holds,
    shortest_capture,
    value_of,
)

_workspace_at = indexer(Work)
_CHART, _TEACH, _LIST_SAFE, _ASK, _VALUE, _SOLVE, _WITHIN, _BEST_AT, _CHOOSE, _PERFT, _PROVE = map(
    int, Job
)
_WON, _LOST = WINS | LOSES << NOT, LOSES | WINS << NOT
_WINNING_MOVE, _DRAWING_MOVE, _LOSING_MOVE, _NO_PLIES = b"wdl0"
# The cost given to what the book says, so that the table keeps it.
_BOOK_NODES = 1 << 20


@compiled(types.void, Work)
def _teach(work: Record) -> None:
    list_replies(work, ROOT)
    for index in range(BOTTOM, push_children(work, ROOT, BOTTOM)):
        child, letter = child_at(work.children, index), bytes_at(work.letters)[index - BOTTOM]
        if not capture_steps(work, child):
            facts = _LOST if letter == _WINNING_MOVE else _WON if letter == _LOSING_MOVE else DRAWN
            if letter < _DRAWING_MOVE:
                facts = facts_at(letter - _NO_PLIES - 1)
            store(work, child, (WITHIN | LONGER) * (letter < _DRAWING_MOVE), facts, _BOOK_NODES)


@compiled(int64, Work)
def _list_safe(work: Record) -> int:
    top = push_children(work, ROOT, BOTTOM)
    for index in range(BOTTOM, top):
        child = child_at(work.children, index)
        find_safe_replies(work, index)
        child.name = walk_names(work.chart)[child.walk]
    return top


@compiled(int64, Work, int64, int64, int64)
def _perft(work: Record, node: int, depth: int, bottom: int) -> int:
    list_replies(work, node)
    if depth == 1:
        this, captures = child_at(work.children, node), block_rows()
        blocks = capturing_walks(work, this, captures) if capture_steps(work, this) else 0
        return int(this.legal + (count_walks(captures, blocks) if blocks else 0))
    if must_stop(work, bottom):
        return STOPPED
    top, total = push_children(work, node, bottom), 0
    work.nodes += top - bottom
    for index in range(bottom, top):
        count = _perft(work, index, depth - 1, top)
        if count == STOPPED:
            return STOPPED
        total += count
    return total


@compiled(int64, Work)
def _judge(work: Record) -> int:
    """The jobs that ask who wins. The searches never meet a capture, so those are settled here."""
    root, job, plies = child_at(work.children, ROOT), work.job, work.plies
    captured = mover_of(root.position) == waiter_of(root.position)
    if captured or (not root.facts and capture_steps(work, root)):
        root.walk = NO_WALK if captured else shortest_capture(work)
        if job == _WITHIN:
            return int(plies & 1 != captured)
        return LOSS if captured else WIN
    if job == _ASK:
        return holds(work, ROOT, work.question, BOTTOM)
    if job == _WITHIN:
        return ends_within(work, ROOT, plies, BOTTOM)
    value = (WIN if plies & 1 else LOSS) if job == _BEST_AT else value_of(work, ROOT, BOTTOM)
    if job != _VALUE:
        root.walk = best_walk(work, value, plies if job == _BEST_AT else 0)
    return value


def run(workspace: int) -> int:
    work = _workspace_at(workspace, 0)
    if work.job == _CHART:
        return int(fill_chart(work.chart))
    work.halted = work.overflow = work.depth = answer = 0
    set_root(work, work.first_walk if work.job == _VALUE else NO_WALK)
    if work.job == _TEACH:
        _teach(work)
    elif work.job == _LIST_SAFE:
        answer = _list_safe(work)
    elif work.job == _CHOOSE:
        answer = choose(work)
    elif work.job == _PERFT:
        answer = _perft(work, ROOT, work.plies, BOTTOM)
    elif NATIVE and work.job == _PROVE:
        answer = prove(work)
    else:
        answer = _judge(work)
    walk = child_at(work.children, ROOT).walk
    work.chosen = 0 if walk == NO_WALK else walk_names(work.chart)[walk]
    return STOPPED if work.halted else answer
