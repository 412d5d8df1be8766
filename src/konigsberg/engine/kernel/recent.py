"""What one thread has lately proved of late positions, in a table that fits the processor's cache.

Nine nodes in ten have few empty slots. They are cheap to search again and seldom met again much
later, so they get no key and stay out of the shared table. An entry is two words: the position,
and the rest of what identifies it above the data. A new entry replaces the old.
"""

from numba import types

from konigsberg.engine.kernel.chart import Work, slot_count
from konigsberg.engine.kernel.interface import CONTEXTS, FACT_BYTES, PARTNER_SHIFT
from konigsberg.engine.kernel.machine import (
    Pointer,
    Record,
    Words,
    compiled,
    int64,
    scrambled,
    top_bits,
    words_at,
)
from konigsberg.engine.kernel.position import Child, bridges_of
from konigsberg.engine.kernel.shape import SLOTS, TEAMS, must_fit

DATA_BITS = 21
# Partners have many more ways to walk round a layout than this table holds, so teams do without.
_EARLY_SLOTS = 0 if TEAMS else 6
# A search that goes on among late positions for longer than this needs the shared table after all.
_LATE_NODES = 2000
_INDEX_BITS = (FACT_BYTES // 16 - 1).bit_length()
must_fit("the partners, the iron and a context", (CONTEXTS << 8 + SLOTS) - 1, 63 - DATA_BITS)


@compiled(types.boolean, Work, Child, inline=True)
def _is_early(work: Record, node: Record) -> bool:
    return slot_count(work) - bridges_of(node.position) >= _EARLY_SLOTS


@compiled(types.void, Work, Child, inline=True)
def count_node(work: Record, node: Record) -> None:
    work.nodes += 1
    work.last_early = work.nodes if _is_early(work, node) else work.last_early


@compiled(types.boolean, Work, Child, inline=True)
def needs_key(work: Record, node: Record) -> bool:
    return _is_early(work, node) or bool(work.nodes - work.last_early > _LATE_NODES)


@compiled(int64, Work, int64, int64, inline=True)
def label_of(work: Record, iron: int, side: int) -> int:
    partners = side >> PARTNER_SHIFT if TEAMS else 0
    return int((partners << SLOTS | iron) * CONTEXTS + work.context << DATA_BITS)


@compiled(Words, Work, int64, int64, inline=True)
def _entry(work: Record, position: int, label: int) -> Pointer:
    return words_at(work.recent + 16 * top_bits(scrambled(position ^ label << 2), _INDEX_BITS))


@compiled(int64, Work, int64, int64, inline=True)
def recent_data(work: Record, position: int, label: int) -> int:
    entry = _entry(work, position, label)
    data: int = entry[1] ^ label
    return data if entry[0] ^ position | data >> DATA_BITS == 0 else 0


@compiled(types.void, Work, int64, int64, int64, inline=True)
def set_recent(work: Record, position: int, label: int, data: int) -> None:
    entry = _entry(work, position, label)
    entry[0], entry[1] = position, label | data
