"""Questions that are open in the present layout of bridges.

Building cannot be undone, so play can only repeat inside one layout. There a question that comes
round again is assumed to be "no". A "yes" is sound regardless. The noes are sound only after a
pass in which no assumed "no" turned out "yes", so they wait here until then.
"""

from numba import types

from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.chart import Work
from konigsberg.engine.kernel.interface import CHAINS, NOT
from konigsberg.engine.kernel.machine import (
    Record,
    compiled,
    indexer,
    int64,
    record_type,
    scrambled,
    words_at,
)
from konigsberg.engine.kernel.position import Child
from konigsberg.engine.kernel.table import storing

UNASKED, ASKED, ASSUMED, PROVED = range(4)
# Entry 0 stands for every question that has no entry, and stays UNASKED.
_Open = record_type(interface.Open)
open_at, _store = indexer(_Open), storing(_Open)


@compiled(int64, int64, inline=True)
def _chain_of(position: int) -> int:
    return int(scrambled(position) >> 40 & CHAINS - 1)


@compiled(int64, Work, Child, int64, inline=True)
def find_open(work: Record, node: Record, question: int) -> int:
    """No two layouts are open with the same slots, so the iron need not be compared."""
    index: int = words_at(work.chains)[_chain_of(node.position)]
    while index:
        entry = open_at(work.opened, index)
        if (
            entry.position == node.position
            and entry.question == question
            and entry.side == node.side
        ):
            break
        index = entry.next
    return index


@compiled(int64, Work, Child, int64, inline=True)
def add_open(work: Record, node: Record, question: int) -> int:
    work.open_count += 1
    index: int = work.open_count
    if index == work.max_open - 1:
        work.overflow = 1
    entry, chains = open_at(work.opened, index), words_at(work.chains)
    entry.key, entry.rest, entry.question = node.key, node.rest, question
    entry.position, entry.iron, entry.side = node.position, node.iron, node.side
    chain = _chain_of(node.position)
    entry.next, chains[chain] = chains[chain], index
    return index


@compiled(types.void, Work, int64, inline=True)
def forget_noes(work: Record, mark: int) -> None:
    """Prepare another pass. It keeps every "yes", so passes end however small the table is."""
    for index in range(mark + 1, work.open_count + 1):
        entry = open_at(work.opened, index)
        if entry.state != PROVED:
            entry.state = UNASKED


@compiled(types.void, Work, int64, types.boolean, inline=True)
def close_layout(work: Record, mark: int, noes_hold: bool) -> None:
    while work.open_count > mark:
        entry = open_at(work.opened, work.open_count)
        if noes_hold and ASKED <= entry.state <= ASSUMED:
            _store(work, entry, 0, entry.question << NOT, entry.cost)
        words_at(work.chains)[_chain_of(entry.position)] = entry.next
        work.open_count -= 1
