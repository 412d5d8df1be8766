"""Filling in a chart, from the sizes, slots and mirror images that the host put at its head."""

from numba import types

from konigsberg.engine.kernel.chart import (
    ALL,
    ENDS,
    ENTERS,
    ISLAND_COUNT,
    NUMBERS_OFFSET,
    ROWS,
    ROWS_OFFSET,
    SLOT_COUNT,
    SLOT_MASK,
    SPARES,
    STEP,
    STEP_LIMIT,
    USES,
    arrow_between,
    block_at,
    blocks_closed,
    blocks_in_use,
    exits,
    mirrors,
    opposite,
    sizes,
    sources,
    sparing,
    walk_arrows,
    walk_names,
    walk_slots,
)
from konigsberg.engine.kernel.interface import GROUP_SLOTS, MIRRORS, WAITER_SHIFT
from konigsberg.engine.kernel.lanes import WORDS, any_bit
from konigsberg.engine.kernel.machine import compiled, int64, lowest_bit, words_at
from konigsberg.engine.kernel.shape import (
    BLOCK_WALKS,
    BLOCKS,
    GROUPS,
    ISLANDS,
    MAX_MOVES,
    SLOTS,
    STEP_BITS,
    WIDE,
)
from konigsberg.engine.kernel.table import ARROW_BYTES, IRON_BYTES, PAWN_PLACE


@compiled(types.void, int64, int64, int64, int64)
def _mark(chart: int, island: int, index: int, row: int) -> None:
    block = island * BLOCKS + index // BLOCK_WALKS
    words_at(chart + ROWS_OFFSET)[(block * ROWS + row) * WORDS + index // 64 % WORDS] |= (
        1 << index % 64
    )


@compiled(types.void, int64, int64, int64, int64, int64)
def _add_walk(chart: int, start: int, index: int, name: int, steps: int) -> None:
    end = (name & 15) - 1
    arrows, slots = end << WAITER_SHIFT, 0
    for step in range(steps):
        pair = (name >> 4 * (steps - step - 1) & 255) - 0x11
        arrow = arrow_between(chart)[pair] - 1
        arrows |= 1 << arrow
        slots |= arrow % SLOTS << STEP_BITS * step
        _mark(chart, start, index, USES + arrow)
        _mark(chart, start, index, ENTERS + (pair & 15))
        _mark(chart, start, index, STEP + SLOTS * step + arrow % SLOTS)
    _mark(chart, start, index, ALL)
    _mark(chart, start, index, ENDS + end)
    walk = start * MAX_MOVES + index
    walk_arrows(chart)[walk], walk_slots(chart)[walk], walk_names(chart)[walk] = arrows, slots, name


@compiled(int64, int64, int64, int64, int64, int64, int64)
def _add_walks(chart: int, start: int, count: int, name: int, steps: int, seen: int) -> int:
    """Add the walks that go on from the named one, and return how many the island then has."""
    for island in range(sizes(chart)[ISLAND_COUNT]):
        if arrow_between(chart)[16 * ((name & 15) - 1) + island] and not seen >> island & 1:
            longer = name << 4 | island + 1
            if count < MAX_MOVES:
                _add_walk(chart, start, count, longer, steps + 1)
            count += 1
            if steps + 1 < sizes(chart)[STEP_LIMIT]:
                count = _add_walks(chart, start, count, longer, steps + 1, seen | 1 << island)
    return count


@compiled(types.void, int64, int64, int64)
def _finish_block(chart: int, island: int, block: int) -> None:
    rows = block_at(chart, island, block)
    blocks_in_use(chart)[island] |= 1 << block
    for arrow in range(2 * SLOTS):
        rows[SPARES + arrow] = rows[ALL] & ~rows[USES + arrow]
        if not any_bit(rows[SPARES + arrow]):
            blocks_closed(chart)[2 * SLOTS * island + arrow] |= 1 << block


@compiled(types.void, int64, int64, int64)
def _fill_group(chart: int, island: int, group: int) -> None:
    for pattern in range(4**GROUP_SLOTS):
        rightwards = (pattern & (1 << GROUP_SLOTS) - 1) << GROUP_SLOTS * group & (1 << SLOTS) - 1
        leftwards = pattern >> GROUP_SLOTS << GROUP_SLOTS * group & (1 << SLOTS) - 1
        arrows = rightwards | leftwards << SLOTS
        for block in range(BLOCKS):
            rows, rest = block_at(chart, island, block), arrows
            walks = rows[ALL]
            while rest:
                walks &= rows[SPARES + lowest_bit(rest)]
                rest &= rest - 1
            sparing(chart, island, group, arrows)[block] = walks


@compiled(types.void, int64, int64, int64, int64)
def _number_bit(chart: int, mirror: int, bit: int, worth: int) -> None:
    """Add a bit's worth to the number of every byte that has it."""
    for byte in range(256):
        if byte >> bit % 8 & 1:
            words_at(chart + NUMBERS_OFFSET)[(bit // 8 * 256 + byte) * MIRRORS + mirror] += worth


@compiled(types.void, int64, int64)
def _number_positions(chart: int, mirror: int) -> None:
    """What each byte adds to a position's number (see `table`): wood 1 or 2, and iron 2 more."""
    image = mirror * ISLANDS
    for slot in range(sizes(chart)[SLOT_COUNT]):
        left = mirrors(chart)[image + sources(chart)[slot]]
        right = mirrors(chart)[image + sources(chart)[slot + SLOTS]]
        arrow, digit = arrow_between(chart)[16 * left + right] - 1, MIRRORS if WIDE else 1
        for _ in range(arrow % SLOTS):
            digit *= 5
        _number_bit(chart, mirror, slot, digit * (1 + arrow // SLOTS))
        _number_bit(chart, mirror, slot + SLOTS, digit * (2 - arrow // SLOTS))
        _number_bit(chart, mirror, 8 * ARROW_BYTES + slot, digit * 2)
    for mover in range(ISLANDS):
        for waiter in range(ISLANDS):
            pawns = mirrors(chart)[image + mover] * ISLANDS + mirrors(chart)[image + waiter]
            byte = (ARROW_BYTES + IRON_BYTES) * 256 + 16 * mover + waiter
            worth = mirror if WIDE else pawns * PAWN_PLACE
            words_at(chart + NUMBERS_OFFSET)[byte * MIRRORS + mirror] = worth


@compiled(types.boolean, int64)
def fill_chart(chart: int) -> bool:
    """False if an island has more walks than this build can hold."""
    sizes(chart)[SLOT_MASK] = (1 << sizes(chart)[SLOT_COUNT]) - 1
    for arrow in range(2 * SLOTS):
        if arrow % SLOTS < sizes(chart)[SLOT_COUNT]:
            source, target = sources(chart)[arrow], sources(chart)[opposite(arrow)]
            arrow_between(chart)[16 * source + target] = arrow + 1
            exits(chart)[source] |= 1 << arrow
    for island in range(sizes(chart)[ISLAND_COUNT]):
        count = _add_walks(chart, island, 0, island + 1, 0, 1 << island)
        if count > MAX_MOVES:
            return False
        for block in range((count + BLOCK_WALKS - 1) // BLOCK_WALKS):
            _finish_block(chart, island, block)
        for group in range(GROUPS):
            _fill_group(chart, island, group)
    for mirror in range(MIRRORS):
        _number_positions(chart, mirror)
    return True
