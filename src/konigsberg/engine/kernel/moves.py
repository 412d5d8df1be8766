"""Legal moves, found for a block of walks at once with no branch on any one of them.

A set of walks is a row for each block, with a mask of the blocks that count.
"""

from numba import types

from konigsberg.engine.kernel.chart import (
    ALL,
    ENDS,
    ENTERS,
    NONE,
    SPARES,
    Work,
    all_slots,
    block_at,
    blocks_closed,
    blocks_in_use,
    exits,
    sparing,
)
from konigsberg.engine.kernel.lanes import LAYOUT, Lanes, Rows, count_bits, count_few_rows, no_bits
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
    steps_to_prey,
    turned,
    waiter_of,
    waiters_partner_of,
)
from konigsberg.engine.kernel.shape import BLOCKS, GROUPS, NATIVE, SLOTS, TEAMS, WIDE
from konigsberg.engine.kernel.teams import (
    ending_on,
    ending_on_prey,
    passing_pawns,
)

block_rows = scratch(BLOCKS, Lanes, LAYOUT)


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
        kept[block] = ~no_bits()
    for group in range(GROUPS):
        for block in range(BLOCKS):
            kept[block] &= sparing(chart, island, group, arrows)[block]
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


@compiled(int64, Work, Child, Rows, inline=NATIVE and not WIDE)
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
    if GROUPS:
        return int(count_few_rows(walks))
    total, todo = 0, live(blocks)
    while todo:
        total += count_bits(walks[lowest_bit(todo)])
        todo &= todo - 1
    return total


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
