"""Questions that are open in the present layout of bridges.

Building cannot be undone, so play can only repeat inside one layout. There a question that comes
round again is assumed to be "no". A "yes" is sound regardless. The noes are sound only after a
pass in which no assumed "no" turned out "yes", so they wait here until then.
"""

from numba import types

from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.chart import Work
from konigsberg.engine.kernel.interface import CHAINS, NOT
from konigsberg.engine.kernel.machine import Record, compiled, indexer, int64, record_type, words_at
from konigsberg.engine.kernel.position import Child
from konigsberg.engine.kernel.shape import WIDE
from konigsberg.engine.kernel.table import spread, store

UNASKED, ASKED, ASSUMED, PROVED = range(4)
# Entry 0 stands for every question that has no entry, and stays UNASKED.
open_at = indexer(record_type(interface.Open))


@compiled(int64, int64, int64, inline=True)
def _chain_of(key: int, rest: int) -> int:
    return spread(key, rest) >> 40 & CHAINS - 1


@compiled(int64, Work, Child, int64, inline=True)
def find_open(work: Record, node: Record, question: int) -> int:
    index: int = words_at(work.chains)[_chain_of(node.key, node.rest)]
    while index:
        entry = open_at(work.opened, index)
        if (
            entry.key == node.key
            and entry.question == question
            and (not WIDE or entry.rest == node.rest)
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
    chain = _chain_of(node.key, node.rest)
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
            store(work, entry.key, entry.rest, 0, entry.question << NOT, entry.cost)
        words_at(work.chains)[_chain_of(entry.key, entry.rest)] = entry.next
        work.open_count -= 1
