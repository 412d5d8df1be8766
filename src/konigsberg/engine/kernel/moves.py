"""Legal and safe moves, found for 256 walks at once with no branch on any one of them.

A move is safe if it allows no capture. Each walk leaves different arrows behind, so for each arrow
we take the row of walks after which it stands, and flood from the opponent's island through all
those boards together.

A set of walks is a row for each block, with a mask of the blocks that count.
"""

from numba import types

from konigsberg.engine.kernel.chart import (
    ALL,
    ENDS,
    ENTERS,
    ISLAND_COUNT,
    NONE,
    SPARES,
    STEP,
    STEP_LIMIT,
    USES,
    Work,
    all_slots,
    block_at,
    blocks_closed,
    blocks_in_use,
    exits,
    opposite,
    sizes,
    slot_count,
)
from konigsberg.engine.kernel.flood import flood, flood_by_steps, island_rows
from konigsberg.engine.kernel.interface import GONE
from konigsberg.engine.kernel.lanes import LAYOUT, Bits, Lanes, Rows, any_bit, count_bits, no_bits
from konigsberg.engine.kernel.machine import (
    Pointer,
    Record,
    compiled,
    int64,
    lowest_bit,
    popcount,
    scratch,
)
from konigsberg.engine.kernel.position import (
    Child,
    both_ways,
    bridges_of,
    can_spare,
    capture_allowed,
    exits_of,
    mover_of,
    partner_of,
    slots_of,
    steps_to_prey,
    turned,
    waiter_of,
    waiters_partner_of,
)
from konigsberg.engine.kernel.shape import BLOCKS, ISLANDS, MAX_STEPS, SLOTS, TEAMS, WIDE
from konigsberg.engine.kernel.teams import (
    block_at_partner,
    ending_on,
    ending_on_prey,
    exposed_singly,
    may_remove_a_pawn,
    passing_pawns,
)

block_rows = scratch(BLOCKS, Lanes, LAYOUT)
_arrow_rows = scratch(2 * SLOTS, Lanes, LAYOUT)
_arrow_words = scratch(2 * SLOTS + 2)


@compiled(int64, int64, inline=True)
def live(blocks: int) -> int:
    """The standard board has so few blocks that it is quickest to take them all."""
    return blocks if WIDE else (1 << BLOCKS) - 1


@compiled(int64, Work, int64, int64, Rows, inline=True)
def _walks_avoiding(work: Record, island: int, arrows: int, found: Pointer) -> int:
    chart = work.chart
    if WIDE:
        blocks, rest = blocks_in_use(chart)[island], arrows
        while rest:
            blocks &= ~blocks_closed(chart)[2 * SLOTS * island + lowest_bit(rest)]
            rest &= rest - 1
        todo = blocks
        while todo:
            rows, rest = block_at(chart, island, lowest_bit(todo)), arrows
            walks = rows[ALL]
            while rest:
                walks &= rows[SPARES + lowest_bit(rest)]
                rest &= rest - 1
            found[lowest_bit(todo)] = walks
            todo &= todo - 1
        return int(blocks)
    kept = block_rows()
    for block in range(BLOCKS):
        kept[block] = block_at(chart, island, block)[ALL]
    while arrows:
        for block in range(BLOCKS):
            kept[block] &= block_at(chart, island, block)[SPARES + lowest_bit(arrows)]
        arrows &= arrows - 1
    for block in range(BLOCKS):
        found[block] = kept[block]
    return live(0)


@compiled(int64, Work, int64, Rows, inline=True)
def _strolls(work: Record, position: int, found: Pointer) -> int:
    """The walks that build nothing."""
    return _walks_avoiding(work, mover_of(position), both_ways(all_slots(work)) & ~position, found)


@compiled(int64, Work, Child, Rows)
def capturing_walks(work: Record, node: Record, captures: Pointer) -> int:
    position = node.position
    blocks = todo = _strolls(work, position, captures)
    while todo:
        rows = block_at(work.chart, mover_of(position), lowest_bit(todo))
        ending = rows[NONE]
        if capture_allowed(work, bridges_of(position)):
            ending = ending_on_prey(node, rows) & ~passing_pawns(work, node, rows)
        captures[lowest_bit(todo)] &= ending
        todo &= todo - 1
    return blocks


