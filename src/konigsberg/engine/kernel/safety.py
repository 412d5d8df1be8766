"""Safe moves, which allow no capture, found for a block of walks at once.

Each walk leaves different arrows behind, so for each arrow we take the row of walks after which it
stands, and flood from the opponent's island through all those boards together.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types

from konigsberg.engine.kernel.chart import (
    ALL,
    ENDS,
    ISLAND_COUNT,
    NONE,
    SPARES,
    STEP,
    STEP_LIMIT,
    USES,
    Work,
    all_slots,
    block_at,
    sizes,
    slot_count,
)
from konigsberg.engine.kernel.flood import flood, flood_by_steps, island_rows
from konigsberg.engine.kernel.interface import GONE
from konigsberg.engine.kernel.lanes import (
    LAYOUT,
    WORDS,
    Bits,
    Lanes,
    Rows,
    any_bit,
    no_bits,
    row_at,
    spread_word,
)
from konigsberg.engine.kernel.machine import (
    WORD,
    Places,
    Pointer,
    Record,
    compiled,
    constant,
    instruction,
    int64,
    lowest_bit,
    scratch,
)
from konigsberg.engine.kernel.moves import live
from konigsberg.engine.kernel.position import (
    Child,
    both_ways,
    bridges_of,
    can_spare,
    capture_allowed,
    mover_of,
    partner_of,
    slots_of,
    waiter_of,
)
from konigsberg.engine.kernel.shape import ISLANDS, MAX_STEPS, SLOTS, TEAMS
from konigsberg.engine.kernel.teams import (
    block_at_partner,
    exposed_singly,
    may_remove_a_pawn,
)

_arrow_rows = scratch(2 * SLOTS, Lanes, LAYOUT)
_in_order = constant("in_order", range(0, 2 * SLOTS * WORDS, WORDS))
_one_hot = constant("one_hot", (-(n == ISLANDS) for n in range(2 * ISLANDS)))


@instruction(Places, int64)
def _island_starts(builder: Any, island: Any) -> Any:
    """For each island: all bits if it is this one, and otherwise none."""
    return builder.gep(_one_hot(builder), [builder.sub(WORD(ISLANDS), island)])


@instruction(Places, int64, int64, int64)
def _standing_rows(builder: Any, present: Any, iron: Any, laid_as_iron: Any) -> Any:
    """For each arrow, the place in a block of the walks after which it stands."""
    arrows = range(-(-2 * SLOTS // 8) * 8)
    vector = ir.VectorType(ir.IntType(16), len(arrows))

    def rows(row: Callable[[int], int]) -> Any:
        return vector([WORDS * row(arrow) for arrow in arrows])

    def either(mask: Any, yes: Any, no: Any) -> Any:
        parts = builder.bitcast(mask, ir.VectorType(vector.element, 4))
        order = ir.VectorType(ir.IntType(32), len(arrows))([arrow // 16 for arrow in arrows])
        bits = vector([1 << arrow % 16 for arrow in arrows])
        chosen = builder.and_(builder.shuffle_vector(parts, parts, order), bits)
        return builder.select(builder.icmp_unsigned("==", chosen, bits), yes, no)

    along, against = rows(lambda a: USES + a), rows(lambda a: USES + (a + SLOTS) % (2 * SLOTS))
    kept = either(iron, rows(lambda _: ALL), rows(lambda a: SPARES + a))
    made = either(iron, rows(lambda _: NONE), either(laid_as_iron, along, against))
    with builder.goto_entry_block():
        places = builder.alloca(vector)
    builder.store(either(present, kept, made), places)
    return builder.bitcast(places, vector.element.as_pointer())


@compiled(int64, Rows, int64, inline=True)
def _blocks_with_walks(walks: Pointer, blocks: int) -> int:
    found, todo = 0, live(blocks)
    while todo:
        found |= any_bit(walks[lowest_bit(todo)]) << lowest_bit(todo)
        todo &= todo - 1
    return found


@compiled(types.void, Rows, int64, int64, Rows)
def _track_building(rows: Pointer, empty: int, bridges: int, done: Pointer) -> None:
    """Set `done[n]` to the walks that build at least so many bridges in their first n steps."""
    at_least = island_rows()
    for count in range(MAX_STEPS + 1):
        at_least[count] = no_bits()
    at_least[0], done[0] = rows[ALL], no_bits()
    for step in range(MAX_STEPS):
        builds, slots = no_bits(), empty
        while slots:
            builds |= rows[STEP + SLOTS * step + lowest_bit(slots)]
            slots &= slots - 1
        for fewer in range(MAX_STEPS):
            at_least[MAX_STEPS - fewer] |= at_least[MAX_STEPS - fewer - 1] & builds
        done[step + 1] = at_least[bridges]


@compiled(types.void, Rows, int64, int64, Rows)
def _lay_iron(rows: Pointer, empty: int, wood_left: int, stands: Pointer) -> None:
    """`stands` has every new bridge turned, as wood is. Turn back those that are iron."""
    wood_gone = island_rows()
    _track_building(rows, empty, wood_left, wood_gone)
    while empty:
        slot, iron = lowest_bit(empty), no_bits()
        for step in range(1, MAX_STEPS):
            iron |= rows[STEP + SLOTS * step + slot] & wood_gone[step]
        stands[slot] ^= iron
        stands[slot + SLOTS] ^= iron
        empty &= empty - 1


@compiled(Lanes, Work, Rows, Rows, Places, Child, Lanes, types.boolean, inline=True)
def _exposed(
    work: Record,
    rows: Pointer,
    stands: Pointer,
    places: Pointer,
    node: Record,
    walks: Bits,
    by_steps: bool,
) -> Bits:
    """Those of the walks that end where the waiter can then reach, or leave a partner there."""
    reach, starts = island_rows(), _island_starts(waiter_of(node.position))
    for island in range(ISLANDS):
        reach[island] = walks & spread_word(starts[island])
    if by_steps:
        flood_by_steps(work, reach, stands, places)
    else:
        flood(work, reach, stands, places)
    exposed = reach[partner_of(node)] if partner_of(node) < GONE else no_bits()
    for island in range(ISLANDS):
        exposed |= reach[island] & rows[ENDS + island]
    return exposed


@compiled(types.void, Work, Child, Rows)
def drop_unsafe(work: Record, node: Record, walks: Pointer) -> None:
    position = node.position
    bridges, empty = bridges_of(position), all_slots(work) ^ slots_of(position)
    wood_left = work.wood - bridges
    if not capture_allowed(work, bridges + MAX_STEPS) or can_spare(work, partner_of(node)):
        return

    # For each arrow, the row of walks after which it stands.
    row_places = _standing_rows(position, both_ways(node.iron), both_ways(empty) * (wood_left <= 0))
    limited = sizes(work.chart)[STEP_LIMIT] < sizes(work.chart)[ISLAND_COUNT] - 1
    mixed = 0 < wood_left < MAX_STEPS and work.wood < slot_count(work)
    capture_comes, todo = island_rows(), _blocks_with_walks(walks, node.blocks)
    while todo:
        block, todo = lowest_bit(todo), todo & todo - 1
        rows, at_risk = block_at(work.chart, mover_of(position), block), walks[block]
        if not capture_allowed(work, bridges + 1):
            _track_building(rows, empty, work.compulsory - bridges, capture_comes)
            at_risk &= capture_comes[MAX_STEPS]
            if not any_bit(at_risk):
                continue
        stands, places = rows, row_places
        if mixed or TEAMS:
            stands, places = _arrow_rows(), _in_order()
            for arrow in range(2 * SLOTS):
                stands[arrow] = row_at(rows, row_places[arrow])
        if mixed:
            _lay_iron(rows, empty, wood_left, stands)
        if TEAMS:
            unusual = at_risk & may_remove_a_pawn(work, node, rows, stands)
            walks[block] &= ~exposed_singly(work, node, block, unusual)
            at_risk ^= unusual
            block_at_partner(work, node, stands)
        # Two calls, so that each is inlined with a `reach` of its own.
        if limited:
            walks[block] &= ~_exposed(work, rows, stands, places, node, at_risk, True)
        else:
            walks[block] &= ~_exposed(work, rows, stands, places, node, at_risk, False)
