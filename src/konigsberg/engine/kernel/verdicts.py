"""Values and best moves, put together from the searches' yes-or-no answers.

A search that is stopped sets `halted` and counts as a "no" here. All later ones stop at once, so
the job soon ends, and its answer is thrown away.
"""

from numba import types

from konigsberg.engine.kernel.chart import Work, walk_arrows
from konigsberg.engine.kernel.children import (
    find_safe_replies,
    list_replies,
    push_children,
    walks_of,
)
from konigsberg.engine.kernel.distance import within
from konigsberg.engine.kernel.interface import (
    BOTTOM,
    DRAW,
    LOSES,
    LOSS,
    NO_WALK,
    NOT,
    ROOT,
    STOPPED,
    WIN,
    WINS,
    YES,
)
from konigsberg.engine.kernel.machine import (
    Pointer,
    Record,
    Words,
    compiled,
    int64,
    popcount,
    scratch,
)
from konigsberg.engine.kernel.moves import capturing_walks
from konigsberg.engine.kernel.position import ARROWS, capture_steps, child_at
from konigsberg.engine.kernel.search import ask
from konigsberg.engine.kernel.shape import MAX_MOVES, must_fit
from konigsberg.engine.kernel.table import look_up

# A ranking lists the root's children. Each word has an order, and under it the child's index.
INDEX_BITS = 13
INDEX = (1 << INDEX_BITS) - 1
must_fit("the index of a child of the root", BOTTOM + MAX_MOVES, INDEX_BITS)
new_ranking = scratch(MAX_MOVES)


@compiled(types.void, Words, int64)
def sort_ranking(ranking: Pointer, count: int) -> None:
    gap = count
    while gap > 1:
        gap = max(1, gap * 5 // 11)
        for index in range(gap, count):
            word, place = ranking[index], index
            while place >= gap and ranking[place - gap] > word:
                ranking[place] = ranking[place - gap]
                place -= gap
            ranking[place] = word


@compiled(types.boolean, Work, int64, int64, int64)
def holds(work: Record, node: int, question: int, top: int) -> bool:
    answer = ask(work, node, question, top, top > 0)  # True, but not as a literal: see `ask`.
    work.halted |= answer == STOPPED
    return answer == YES


@compiled(types.boolean, Work, int64, int64, int64)
def ends_within(work: Record, node: int, plies: int, top: int) -> bool:
    answer = within(work, node, plies, top)
    work.halted |= answer == STOPPED
    return answer == YES


@compiled(int64, Work, int64, int64)
def value_of(work: Record, node: int, top: int) -> int:
    if holds(work, node, WINS, top):
        return WIN
    return LOSS if holds(work, node, LOSES, top) else DRAW


@compiled(types.boolean, Work, int64, int64, int64)
def keeps(work: Record, child: int, value: int, top: int) -> bool:
    """Whether the move to this child is worth at least this value."""
    if value == WIN:
        return holds(work, child, LOSES, top)
    return value == LOSS or not holds(work, child, WINS, top)


@compiled(int64, Work, int64, inline=True)
def steps_of(work: Record, walk: int) -> int:
    return int(popcount(walk_arrows(work.chart)[walk] & ARROWS))


@compiled(int64, Work)
def shortest_capture(work: Record) -> int:
    root = child_at(work.children, ROOT)
    root.blocks = capturing_walks(work, root, walks_of(work, ROOT))
    for index in range(BOTTOM, push_children(work, ROOT, BOTTOM)):
        walk = child_at(work.children, index).walk
        if steps_of(work, walk) == capture_steps(work, root):
            return int(walk)
    return NO_WALK


@compiled(int64, Work, int64, int64)
def best_walk(work: Record, value: int, plies: int) -> int:
    """A move that keeps the root's value, and its distance too unless `plies` is 0."""
    top, ranking = push_children(work, ROOT, BOTTOM), new_ranking()
    # The search has just left its own proof in the table, so try that first.
    proof = LOSES if value == WIN else WINS << NOT
    for index in range(BOTTOM, top):
        replies = find_safe_replies(work, index)
        unproved = replies > 0 and not look_up(work, child_at(work.children, index)) & proof
        ranking[index - BOTTOM] = (unproved * MAX_MOVES + replies) << INDEX_BITS | index
    sort_ranking(ranking, top - BOTTOM)
    for rank in range(top - BOTTOM):
        index = ranking[rank] & INDEX
        if plies <= 0:
            good = keeps(work, index, value, top)
        elif value == WIN:
            good = ends_within(work, index, plies - 1, top)
        else:
            good = plies == 2 or not ends_within(work, index, plies - 3, top)
        if good:
            return int(child_at(work.children, index).walk)
    list_replies(work, ROOT)  # Every move allows a capture, if there is one at all.
    if push_children(work, ROOT, BOTTOM) == BOTTOM:
        return NO_WALK
    return int(child_at(work.children, BOTTOM).walk)
