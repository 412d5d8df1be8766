"""Which move to try first: the least order. It changes the speed of a search, never its answer.

An order is about a thousand times the logarithm of a child's cost over its chance of being good.
The weights were fitted to solved positions, then tuned on the work of whole searches.
"""

import math

from konigsberg.engine.kernel.chart import Work, exits, slot_count
from konigsberg.engine.kernel.machine import Record, compiled, constant, int64, popcount
from konigsberg.engine.kernel.position import bridges_of, turned, waiter_of
from konigsberg.engine.kernel.shape import MAX_MOVES

logs = constant("logs", (1000 * math.log(n or 1) for n in range(MAX_MOVES + 2)))


@compiled(int64, Work, int64, int64, inline=True)
def fine_order(work: Record, child: int, safe_replies: int) -> int:
    """Leave few safe replies and few empty slots, and end where few bridges lead."""
    around = exits(work.chart)[waiter_of(child)]
    arrivals, departures = popcount(turned(around) & child), popcount(around & child)
    empty = slot_count(work) - bridges_of(child)
    return int(logs()[safe_replies] + 350 * empty + 200 * arrivals + 100 * departures)


@compiled(int64, Work, int64, int64, inline=True)
def rough_order(work: Record, child: int, legal_replies: int) -> int:
    """A hopeful guess at `fine_order`, before the safe replies are counted."""
    around = exits(work.chart)[waiter_of(child)]
    surroundings = 140 * popcount(around) - 380 * popcount(around & child)
    empty = slot_count(work) - bridges_of(child)
    return int(logs()[legal_replies] * 7 // 8 + 380 * empty + surroundings - 1000)
