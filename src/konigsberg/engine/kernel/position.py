"""The parts of a packed position, and the position after a walk."""

from numba import types

from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.chart import (
    STEP_LIMIT,
    Work,
    exits,
    opposite,
    sizes,
    sources,
    walk_arrows,
    walk_slots,
)
from konigsberg.engine.kernel.interface import MOVER_SHIFT, WAITER_SHIFT
from konigsberg.engine.kernel.machine import (
    Record,
    compiled,
    int64,
    lowest_bit,
    popcount,
    record_type,
)
from konigsberg.engine.kernel.shape import SLOTS, STEP_BITS

Child = record_type(interface.Child)
_RIGHTWARDS = (1 << SLOTS) - 1
ARROWS = (1 << 2 * SLOTS) - 1


@compiled(int64, int64, inline=True)
def mover_of(position: int) -> int:
    return position >> MOVER_SHIFT & 15


@compiled(int64, int64, inline=True)
def waiter_of(position: int) -> int:
    return position >> WAITER_SHIFT & 15


@compiled(int64, int64, inline=True)
def slots_of(arrows: int) -> int:
    return (arrows | arrows >> SLOTS) & _RIGHTWARDS


@compiled(int64, int64, inline=True)
def both_ways(slots: int) -> int:
    return slots | slots << SLOTS


@compiled(int64, int64, inline=True)
def turned(arrows: int) -> int:
    return (arrows & _RIGHTWARDS) << SLOTS | arrows >> SLOTS & _RIGHTWARDS


@compiled(int64, int64, inline=True)
def bridges_of(position: int) -> int:
    return int(popcount(position & ARROWS))


@compiled(types.boolean, Work, int64, inline=True)
def capture_allowed(work: Record, bridges: int) -> bool:
    return bool(work.early_capture or bridges >= work.compulsory)


@compiled(int64, Work, int64)
def capture_steps(work: Record, position: int) -> int:
    """The steps of the mover's shortest capture, or 0 if there is none."""
    if not capture_allowed(work, bridges_of(position)):
        return 0
    onward = used = exits(work.chart)[mover_of(position)] & position
    for steps in range(1, sizes(work.chart)[STEP_LIMIT] + 1):
        arrows, onward = onward, 0
        while arrows:
            island = sources(work.chart)[opposite(lowest_bit(arrows))]
            if island == waiter_of(position):
                return steps
            onward |= exits(work.chart)[island] & position & ~used
            arrows &= arrows - 1
        used |= onward
    return 0


@compiled(types.void, Work, Child, int64, Child, inline=True)
def make_move(work: Record, parent: Record, walk: int, child: Record) -> None:
    position, walked = parent.position, walk_arrows(work.chart)[walk]
    used = walked & ARROWS
    crossed = slots_of(used)
    new_iron = crossed & ~slots_of(position)
    wood_left = work.wood - bridges_of(position)
    if popcount(new_iron) <= wood_left:
        new_iron = 0
    else:
        steps = walk_slots(work.chart)[walk]
        while wood_left > 0:  # The first new bridges take the last wood.
            slot = steps & (1 << STEP_BITS) - 1
            wood_left -= new_iron >> slot & 1
            new_iron &= ~(1 << slot)
            steps >>= STEP_BITS
    iron = parent.iron | new_iron
    fixed = used & both_ways(iron)
    arrows = position & ARROWS & ~both_ways(crossed) | fixed | turned(used ^ fixed)
    child.position = arrows | walked ^ used | waiter_of(position) << MOVER_SHIFT
    child.iron, child.walk, child.side, child.facts = iron, walk, parent.side ^ 1, 0
