"""The table of what is known, shared by all threads and all rule sets.

A position is numbered in base 5, a digit for each slot, in all four mirror images at once. On the
standard board the least number, the pawns and the context make 58 bits, and an odd multiplier
scatters them without loss. The top bits choose a bucket of four entries and the entry keeps the
rest, so no two positions collide:

    63              21 20      14 13     8 7      4 3     0
    [ rest of the key ][ longer ][ within ][ cost ][ facts ]

In the wide kernel the number fills a second word, and the pawns and the context are the `rest`.
An entry is read and written whole, so a race between threads can lose knowledge but never invent
it.
"""

from numba import types

from konigsberg.engine.kernel.chart import NUMBERS_OFFSET, Work, mirrors
from konigsberg.engine.kernel.interface import (
    CONTEXTS,
    GONE,
    MIN_BUCKET_BITS,
    MIRRORS,
    WAITER_SHIFT,
)
from konigsberg.engine.kernel.lanes import least_word, rows_at
from konigsberg.engine.kernel.machine import (
    Record,
    bit_length,
    compiled,
    int64,
    paired_load,
    paired_store,
    shared_load,
    shared_store,
    top_bits,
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
from konigsberg.engine.kernel.shape import ISLANDS, SHAPE, SLOTS, TEAMS, WIDE, must_fit

FACTS, COST, WITHIN, LONGER = 15, 15 << 4, 63 << 8, 127 << 14
COST_SHIFT, WITHIN_SHIFT, LONGER_SHIFT = 4, 8, 14
ARROW_BYTES, IRON_BYTES, PAWN_PLACE = -(-2 * SLOTS // 8), -(-SLOTS // 8), 5**SLOTS
_ENTRY_BYTES, _BUCKET_BYTES = SHAPE.entry_bytes, SHAPE.bucket_bytes
_DATA_BITS, _CONTEXT_SHIFT, _PAWN_BITS = 21, 51, 16 if TEAMS else 8
_KEY_BITS = 64 - _DATA_BITS + MIN_BUCKET_BITS
_SCATTER = 0x1E3779B97F4A7C15 << (0 if WIDE else 64 - _KEY_BITS) & (1 << 63) - 1
# Set in every `rest`, so that no key matches an empty entry.
_IN_USE = 1 << 30

must_fit("an entry's data", FACTS | COST | WITHIN | LONGER, _DATA_BITS)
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


@compiled(types.void, Work, Child, inline=True)
def find_key(work: Record, child: Record) -> None:
    position, iron, by_byte = child.position, child.iron, rows_at(work.chart + NUMBERS_OFFSET)
    numbers = by_byte[256 * (ARROW_BYTES + IRON_BYTES) + (position >> WAITER_SHIFT)]
    for index in range(ARROW_BYTES):
        numbers += by_byte[256 * index + ((position & ARROWS) >> 8 * index & 255)]
    for index in range(IRON_BYTES):
        numbers += by_byte[256 * (ARROW_BYTES + index) + (iron >> 8 * index & 255)]
    least, pawns = least_word(numbers), 0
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
    return int(wrapping_product(key ^ key >> 29 ^ rest, _SCATTER)) if WIDE else key


@compiled(int64, Work, int64, int64, inline=True)
def bucket_of(work: Record, key: int, rest: int) -> int:
    return int(work.table + top_bits(spread(key, rest), work.bucket_bits) * _BUCKET_BYTES)


@compiled(int64, int64, int64, inline=True)
def _label(key: int, rest: int) -> int:
    return rest << _DATA_BITS if WIDE else key << MIN_BUCKET_BITS


@compiled(int64, int64, int64, int64, inline=True)
def _data_at(address: int, key: int, rest: int) -> int:
    """The entry's data if it is for this key. Otherwise some bit above the data is set."""
    return int(paired_load(address, key) if WIDE else shared_load(address)) ^ _label(key, rest)


@compiled(int64, Work, Child, inline=True)
def look_up(work: Record, child: Record) -> int:
    """What is known of the position, or 0. Facts that the game's history gave it come first."""
    key, rest = child.key, child.rest
    bucket, found = bucket_of(work, key, rest), 0
    for index in range(_BUCKET_BYTES // _ENTRY_BYTES):
        data = _data_at(bucket + _ENTRY_BYTES * index, key, rest)
        found = data if data >> _DATA_BITS == 0 else found
    return int(child.facts or found)


@compiled(types.void, Work, int64, int64, int64, int64, int64)
def store(work: Record, key: int, rest: int, outdated: int, data: int, nodes: int) -> None:
    """Add data to the position's entry, less its outdated fields, or replace the cheapest entry."""
    bucket, cost = bucket_of(work, key, rest), min(bit_length(nodes), 15) << COST_SHIFT
    place, least_cost = bucket, COST + 1
    for index in range(_BUCKET_BYTES // _ENTRY_BYTES):
        address = bucket + _ENTRY_BYTES * index
        known = _data_at(address, key, rest)
        if known >> _DATA_BITS == 0:
            place, data, cost = address, data | known & ~(outdated | COST), max(cost, known & COST)
            break
        if shared_load(address) & COST < least_cost:
            place, least_cost = address, shared_load(address) & COST
    if WIDE:
        paired_store(place, _label(key, rest) | data | cost, key)
    else:
        shared_store(place, _label(key, rest) | data | cost)
