"""Where a pawn can walk without building, on a block's worth of boards at once.

`reach` has a row for each island, with a bit for each board. `places` says where among `stands`
each arrow's row is.
"""

from collections.abc import Iterable
from typing import Any

from numba import types

from konigsberg.engine.kernel.chart import STEP_LIMIT, Work, opposite, sizes, sources
from konigsberg.engine.kernel.interface import rightward_arrows
from konigsberg.engine.kernel.lanes import LAYOUT, Lanes, Rows, any_bit, reload, row_at
from konigsberg.engine.kernel.machine import (
    WORD,
    Places,
    Pointer,
    Record,
    Words,
    compiled,
    instruction,
    scratch,
)
from konigsberg.engine.kernel.shape import ISLANDS, SLOTS, WIDE
from konigsberg.game.board import Board

island_rows = scratch(ISLANDS, Lanes, LAYOUT)
_STANDARD = Board()
_STANDARD_SOURCES = [
    _STANDARD.islands.index(arrow[end]) for end in (0, 1) for arrow in rightward_arrows(_STANDARD)
]


def _sweep(arrows: Iterable[int]) -> Any:
    """A kernel function that carries `reach` along these arrows in turn, and returns what it adds.

    It is written out as instructions because LLVM will not unroll so long a loop. The standard
    board's islands are constants, so there `reach` stays in registers.
    """

    @instruction(Lanes, Rows, Rows, Places, Words)
    def sweep(builder: Any, reach: Any, stands: Any, places: Any, sources: Any) -> Any:
        def load(array: Any, index: int) -> Any:
            return builder.load(builder.gep(array, [WORD(index)]))

        def source_of(arrow: int) -> Any:
            island = load(sources, arrow) if WIDE else WORD(_STANDARD_SOURCES[arrow])
            return builder.gep(reach, [island])

        before = [load(reach, island) for island in range(ISLANDS)]
        for arrow in arrows:
            standing = row_at(builder, stands, load(places, arrow))
            crossing = builder.and_(builder.load(source_of(arrow)), standing)
            target = source_of((arrow + SLOTS) % (2 * SLOTS))
            builder.store(builder.or_(builder.load(target), crossing), target)
        gained = LAYOUT(None)
        for island in range(ISLANDS):
            gained = builder.or_(gained, builder.xor(load(reach, island), before[island]))
        return gained

    return sweep


_sweep_right, _sweep_left = _sweep(range(SLOTS)), _sweep(range(2 * SLOTS - 1, SLOTS - 1, -1))


@compiled(types.void, Work, Rows, Rows, Places, inline=True)
def flood(work: Record, reach: Pointer, stands: Pointer, places: Pointer) -> None:
    islands = sources(work.chart)
    reload(places)
    _sweep_right(reach, stands, places, islands)
    while True:
        reload(places)
        _sweep_left(reach, stands, places, islands)
        if not any_bit(_sweep_right(reach, stands, places, islands)):
            break


@compiled(types.void, Work, Rows, Rows, Places, inline=True)
def flood_by_steps(work: Record, reach: Pointer, stands: Pointer, places: Pointer) -> None:
    """As `flood`, but no further than a walk may go."""
    islands, before = sources(work.chart), island_rows()
    for _ in range(sizes(work.chart)[STEP_LIMIT]):
        for island in range(ISLANDS):
            before[island] = reach[island]
        for arrow in range(2 * SLOTS):
            reach[islands[opposite(arrow)]] |= before[islands[arrow]] & row_at(
                stands, places[arrow]
            )
