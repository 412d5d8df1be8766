"""Which move to try first."""

import numpy as np

from konigsberg.engine.kernel.interface import MAX_MOVES
from konigsberg.engine.kernel.machine import Record, compiled, constant, int64
from konigsberg.engine.kernel.moves import count_safe
from konigsberg.engine.kernel.position import Work, bridges_of

NO_SAFE_REPLY = -(1 << 30)
_logarithms = constant("logarithms", (1000 * np.log(np.arange(MAX_MOVES).clip(1))).astype(np.int64))


@compiled(int64, Work, int64, int64)
def order_of(work: Record, position: int, question: int) -> int:
    replies = count_safe(work, position)
    if replies == 0:
        return NO_SAFE_REPLY
    order: int = _logarithms()[replies] - 350 * bridges_of(position)
    return order
