"""The positions that a proof in the making has met. Unlike the table, it forgets none.

The memory has a head, then chains, then the marks. Mark 0 stands for every position without one.
"""

from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.chart import Work
from konigsberg.engine.kernel.interface import MARK_CHAIN_BITS, MARKS_OFFSET
from konigsberg.engine.kernel.machine import (
    Record,
    compiled,
    halves_at,
    indexer,
    int64,
    record_type,
    scrambled,
    top_bits,
)
from konigsberg.engine.kernel.position import Child

Head, Mark = record_type(interface.MarksHead), record_type(interface.Mark)
_head_at, _mark_at, _HEAD_BYTES = indexer(Head), indexer(Mark), Head.size


@compiled(Head, Work, inline=True)
def head_of(work: Record) -> Record:
    return _head_at(work.marks, 0)


@compiled(Mark, Work, int64, inline=True)
def mark_at(work: Record, index: int) -> Record:
    return _mark_at(work.marks + MARKS_OFFSET, index)


@compiled(int64, Child, inline=True)
def _chain_of(node: Record) -> int:
    return int(top_bits(scrambled(node.position ^ node.iron << 32 ^ node.side), MARK_CHAIN_BITS))


@compiled(int64, Work, Child)
def find_mark(work: Record, node: Record) -> int:
    index: int = halves_at(work.marks + _HEAD_BYTES)[_chain_of(node)]
    while index:
        mark = mark_at(work, index)
        if mark.position == node.position and mark.iron == node.iron and mark.side == node.side:
            break
        index = mark.next
    return index


@compiled(int64, Work, Child)
def make_mark(work: Record, node: Record) -> int:
    index = find_mark(work, node)
    if not index:
        head_of(work).count += 1
        index, chains = head_of(work).count, halves_at(work.marks + _HEAD_BYTES)
        mark = mark_at(work, index)
        mark.position, mark.iron, mark.side = node.position, node.iron, node.side
        mark.next, chains[_chain_of(node)] = chains[_chain_of(node)], index
    return index
