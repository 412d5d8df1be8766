"""The table of what is known, shared by all threads and all rule sets. See also `recent`.

A position is numbered in base 5, a digit for each slot, in all four mirror images at once. On the
standard board the least number, the pawns and the context make 58 bits, and an odd multiplier
scatters them without loss. The top bits choose a bucket of four entries and the entry keeps the
rest, so no two positions collide:

    63              21 20      14 13     8 7      4 3     0
    [ rest of the key ][ longer ][ within ][ cost ][ facts ]

In the wide kernel the number fills a second word, and the pawns and the context are the `rest`.

Only as much of the table is in use as the entries need, since fresh memory is slow to touch. Some
middle bits of the key choose among its parts, each of which has a bucket for every top.

An entry is read and written whole, so a race between threads can lose knowledge but never invent
it.
"""

from typing import Any

from llvmlite import ir
from numba import types

from konigsberg.engine.kernel.chart import NUMBERS_OFFSET, Work, mirrors
from konigsberg.engine.kernel.interface import (
    CONTEXTS,
    GONE,
    MIN_BUCKET_BITS,
    MIRRORS,
    TABLE_HEAD_BYTES,
    WAITER_SHIFT,
)
from konigsberg.engine.kernel.machine import (
    ODD_MULTIPLIER,
    WORD,
    Record,
    bit_length,
    compiled,
    instruction,
    int64,
    intrinsic,
    paired_load,
    paired_store,
    scrambled,
    shared_load,
    shared_store,
    top_bits,
    vector_at,
    wrapping_product,
)
from konigsberg.engine.kernel.position import (
    ARROWS,
    Child,
    mover_of,
    partner_of,
    waiter_of,
    waiters_partner_of,
)
from konigsberg.engine.kernel.recent import DATA_BITS, label_of, recent_data, set_recent
from konigsberg.engine.kernel.shape import ISLANDS, SHAPE, SLOTS, TEAMS, WIDE, must_fit

