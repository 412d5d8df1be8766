"""A node's safe moves, kept on a stack, and the order in which a search takes them."""

from numba import types

from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.interface import (
    BUSY_SLOTS,
    CHILD_BYTES,
    MAX_CHILDREN,
    MAX_DEPTH,
    MAX_MOVES,
    WALKS_OFFSET,
)
from konigsberg.engine.kernel.lanes import WIDTH, WORDS, Rows, rows_at, word_of
from konigsberg.engine.kernel.machine import (
    Pointer,
    Record,
    compiled,
    indexer,
    int64,
    lowest_bit,
    prefetch,
    record_type,
    shared_load,
    shared_store,
)
from konigsberg.engine.kernel.moves import count_walks, drop_unsafe, legal_walks
from konigsberg.engine.kernel.ordering import fine_order, rough_order
from konigsberg.engine.kernel.position import Work, after, bridges_of, mover_of
from konigsberg.engine.kernel.table import bucket_of, key_of
from konigsberg.engine.kernel.walks import BLOCKS

Child = record_type(interface.Child)
child_at = indexer(Child, CHILD_BYTES)

# The `order` of a child that needs no more attention, and of one put off until the end.
DONE, _LATER = 1 << 60, 1 << 40
_UNCOUNTED = -1
# With more bridges than this a search is too short to be worth sharing out.
_SHARED_BRIDGES = 16


@compiled(types.boolean, Work, int64, inline=True)
def must_stop(work: Record, top: int) -> bool:
    if top > MAX_CHILDREN - MAX_MOVES or work.depth > MAX_DEPTH:
        work.overflow = 1
    return bool(work.stop or work.overflow or work.nodes >= work.node_limit)


@compiled(Rows, Work, int64, inline=True)
def walks_of(work: Record, index: int) -> Pointer:
    """A child's own moves: the legal ones once it is listed, and the safe ones once counted."""
    return rows_at(work.children + index * CHILD_BYTES + WALKS_OFFSET)


@compiled(types.void, Work, int64, inline=True)
def list_replies(work: Record, index: int) -> None:
    child = child_at(work.children, index)
    legal_walks(work, child.position, walks_of(work, index))
    child.legal, child.replies = count_walks(walks_of(work, index)), _UNCOUNTED


@compiled(int64, Work, int64, inline=True)
def count_replies(work: Record, index: int) -> int:
    child = child_at(work.children, index)
    if child.replies == _UNCOUNTED:
        drop_unsafe(work, child.position, walks_of(work, index))
        child.replies = count_walks(walks_of(work, index))
    replies: int = child.replies
    return replies


@compiled(int64, Work, int64, int64)
def push_children(work: Record, parent: int, top: int) -> int:
    """Stack the position after each of the parent's walks, and return the new top."""
    position, walks, occupied = child_at(work.children, parent).position, walks_of(work, parent), 0
    for block in range(BLOCKS):
        for index in range(WORDS):
            occupied |= (word_of(walks[block], index) != 0) << block * WORDS + index
    while occupied:
        index = lowest_bit(occupied)
        word = word_of(walks[index // WORDS], index % WORDS)
        while word:
            child = child_at(work.children, top)
            child.walk = mover_of(position) * BLOCKS * WIDTH + 64 * index + lowest_bit(word)
            child.position = after(work, position, child.walk)
            child.key = key_of(work, child.position)
            prefetch(bucket_of(work, child.key))
            top += 1
            word &= word - 1
        occupied &= occupied - 1
    return top


@compiled(types.boolean, Work, int64, int64)
def rate_roughly(work: Record, bottom: int, top: int) -> bool:
    """Give each child a hopeful order. True if one of them traps the opponent."""
    for index in range(bottom, top):
        child = child_at(work.children, index)
        if child.order != DONE:
            list_replies(work, index)
            if child.legal == 0:
                return True
            child.order = rough_order(child.position, child.legal)
    return False


@compiled(int64, Work, int64, inline=True)
def _busy_slot(work: Record, key: int) -> int:
    address: int = work.busy + 8 * (key >> 40 & BUSY_SLOTS - 1)
    return address


@compiled(int64, Work, int64, int64, types.boolean)
def take_next(work: Record, bottom: int, top: int, first: bool) -> int:
    """The child to search next, with its replies counted, or 0 when none is left.

    Counting is costly, so a child is counted, and rated finely, only when it comes to the front.
    Threads that cooperate all take a node's first child, since it mostly settles the node. After
    that, each leaves for last the children that another is searching.
    """
    while True:
        best, least = 0, DONE
        for index in range(bottom, top):
            order = child_at(work.children, index).order
            best, least = (index, order) if order < least else (best, least)
        if best == 0:
            return 0
        child = child_at(work.children, best)
        if child.replies == _UNCOUNTED and count_replies(work, best):
            child.order = fine_order(child.position, child.replies)
            continue
        if work.cooperating and bridges_of(child.position) <= _SHARED_BRIDGES:
            busy = shared_load(_busy_slot(work, child.key)) == child.key
            if busy and not first and least < _LATER // 2:
                child.order += _LATER
                continue
            shared_store(_busy_slot(work, child.key), child.key)
        child.order = DONE
        return best


@compiled(types.void, Work, Child, inline=True)
def release(work: Record, child: Record) -> None:
    if work.cooperating and bridges_of(child.position) <= _SHARED_BRIDGES:
        shared_store(_busy_slot(work, child.key), 0)
