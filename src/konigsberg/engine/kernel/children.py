"""A node's safe moves, kept on a stack, and the order in which a search takes them."""

from numba import types

from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.interface import BUSY_SLOTS, MAX_CHILDREN, MAX_DEPTH, MAX_MOVES
from konigsberg.engine.kernel.lanes import WIDTH, WORDS, Rows, word_of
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
from konigsberg.engine.kernel.moves import block_rows, drop_unsafe, legal_walks
from konigsberg.engine.kernel.position import Work, after, bridges_of, mover_of
from konigsberg.engine.kernel.table import bucket_of, key_of
from konigsberg.engine.kernel.walks import BLOCKS

child_at = indexer(record_type(interface.Child))
LAST = 1 << 40
# With more bridges than this a search is too short to be worth sharing out.
_SHARED_BRIDGES = 16


@compiled(types.boolean, Work, int64, inline=True)
def must_stop(work: Record, top: int) -> bool:
    if top > MAX_CHILDREN - MAX_MOVES or work.depth > MAX_DEPTH:
        work.overflow = 1
    return bool(work.stop or work.overflow or work.nodes >= work.node_limit)


@compiled(int64, Work, int64, Rows, int64, inline=True)
def push_walks(work: Record, position: int, walks: Pointer, top: int) -> int:
    """Put the position after each walk on the stack, and return its new top."""
    occupied = 0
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


@compiled(int64, Work, int64, int64)
def push_safe(work: Record, position: int, top: int) -> int:
    walks = block_rows()
    legal_walks(work, position, walks)
    drop_unsafe(work, position, walks)
    return push_walks(work, position, walks, top)


@compiled(types.void, Work, int64, int64, inline=True)
def move_child(work: Record, source: int, target: int) -> None:
    old, new = child_at(work.children, source), child_at(work.children, target)
    new.position, new.key, new.order = old.position, old.key, old.order


@compiled(int64, Work, int64, inline=True)
def _busy_slot(work: Record, key: int) -> int:
    address: int = work.busy + 8 * (key >> 40 & BUSY_SLOTS - 1)
    return address


@compiled(types.UniTuple(int64, 2), Work, int64, int64, types.boolean, inline=True)
def take_next(work: Record, bottom: int, top: int, first: bool) -> tuple[int, int]:
    """Remove the child with the least order, and return its position and key.

    Threads that cooperate all take a node's first child, since it mostly settles the node. After
    that, each leaves for last the children that another is searching.
    """
    while True:
        best, least = bottom, child_at(work.children, bottom).order
        for index in range(bottom + 1, top):
            order = child_at(work.children, index).order
            best, least = (index, order) if order < least else (best, least)
        child = child_at(work.children, best)
        position, key = child.position, child.key
        if work.cooperating and bridges_of(position) <= _SHARED_BRIDGES:
            if not first and least < LAST // 2 and shared_load(_busy_slot(work, key)) == key:
                child.order += LAST
                continue
            shared_store(_busy_slot(work, key), key)
        move_child(work, top - 1, best)
        return position, key


@compiled(types.void, Work, int64, int64, inline=True)
def release(work: Record, position: int, key: int) -> None:
    if work.cooperating and bridges_of(position) <= _SHARED_BRIDGES:
        shared_store(_busy_slot(work, key), 0)
