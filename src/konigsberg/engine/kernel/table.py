"""The table of what is known, shared by all threads and all rule sets.

A position is numbered in base 5, a digit for each slot, in all four mirror images at once. The
least number and the rule set make 58 bits, and an odd multiplier scatters them without loss. The
top bits choose a bucket of four entries and the entry keeps the rest, so no two positions collide:

    63              21 20      14 13     8 7      4 3     0
    [ rest of the key ][ longer ][ within ][ cost ][ facts ]

An entry is one word, so a race between threads can lose knowledge but never invent it.
"""

import numpy as np
from numba import types

from konigsberg.engine.kernel.interface import (
    ARROWS,
    BUCKET_BYTES,
    IRON_SHIFT,
    ISLANDS,
    MIN_BUCKET_BITS,
    PAWNS_SHIFT,
    SLOTS,
)
from konigsberg.engine.kernel.lanes import LAYOUT, Lanes, least_word
from konigsberg.engine.kernel.machine import (
    Record,
    bit_length,
    compiled,
    constant,
    int64,
    shared_load,
    shared_store,
    top_bits,
    wrapping_product,
)
from konigsberg.engine.kernel.position import Work
from konigsberg.game.symmetry import SYMMETRIES, Symmetry

FACTS, COST, WITHIN, LONGER = 15, 15 << 4, 63 << 8, 127 << 14
COST_SHIFT, WITHIN_SHIFT, LONGER_SHIFT = 4, 8, 14
_DATA_BITS, _RULES_SHIFT = 21, 51
_SCATTER = 0x1E3779B97F4A7C15 << 6 & (1 << 63) - 1


def _number(word: int, symmetry: Symmetry) -> int:
    """What these bits of a position add to its number: wood is 1 or 2, and iron 2 more."""
    number = 0
    for bit, arrow in enumerate(ARROWS):
        if word >> bit & 1:
            leftwards, slot = divmod(ARROWS.index(arrow.translate(symmetry)), SLOTS)
            number += (1 + leftwards) * 5**slot
        if bit < SLOTS and word >> IRON_SHIFT + bit & 1:
            number += 2 * 5 ** (ARROWS.index(arrow.translate(symmetry)) % SLOTS)
    return int(number)


def _pawns_number(pawns: int, symmetry: Symmetry) -> int:
    mover, waiter = (ISLANDS.index(ISLANDS[n % 10].translate(symmetry)) for n in divmod(pawns, 10))
    return int((mover * 10 + waiter) * 5**SLOTS)


def _byte_number(index: int, byte: int, symmetry: Symmetry) -> int:
    word = byte << 8 * index
    pawns = _pawns_number(word >> PAWNS_SHIFT, symmetry) if index == 7 else 0
    return _number(word, symmetry) + pawns


_by_byte = [[_byte_number(i, b, s) for s in SYMMETRIES] for i in range(8) for b in range(256)]
_byte_numbers = constant("byte_numbers", np.array(_by_byte, np.int64), Lanes, LAYOUT)


@compiled(int64, Work, int64, inline=True)
def key_of(work: Record, position: int) -> int:
    numbers = _byte_numbers()[position & 255]
    for index in range(1, 8):
        numbers += _byte_numbers()[256 * index + (position >> 8 * index & 255)]
    key: int = wrapping_product(least_word(numbers) | work.rules_id << _RULES_SHIFT, _SCATTER)
    return key


@compiled(int64, Work, int64, inline=True)
def bucket_of(work: Record, key: int) -> int:
    address: int = work.table + top_bits(key, work.bucket_bits) * BUCKET_BYTES
    return address


@compiled(int64, Work, int64, inline=True)
def look_up(work: Record, key: int) -> int:
    """The position's entry without its key, or 0."""
    bucket, found = bucket_of(work, key), 0
    for index in range(BUCKET_BYTES // 8):
        data = shared_load(bucket + 8 * index) ^ key << MIN_BUCKET_BITS
        found = data if data >> _DATA_BITS == 0 else found
    return found


@compiled(types.void, Work, int64, int64, int64, int64)
def store(work: Record, key: int, outdated: int, data: int, nodes: int) -> None:
    """Add data to the position's entry, less its outdated fields, or replace the cheapest entry."""
    bucket, cost = bucket_of(work, key), min(bit_length(nodes), 15) << COST_SHIFT
    cheapest, least_cost = bucket, COST + 1
    for index in range(BUCKET_BYTES // 8):
        address = bucket + 8 * index
        entry = shared_load(address)
        if (entry ^ key << MIN_BUCKET_BITS) >> _DATA_BITS == 0:
            shared_store(address, entry & ~(outdated | COST) | data | max(cost, entry & COST))
            return
        if entry & COST < least_cost:
            cheapest, least_cost = address, entry & COST
    shared_store(cheapest, key << MIN_BUCKET_BITS | data | cost)
