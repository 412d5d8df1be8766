"""Which move to try first: the least order. It changes the speed of a search, never its answer.

An order is about a thousand times the logarithm of a child's cost over its chance of being good.
The weights were fitted to solved positions, then tuned on the work of whole searches.
"""

import numpy as np

from konigsberg.engine.kernel.interface import MAX_MOVES, SLOTS
from konigsberg.engine.kernel.machine import compiled, constant, int64, popcount
from konigsberg.engine.kernel.position import bridges_of, exits_of, turned, waiter_of

_logs = constant("logs", (1000 * np.log(np.arange(MAX_MOVES).clip(1))).astype(np.int64))


@compiled(int64, int64, int64, inline=True)
def fine_order(child: int, safe_replies: int) -> int:
    """Leave few safe replies and few empty slots, and end where few bridges lead."""
    exits = exits_of()[waiter_of(child)]
    arrivals, departures = popcount(turned(exits) & child), popcount(exits & child)
    empty = SLOTS - bridges_of(child)
    return int(_logs()[safe_replies] + 350 * empty + 200 * arrivals + 100 * departures)


@compiled(int64, int64, int64, inline=True)
def rough_order(child: int, legal_replies: int) -> int:
    """A hopeful guess at `fine_order`, before the safe replies are counted."""
    exits = exits_of()[waiter_of(child)]
    surroundings = 140 * popcount(exits) - 380 * popcount(exits & child)
    empty = SLOTS - bridges_of(child)
    return int(_logs()[legal_replies] * 7 // 8 + 380 * empty + surroundings - 1000)
