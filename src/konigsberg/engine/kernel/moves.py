"""Legal and safe moves, found for 256 walks at once with no branch on any one of them.

A move is safe if it allows no capture. Each walk leaves different arrows behind, so for each arrow
we take the row of walks after which it stands, and flood from the opponent's island through all
those boards together.
"""

from collections.abc import Iterable
from typing import Any

from numba import types

from konigsberg.engine.kernel.interface import ARROWS, IRON_SHIFT, ISLANDS, SLOTS
from konigsberg.engine.kernel.lanes import (
    LAYOUT,
    Bits,
    Lanes,
    Rows,
    any_bit,
    count_bits,
    no_bits,
    reload,
    rows_from,
)
from konigsberg.engine.kernel.machine import (
    WORD,
    Pointer,
    Record,
    compiled,
    instruction,
    int64,
    lowest_bit,
    popcount,
    scratch,
)
from konigsberg.engine.kernel.position import (
    ALL_SLOTS,
    Work,
    both_ways,
    bridges_of,
    capture_allowed,
    exits_of,
    mover_of,
    slots_of,
    turned,
    waiter_of,
)
from konigsberg.engine.kernel.walks import (
    ALL,
    BLOCKS,
    ENDS,
    MAX_STEPS,
    NONE,
    ROWS,
    SPARES,
    STEP,
    USES,
    all_rows,
)

block_rows = scratch(BLOCKS, Lanes, LAYOUT)
_ten_rows = scratch(10, Lanes, LAYOUT)
_arrow_rows = scratch(2 * SLOTS, Lanes, LAYOUT)
_arrow_words = scratch(2 * SLOTS + 2)


@compiled(Rows, int64, int64, inline=True)
def rows_of(position: int, block: int) -> Pointer:
    return rows_from(all_rows(), (mover_of(position) * BLOCKS + block) * ROWS)


@compiled(types.void, int64, int64, Rows, inline=True)
def walks_avoiding(position: int, arrows: int, found: Pointer) -> None:
    kept = block_rows()
    for block in range(BLOCKS):
        kept[block] = rows_of(position, block)[ALL]
    while arrows:
        for block in range(BLOCKS):
            kept[block] &= rows_of(position, block)[SPARES + lowest_bit(arrows)]
        arrows &= arrows - 1
    for block in range(BLOCKS):
        found[block] = kept[block]


@compiled(types.void, Work, int64, Rows)
def legal_walks(work: Record, position: int, legal: Pointer) -> None:
    """The legal moves that do not capture."""
    walks_avoiding(position, turned(position), legal)
    for block in range(BLOCKS):
        legal[block] &= ~rows_of(position, block)[ENDS + waiter_of(position)]
    if bridges_of(position) < work.compulsory:
        strolls = block_rows()
        walks_avoiding(position, both_ways(ALL_SLOTS ^ slots_of(position)), strolls)
        for block in range(BLOCKS):
            legal[block] &= ~strolls[block]


@compiled(int64, Rows, inline=True)
def count_walks(walks: Pointer) -> int:
    total = 0
    for block in range(BLOCKS):
        total += count_bits(walks[block])
    return total


@compiled(types.void, Rows, int64, int64, Rows)
def _track_building(rows: Pointer, empty: int, bridges: int, done: Pointer) -> None:
    """Set `done[n]` to the walks that build at least so many bridges in their first n steps."""
    at_least = _ten_rows()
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
    wood_gone = _ten_rows()
    _track_building(rows, empty, wood_left, wood_gone)
    while empty:
        slot, iron = lowest_bit(empty), no_bits()
        for step in range(1, MAX_STEPS):
            iron |= rows[STEP + SLOTS * step + slot] & wood_gone[step]
        stands[slot] ^= iron
        stands[slot + SLOTS] ^= iron
        empty &= empty - 1


