"""What more pawns add to the order of moves, in `ordering`'s units. The less, the sooner."""

from konigsberg.engine.kernel.chart import Work
from konigsberg.engine.kernel.machine import Record, compiled, int64
from konigsberg.engine.kernel.position import (
    Child,
    can_spare,
    partner_of,
    steps_to_prey,
    waiters_partner_of,
)


@compiled(int64, Work, Child, inline=True)
def pawns_behind(work: Record, node: Record) -> int:
    """For the side that has just moved: the opponent's spare pawn, and its own if that can fall."""
    at_risk = can_spare(work, waiters_partner_of(node)) and steps_to_prey(work, node) > 0
    return int(can_spare(work, partner_of(node))) + int(at_risk)


@compiled(int64, Work, Child)
def team_order(work: Record, node: Record) -> int:
    return 3500 * pawns_behind(work, node)
