"""Every walk of the empty board, tabled so that 256 of them can be judged at once.

The walks from one island (810 at most) fill up to four blocks of 256. A block is a list of rows,
and a row has one bit for each walk of the block that has some property:

    ALL, NONE
    USES + arrow                  it steps along this arrow
    SPARES + arrow                it does not
    ENDS + island                 it ends here
    STEP + 19 * step + slot       it crosses this slot at this step
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from konigsberg.engine.kernel import lanes
from konigsberg.engine.kernel.interface import ARROWS, ISLANDS, MAX_MOVES, SLOTS, walk_number
from konigsberg.engine.kernel.machine import constant
from konigsberg.game.board import NEIGHBOURS

MAX_STEPS = 9
BLOCKS = MAX_MOVES // lanes.WIDTH
ALL, NONE, USES = 0, 1, 2
SPARES = USES + len(ARROWS)
ENDS = SPARES + len(ARROWS)
STEP = ENDS + len(ISLANDS)
ROWS = STEP + MAX_STEPS * SLOTS
END_SHIFT = len(ARROWS)
STEP_BITS = 5


def _walks_after(walk: str) -> Iterator[str]:
    for island in NEIGHBOURS[walk[-1]]:
        if island not in walk:
            yield walk + island
            yield from _walks_after(walk + island)


_bits = np.zeros((len(ISLANDS), BLOCKS, ROWS, lanes.WIDTH), bool)
_arrows, _slots, _names = np.zeros((3, len(ISLANDS), MAX_MOVES), np.int64)
for _start, _island in enumerate(ISLANDS):
    for _index, _walk in enumerate(_walks_after(_island)):
        _steps = [ARROWS.index(a + b) for a, b in pairwise(_walk)]
        _end = ISLANDS.index(_walk[-1])
        _rows = [ALL, ENDS + _end]
        _rows += [(USES if a in _steps else SPARES) + a for a in range(len(ARROWS))]
        _rows += [STEP + SLOTS * step + a % SLOTS for step, a in enumerate(_steps)]
        _bits[_start, _index // lanes.WIDTH, _rows, _index % lanes.WIDTH] = True
        _arrows[_start, _index] = sum(1 << a for a in _steps) | _end << END_SHIFT
        _slots[_start, _index] = sum(a % SLOTS << STEP_BITS * n for n, a in enumerate(_steps))
        _names[_start, _index] = walk_number(_walk)

all_rows = constant("rows", np.packbits(_bits, -1, "little"), lanes.Lanes, lanes.LAYOUT)
# By `start * MAX_MOVES + index`: the arrows used with the end above them; the slots in order.
walk_arrows = constant("walk_arrows", _arrows)
walk_slots = constant("walk_slots", _slots)
walk_names = constant("walk_names", _names)
