"""A board's chart: every walk of the empty board, tabled so that many can be judged at once.

The walks from one island (953 at most on the standard board) fill blocks in alphabetical
order. A block is a list of rows, and a row has one bit for each walk that has some property:

    ALL, NONE
    USES + arrow                  it steps along this arrow
    SPARES + arrow                it does not
    ENDS + island                 it ends here
    ENTERS + island               it ends here or passes through
    STEP + SLOTS * step + slot    it crosses this slot at this step

`charting` fills a chart in, and `Shape.chart_parts` lists what else it holds.
"""

from typing import Any

from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.interface import GROUP_SLOTS
from konigsberg.engine.kernel.lanes import Rows, rows_at
from konigsberg.engine.kernel.machine import (
    WORD,
    Pointer,
    Record,
    Words,
    compiled,
    instruction,
    int64,
    record_type,
)
from konigsberg.engine.kernel.shape import (
    BLOCK_WALKS,
    BLOCKS,
    GROUPS,
    ISLANDS,
    MAX_STEPS,
    SHAPE,
    SLOTS,
    WIDE,
)

Work = record_type(interface.Workspace)

ALL, NONE, USES = 0, 1, 2
SPARES = USES + 2 * SLOTS
ENDS = SPARES + 2 * SLOTS
ENTERS = ENDS + ISLANDS
STEP = ENTERS + ISLANDS
ROWS = STEP + MAX_STEPS * SLOTS
if SHAPE.rows != ROWS:
    raise OverflowError(f"a block has {ROWS} rows, but hosts make room for {SHAPE.rows}")
ROWS_OFFSET, NUMBERS_OFFSET = SHAPE.chart_offset("rows"), SHAPE.chart_offset("byte_numbers")
ROW_BYTES, _SPARING_OFFSET = BLOCK_WALKS // 8, SHAPE.chart_offset("sparing")
_GROUP_BYTES = 4**GROUP_SLOTS * BLOCKS * ROW_BYTES
ISLAND_COUNT, SLOT_COUNT, STEP_LIMIT, SLOT_MASK = range(4)


def _part(name: str) -> Any:
    """A kernel function from a chart's address to this part of it."""

    @instruction(Words, int64)
    def part(builder: Any, chart: Any) -> Any:
        address = builder.add(chart, WORD(SHAPE.chart_offset(name)))
        return builder.inttoptr(address, WORD.as_pointer())

    return part


sizes, sources, mirrors = _part("sizes"), _part("sources"), _part("mirrors")
# By `16 * source + target`: the arrow plus one, or 0 where there is no slot.
arrow_between = _part("arrow_between")
# By island, a mask of arrows and one of blocks.
exits, blocks_in_use = _part("exits"), _part("blocks_in_use")
# By `2 * SLOTS * island + arrow`: the blocks in which every walk steps along that arrow.
blocks_closed = _part("blocks_closed")
# By walk, which is `island * MAX_MOVES + index`: its arrows with its end; its slots in order.
walk_arrows, walk_slots, walk_names = _part("walk_arrows"), _part("walk_slots"), _part("walk_names")


@compiled(int64, Work, inline=True)
def slot_count(work: Record) -> int:
    return int(sizes(work.chart)[SLOT_COUNT]) if WIDE else SLOTS


@compiled(int64, Work, inline=True)
def all_slots(work: Record) -> int:
    return int(sizes(work.chart)[SLOT_MASK]) if WIDE else (1 << SLOTS) - 1


@compiled(int64, int64, inline=True)
def opposite(arrow: int) -> int:
    return arrow + SLOTS if arrow < SLOTS else arrow - SLOTS


@compiled(Rows, int64, int64, int64, inline=True)
def block_at(chart: int, island: int, block: int) -> Pointer:
    return rows_at(chart + ROWS_OFFSET + (island * BLOCKS + block) * ROWS * ROW_BYTES)


@compiled(Rows, int64, int64, int64, int64, inline=True)
def sparing(chart: int, island: int, group: int, arrows: int) -> Pointer:
    """For each block, the walks that step along none of the arrows in this group of slots."""
    arrows >>= GROUP_SLOTS * group
    slots = (1 << min(GROUP_SLOTS, SLOTS - GROUP_SLOTS * group)) - 1
    pattern = arrows & slots | arrows >> SLOTS - GROUP_SLOTS & slots << GROUP_SLOTS
    first = chart + _SPARING_OFFSET + (island * GROUPS + group) * _GROUP_BYTES
    return rows_at(first + pattern * BLOCKS * ROW_BYTES)
