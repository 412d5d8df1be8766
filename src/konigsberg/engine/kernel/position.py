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
from konigsberg.engine.kernel.interface import (
    GONE,
    MOVER_SHIFT,
    PARTNER_SHIFT,
    WAITER_SHIFT,
    WAITERS_PARTNER_SHIFT,
)
from konigsberg.engine.kernel.machine import (
    Record,
    compiled,
    indexer,
    int64,
    lowest_bit,
    popcount,
    record_type,
)
from konigsberg.engine.kernel.shape import SHAPE, SLOTS, STEP_BITS, TEAMS

Child = record_type(interface.Child)
child_at = indexer(Child, SHAPE.child_bytes)
_RIGHTWARDS = (1 << SLOTS) - 1
ARROWS = (1 << 2 * SLOTS) - 1


@compiled(int64, int64, inline=True)
def mover_of(position: int) -> int:
    return position >> MOVER_SHIFT & 15


@compiled(int64, int64, inline=True)
def waiter_of(position: int) -> int:
    return position >> WAITER_SHIFT & 15


@compiled(int64, Child, inline=True)
def partner_of(node: Record) -> int:
    return int(node.side >> PARTNER_SHIFT & 15) if TEAMS else GONE


@compiled(int64, Child, inline=True)
def waiters_partner_of(node: Record) -> int:
    return int(node.side >> WAITERS_PARTNER_SHIFT & 15) if TEAMS else GONE


@compiled(types.boolean, Work, int64, inline=True)
def can_spare(work: Record, partner: int) -> bool:
    """Whether the side with this partner can lose a pawn and play on."""
    return partner < GONE and not work.sudden_death


@compiled(int64, Work, int64, inline=True)
def exits_of(work: Record, pawn: int) -> int:
    return int(exits(work.chart)[pawn]) if pawn < GONE else 0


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


@compiled(int64, Work, Child)
def steps_to_prey(work: Record, node: Record) -> int:
    """The steps of the mover's shortest capture, or 0 if there is none."""
    if not capture_allowed(work, bridges_of(node.position)):
        return 0
    position = node.position & ~(0 if work.through else exits_of(work, partner_of(node)))
    onward = used = exits(work.chart)[mover_of(position)] & position
    for steps in range(1, sizes(work.chart)[STEP_LIMIT] + 1):
        arrows, onward = onward, 0
        while arrows:
            island = sources(work.chart)[opposite(lowest_bit(arrows))]
            if island == waiter_of(position) or (TEAMS and island == waiters_partner_of(node)):
                return steps
            onward |= exits(work.chart)[island] & position & ~used
            arrows &= arrows - 1
        used |= onward
    return 0


@compiled(int64, Work, Child, inline=True)
def capture_steps(work: Record, node: Record) -> int:
    """As `steps_to_prey`, where a capture ends the game."""
    return 0 if can_spare(work, waiters_partner_of(node)) else steps_to_prey(work, node)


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