@compiled(int64, Work, Child, Rows)
def legal_walks(work: Record, node: Record, legal: Pointer) -> int:
    """The legal moves, but for captures that end the game."""
    position, chart = node.position, work.chart
    island, barred = mover_of(position), (ENDS if work.through else ENTERS) + waiter_of(position)
    blocks = todo = _walks_avoiding(work, island, turned(position), legal)
    while todo:
        rows = block_at(chart, island, lowest_bit(todo))
        closed = rows[barred]
        if TEAMS:
            closed |= ending_on_prey(node, rows) | ending_on(rows, partner_of(node))
            closed |= passing_pawns(work, node, rows)
        legal[lowest_bit(todo)] &= ~closed
        todo &= todo - 1
    if bridges_of(position) < work.compulsory:
        strolls = block_rows()
        todo = _strolls(work, position, strolls)
        while todo:
            legal[lowest_bit(todo)] &= ~strolls[lowest_bit(todo)]
            todo &= todo - 1
    if can_spare(work, waiters_partner_of(node)) and steps_to_prey(work, node):
        captures = block_rows()
        todo = capturing_walks(work, node, captures)
        while todo:
            legal[lowest_bit(todo)] |= captures[lowest_bit(todo)]
            todo &= todo - 1
    return blocks


@compiled(int64, Rows, int64, inline=True)
def count_walks(walks: Pointer, blocks: int) -> int:
    total, todo = 0, live(blocks)
    while todo:
        total += count_bits(walks[lowest_bit(todo)])
        todo &= todo - 1
    return total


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


@compiled(Lanes, Work, Rows, Rows, Child, Lanes, types.boolean, inline=True)
def _exposed(
    work: Record, rows: Pointer, stands: Pointer, node: Record, walks: Bits, by_steps: bool
) -> Bits:
    """Those of the walks that end where the waiter can then reach, or leave a partner there."""
    reach, hunter = island_rows(), waiter_of(node.position)
    for island in range(ISLANDS):
        reach[island] = walks & rows[ALL if island == hunter else NONE]
    if by_steps:
        flood_by_steps(work, reach, stands)
    else:
        flood(work, reach, stands)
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
    iron, laid_as_iron = both_ways(node.iron), both_ways(empty) if wood_left <= 0 else 0
    row_of = _arrow_words()
    for arrow in range(2 * SLOTS + 2):
        present = position >> arrow & 1
        row = USES + (arrow if laid_as_iron >> arrow & 1 else opposite(arrow))
        row = SPARES + arrow if present else row
        row_of[arrow] = (ALL if present else NONE) if iron >> arrow & 1 else row

    limited = sizes(work.chart)[STEP_LIMIT] < sizes(work.chart)[ISLAND_COUNT] - 1
    stands, capture_comes, todo = _arrow_rows(), island_rows(), live(node.blocks)
    while todo:
        block, todo = lowest_bit(todo), todo & todo - 1
        rows, at_risk = block_at(work.chart, mover_of(position), block), walks[block]
        if any_bit(at_risk) and not capture_allowed(work, bridges + 1):
            _track_building(rows, empty, work.compulsory - bridges, capture_comes)
            at_risk &= capture_comes[MAX_STEPS]
        if any_bit(at_risk):
            for arrow in range(2 * SLOTS):
                stands[arrow] = rows[row_of[arrow]]
            if 0 < wood_left < MAX_STEPS and work.wood < slot_count(work):
                _lay_iron(rows, empty, wood_left, stands)
            if TEAMS:
                unusual = at_risk & may_remove_a_pawn(work, node, rows, stands)
                walks[block] &= ~exposed_singly(work, node, block, unusual)
                at_risk ^= unusual
                block_at_partner(work, node, stands)
            # Two calls, so that each is inlined with a `reach` of its own.
            if limited:
                walks[block] &= ~_exposed(work, rows, stands, node, at_risk, True)
            else:
                walks[block] &= ~_exposed(work, rows, stands, node, at_risk, False)


@compiled(types.boolean, Work, Child, int64, int64, inline=True)
def _is_cramped(work: Record, node: Record, pawn: int, partner: int) -> bool:
    """A walk closes one exit at most, or two where it lays iron, and the pawn blocks one more."""
    in_the_way = exits_of(work, partner) | exits_of(work, partner_of(node))
    open_exits = exits(work.chart)[pawn] & ~turned(node.position | in_the_way)
    return bool(popcount(open_exits) <= 3 and open_exits & both_ways(node.iron) == 0)


@compiled(types.boolean, Work, Child, inline=True)
def may_trap(work: Record, node: Record) -> bool:
    """False where no move can trap the opponent, which is most often."""
    waiter, partner = waiter_of(node.position), waiters_partner_of(node)
    return bool(
        bridges_of(node.position) + 1 < work.compulsory
        or _is_cramped(work, node, waiter, partner)
        or (can_spare(work, partner) and _is_cramped(work, node, partner, waiter))
    )
