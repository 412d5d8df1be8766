"""What more pawns add to the order of moves, in `ordering`'s units. The less, the sooner.

The weights were tuned on the work of whole searches, with three pawns and with four.
"""

from konigsberg.engine.kernel.chart import Work, opposite, slot_count, sources
from konigsberg.engine.kernel.interface import GONE
from konigsberg.engine.kernel.machine import Record, compiled, int64, lowest_bit, popcount
from konigsberg.engine.kernel.ordering import logs
from konigsberg.engine.kernel.position import (
    Child,
    bridges_of,
    can_spare,
    exits_of,
    mover_of,
    partner_of,
    steps_to_prey,
    waiter_of,
    waiters_partner_of,
)

# What a guess from the legal replies allows for those that will turn out unsafe.
HOPE = 1000


@compiled(int64, Work, Child, inline=True)
def pawns_behind(work: Record, node: Record) -> int:
    """For the side that has just moved: the opponent's spare pawn, and its own if that can fall."""
    at_risk = can_spare(work, waiters_partner_of(node)) and steps_to_prey(work, node) > 0
    return int(can_spare(work, partner_of(node))) + int(at_risk)


@compiled(int64, Work, int64, int64)
def _reach(work: Record, position: int, pawn: int) -> int:
    """The islands that a pawn could stroll to with no limit, its own included."""
    seen, arrows = (pawn < GONE) << pawn, exits_of(work, pawn) & position
    while arrows:
        target, arrows = sources(work.chart)[opposite(lowest_bit(arrows))], arrows & arrows - 1
        if not seen >> target & 1:
            seen, arrows = seen | 1 << target, arrows | exits_of(work, target) & position
    return seen


@compiled(int64, Work, Child, int64)
def team_order(work: Record, node: Record, replies: int) -> int:
    """Take a pawn, leave none in reach, and aim at the opponent that cannot move away first."""
    position, second, ally = node.position, partner_of(node), waiters_partner_of(node)
    first, own = mover_of(position), waiter_of(position)
    ours, theirs = 1 << own | 1 << ally, 1 << first | 1 << second
    own_reach, second_reach = _reach(work, position, own), _reach(work, position, second)
    order = 1000 * can_spare(work, second) + 1000 * (_reach(work, position, first) & ours != 0)
    order += 600 * (second_reach & ours != 0) + 500 * (own_reach & theirs != 0)
    order += 120 * popcount(second_reach) - 100 * popcount(_reach(work, position, ally))
    order -= 1000 * (own_reach >> second & (ally < GONE))
    return int(order + 200 * (slot_count(work) - bridges_of(position)) + logs()[replies] * 2 // 5)
