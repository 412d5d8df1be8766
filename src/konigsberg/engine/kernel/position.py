"""The parts of a packed position, and the position after a walk."""

import numpy as np
from numba import types

from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.interface import ARROWS, IRON_SHIFT, ISLANDS, PAWNS_SHIFT, SLOTS
from konigsberg.engine.kernel.machine import (
    Record,
    compiled,
    constant,
    int64,
    popcount,
    record_type,
)
from konigsberg.engine.kernel.walks import END_SHIFT, STEP_BITS, walk_arrows, walk_slots

Work = record_type(interface.Workspace)
ALL_SLOTS = (1 << SLOTS) - 1
ALL_ARROWS = (1 << 2 * SLOTS) - 1
_EXITS = [sum(1 << n for n, arrow in enumerate(ARROWS) if arrow[0] == i) for i in ISLANDS]
exits_of = constant("exits", np.array(_EXITS, np.int64))


@compiled(int64, int64, inline=True)
def mover_of(position: int) -> int:
    return (position >> PAWNS_SHIFT & 127) // 10


@compiled(int64, int64, inline=True)
def waiter_of(position: int) -> int:
    return (position >> PAWNS_SHIFT & 127) % 10


@compiled(int64, int64, inline=True)
def slots_of(arrows: int) -> int:
    return (arrows | arrows >> SLOTS) & ALL_SLOTS


@compiled(int64, int64, inline=True)
def both_ways(slots: int) -> int:
    return slots | slots << SLOTS


@compiled(int64, int64, inline=True)
def turned(arrows: int) -> int:
    return (arrows & ALL_SLOTS) << SLOTS | arrows >> SLOTS & ALL_SLOTS


@compiled(int64, int64, inline=True)
def bridges_of(position: int) -> int:
    return popcount(position & ALL_ARROWS)  # type: ignore[no-any-return]


@compiled(types.boolean, Work, int64, inline=True)
def capture_allowed(work: Record, bridges: int) -> bool:
    return bool(work.early_capture or bridges >= work.compulsory)


@compiled(int64, Work, int64, int64, inline=True)
def after(work: Record, position: int, walk: int) -> int:
    used: int = walk_arrows()[walk] & ALL_ARROWS
    crossed = slots_of(used)
    new_iron = crossed & ~slots_of(position)
    wood_left = work.wood - bridges_of(position)
    if popcount(new_iron) <= wood_left:
        new_iron = 0
    else:
        steps = walk_slots()[walk]
        while wood_left > 0:  # The first new bridges take the last wood.
            slot = steps & (1 << STEP_BITS) - 1
            wood_left -= new_iron >> slot & 1
            new_iron &= ~(1 << slot)
            steps >>= STEP_BITS
    iron = position >> IRON_SHIFT & ALL_SLOTS | new_iron
    fixed = used & both_ways(iron)
    arrows = position & ALL_ARROWS & ~both_ways(crossed) | fixed | turned(used ^ fixed)
    pawns: int = waiter_of(position) * 10 + (walk_arrows()[walk] >> END_SHIFT)
    return arrows | iron << IRON_SHIFT | pawns << PAWNS_SHIFT