def _sweep(arrows: Iterable[int]) -> Any:
    """A kernel function that carries `reach` along these arrows in turn, and returns what it adds.

    It is written out as instructions because LLVM will not unroll so long a loop.
    """

    @instruction(Lanes, Rows, Rows)
    def sweep(builder: Any, reach: Any, stands: Any) -> Any:
        places = [builder.gep(reach, [WORD(island)]) for island in range(len(ISLANDS))]
        before = {island: builder.load(p) for island, p in zip(ISLANDS, places, strict=True)}
        now, gained = dict(before), LAYOUT(None)
        for arrow in arrows:
            source, target = ARROWS[arrow][0], ARROWS[arrow][1]
            open_to = builder.load(builder.gep(stands, [WORD(arrow)]))
            now[target] = builder.or_(now[target], builder.and_(now[source], open_to))
        for island, place in zip(ISLANDS, places, strict=True):
            builder.store(now[island], place)
            gained = builder.or_(gained, builder.xor(now[island], before[island]))
        return gained

    return sweep


_sweep_right, _sweep_left = _sweep(range(SLOTS)), _sweep(range(2 * SLOTS - 1, SLOTS - 1, -1))


@compiled(Lanes, Rows, Rows, int64, Lanes, inline=True)
def _exposed(rows: Pointer, stands: Pointer, hunter: int, walks: Bits) -> Bits:
    """Those of the walks that end where the hunter can then reach."""
    reach = _ten_rows()
    for island in range(10):
        reach[island] = walks & rows[ALL if island == hunter else NONE]
    _sweep_right(reach, stands)
    while True:
        reload(stands)
        _sweep_left(reach, stands)
        if not any_bit(_sweep_right(reach, stands)):
            break
    exposed = no_bits()
    for island in range(10):
        exposed |= reach[island] & rows[ENDS + island]
    return exposed


@compiled(types.void, Work, int64, Rows)
def drop_unsafe(work: Record, position: int, walks: Pointer) -> None:
    bridges, empty = bridges_of(position), ALL_SLOTS ^ slots_of(position)
    wood_left = work.wood - bridges
    if not capture_allowed(work, bridges + MAX_STEPS):
        return

    # For each arrow, the row of walks after which it stands.
    iron = both_ways(position >> IRON_SHIFT & ALL_SLOTS)
    laid_as_iron = both_ways(empty) if wood_left <= 0 else 0
    row_of = _arrow_words()
    for arrow in range(2 * SLOTS + 2):
        opposite = arrow + SLOTS if arrow < SLOTS else arrow - SLOTS
        present = position >> arrow & 1
        row = USES + (arrow if laid_as_iron >> arrow & 1 else opposite)
        row = SPARES + arrow if present else row
        row_of[arrow] = (ALL if present else NONE) if iron >> arrow & 1 else row

    stands, capture_comes = _arrow_rows(), _ten_rows()
    for block in range(BLOCKS):
        rows, at_risk = rows_of(position, block), walks[block]
        if any_bit(at_risk) and not capture_allowed(work, bridges + 1):
            _track_building(rows, empty, work.compulsory - bridges, capture_comes)
            at_risk &= capture_comes[MAX_STEPS]
        if any_bit(at_risk):
            for arrow in range(2 * SLOTS):
                stands[arrow] = rows[row_of[arrow]]
            if 0 < wood_left < MAX_STEPS and work.wood < SLOTS:
                _lay_iron(rows, empty, wood_left, stands)
            walks[block] &= ~_exposed(rows, stands, waiter_of(position), at_risk)


@compiled(int64, Work, int64)
def count_captures(work: Record, position: int) -> int:
    if not capture_allowed(work, bridges_of(position)):
        return 0
    walks = block_rows()
    walks_avoiding(position, both_ways(ALL_SLOTS) & ~position, walks)
    for block in range(BLOCKS):
        walks[block] &= rows_of(position, block)[ENDS + waiter_of(position)]
    return count_walks(walks)


@compiled(types.boolean, Work, int64, inline=True)
def may_trap(work: Record, position: int) -> bool:
    """False where no move can trap the opponent, which is most often.

    A walk closes one exit at most, or two where it lays iron, and the pawn can block one more.
    """
    if bridges_of(position) + 1 < work.compulsory:
        return True
    exits = exits_of()[waiter_of(position)] & ~turned(position)
    iron = both_ways(position >> IRON_SHIFT & ALL_SLOTS)
    return bool(popcount(exits) <= 3 and exits & iron == 0)