FACTS, COST, WITHIN, LONGER = 15, 15 << 4, 63 << 8, 127 << 14
COST_SHIFT, WITHIN_SHIFT, LONGER_SHIFT = 4, 8, 14
ARROW_BYTES, IRON_BYTES, PAWN_PLACE = -(-2 * SLOTS // 8), -(-SLOTS // 8), 5**SLOTS
_ENTRY_BYTES, _BUCKET_BYTES = SHAPE.entry_bytes, SHAPE.bucket_bytes
_CONTEXT_SHIFT, _PAWN_BITS = 51, 16 if TEAMS else 8
_KEY_BITS = 64 - DATA_BITS + MIN_BUCKET_BITS
_SCATTER = ODD_MULTIPLIER << (0 if WIDE else 64 - _KEY_BITS) & (1 << 63) - 1
# Set in every `rest`, so that no key matches an empty entry.
_IN_USE = 1 << 30
# The table's head has how often it has doubled and, on another cache line, its count of entries.
_DOUBLINGS, _ENTRIES = 0, TABLE_HEAD_BYTES // 2
_PART_SHIFT = 32

must_fit("an entry's data", FACTS | COST | WITHIN | LONGER, DATA_BITS)
if WIDE:
    must_fit("a position's number with its mirror", PAWN_PLACE * MIRRORS - 1, 63)
    must_fit("a context with the pawns", (CONTEXTS << _PAWN_BITS) - 1, _IN_USE.bit_length() - 1)
else:
    must_fit("a position's number", PAWN_PLACE * ISLANDS**2 - 1, _CONTEXT_SHIFT)
    must_fit("a context", CONTEXTS - 1, _KEY_BITS - _CONTEXT_SHIFT)


@compiled(types.void, Child, int64, int64, int64, inline=True)
def set_key(child: Record, number: int, pawns: int, context: int) -> None:
    if WIDE:
        child.key = wrapping_product(number, _SCATTER)
        child.rest = _IN_USE | context << _PAWN_BITS | pawns
    else:
        child.key = wrapping_product(number | context << _CONTEXT_SHIFT, _SCATTER)


@instruction(int64, int64, int64, int64)
def _least_number(builder: Any, numbers: Any, position: Any, iron: Any) -> Any:
    arrows, total = builder.and_(position, WORD(ARROWS)), None
    parts = [(arrows, 8 * index) for index in range(ARROW_BYTES)]
    parts += [(iron, 8 * index) for index in range(IRON_BYTES)] + [(position, WAITER_SHIFT)]
    for index, (word, shift) in enumerate(parts):
        byte = builder.and_(builder.lshr(word, WORD(shift)), WORD(255))
        offset = builder.mul(builder.add(byte, WORD(256 * index)), WORD(8 * MIRRORS))
        worth = vector_at(builder, builder.add(numbers, offset), ir.VectorType(WORD, MIRRORS))
        total = builder.add(total, worth) if total else worth
    return intrinsic(builder, "vector.reduce.smin", total)


@compiled(types.void, Work, Child, inline=True)
def find_key(work: Record, child: Record) -> None:
    least, pawns = _least_number(work.chart + NUMBERS_OFFSET, child.position, child.iron), 0
    position = child.position
    if WIDE:
        least, image = least >> 2, (least & MIRRORS - 1) * ISLANDS
        pawns = mirrors(work.chart)[image + mover_of(position)] << 4
        pawns |= mirrors(work.chart)[image + waiter_of(position)]
        if TEAMS:
            for pawn in (partner_of(child), waiters_partner_of(child)):
                pawns = pawns << 4 | (mirrors(work.chart)[image + pawn] if pawn < GONE else GONE)
    set_key(child, least, pawns, work.context)


@compiled(int64, int64, int64, inline=True)
def spread(key: int, rest: int) -> int:
    """A word whose upper bits are as good as random."""
    return int(scrambled(key ^ rest)) if WIDE else key


@compiled(int64, Work, int64, int64, inline=True)
def bucket_of(work: Record, key: int, rest: int) -> int:
    word, doublings = spread(key, rest), shared_load(work.table + _DOUBLINGS)
    part = word >> _PART_SHIFT & (1 << doublings) - 1
    bucket = part << MIN_BUCKET_BITS | top_bits(word, MIN_BUCKET_BITS)
    return int(work.table + TABLE_HEAD_BYTES + bucket * _BUCKET_BYTES)


@compiled(int64, int64, int64, inline=True)
def _label(key: int, rest: int) -> int:
    return rest << DATA_BITS if WIDE else key << MIN_BUCKET_BITS


@compiled(int64, int64, int64, int64, inline=True)
def _data_at(address: int, key: int, rest: int) -> int:
    """The entry's data if it is for this key. Otherwise some bit above the data is set."""
    return int(paired_load(address, key) if WIDE else shared_load(address)) ^ _label(key, rest)


@compiled(int64, Work, Child, inline=True)
def look_up(work: Record, child: Record) -> int:
    """What is known of the position, or 0. Facts that the game's history gave it come first."""
    key, rest = child.key, child.rest
    if not key:
        return recent_data(work, child.position, label_of(work, child.iron, child.side))
    bucket, found = bucket_of(work, key, rest), 0
    for index in range(_BUCKET_BYTES // _ENTRY_BYTES):
        data = _data_at(bucket + _ENTRY_BYTES * index, key, rest)
        found = data if data >> DATA_BITS == 0 else found
    return int(child.facts or found)


@compiled(types.void, int64, int64, int64, inline=True)
def _write(address: int, word: int, key: int) -> None:
    if WIDE:
        paired_store(address, word, key)
    else:
        shared_store(address, word)


@compiled(types.void, Work, int64)
def _double(work: Record, doublings: int) -> None:
    """Move half of the entries to new buckets. A thread that looks meanwhile may miss them."""
    shared_store(work.table + _DOUBLINGS, doublings + 1)
    first, size = work.table + TABLE_HEAD_BYTES, _BUCKET_BYTES << MIN_BUCKET_BITS + doublings
    for address in range(first, first + size, _ENTRY_BYTES):
        key = shared_load(address + 8) if WIDE else shared_load(address)
        word = paired_load(address, key) if WIDE else key
        hashed = spread(key, word >> DATA_BITS) if WIDE else word >> MIN_BUCKET_BITS
        if hashed >> _PART_SHIFT + doublings & 1:
            _write(address + size, word, key)
            _write(address, 0, 0)


@compiled(types.void, Work, int64, int64, int64, int64, int64)
def _store_shared(work: Record, key: int, rest: int, outdated: int, data: int, nodes: int) -> None:
    """Add data to the position's entry, less its outdated fields, or replace the cheapest entry."""
    bucket, cost = bucket_of(work, key, rest), min(bit_length(nodes) + 1, 15) << COST_SHIFT
    place, least_cost = bucket, COST + 1
    for index in range(_BUCKET_BYTES // _ENTRY_BYTES):
        address = bucket + _ENTRY_BYTES * index
        known = _data_at(address, key, rest)
        if known >> DATA_BITS == 0:
            data |= known & ~(outdated | COST) | max(cost, known & COST)
            _write(address, _label(key, rest) | data, key)
            return
        if shared_load(address) & COST < least_cost:
            place, least_cost = address, shared_load(address) & COST
    _write(place, _label(key, rest) | data | cost, key)
    doublings = shared_load(work.table + _DOUBLINGS)
    if MIN_BUCKET_BITS + doublings < work.bucket_bits:
        entries = shared_load(work.table + _ENTRIES) + 1
        shared_store(work.table + _ENTRIES, entries)
        if entries >> MIN_BUCKET_BITS + doublings:
            _double(work, doublings)


def storing(record: Any) -> Any:
    """A kernel function that adds data to what is known of such a record's position."""

    @compiled(types.void, Work, record, int64, int64, int64, inline=True)
    def store(work: Record, node: Record, outdated: int, data: int, nodes: int) -> None:
        if node.key:
            _store_shared(work, node.key, node.rest, outdated, data, nodes)
        else:
            label = label_of(work, node.iron, node.side)
            known = recent_data(work, node.position, label)
            set_recent(work, node.position, label, data | known & ~outdated)

    return store


store = storing(Child)
