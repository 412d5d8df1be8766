"""Walks that have lately won outright, tried before a node's moves are listed.

Four nodes in ten have a move that leaves no safe reply. Where the pawns stand alike, and so do the
bridges round the waiter, it is often the same walk. A killer is only a guess until it is checked.
"""

from numba import types

from konigsberg.engine.kernel.chart import Work, exits
from konigsberg.engine.kernel.children import count_replies, has_walk, list_replies
from konigsberg.engine.kernel.history import history_matters
from konigsberg.engine.kernel.interface import FACT_BYTES, KILLER_BYTES, WAITER_SHIFT
from konigsberg.engine.kernel.machine import (
    Pointer,
    Record,
    Words,
    compiled,
    int64,
    lowest_bit,
    popcount,
    scrambled,
    top_bits,
    words_at,
)
from konigsberg.engine.kernel.position import child_at, mover_of, turned, waiter_of
from konigsberg.engine.kernel.shape import MAX_MOVES, must_fit
from konigsberg.engine.kernel.teams import take_turn

# A word has so many walks, the latest lowest, each as its index among its island's.
_KEPT, _WALK_BITS = 4, 13
_WALK = (1 << _WALK_BITS) - 1
# A try pays only where there are several moves to list, and where it leaves few legal replies.
_FEW_MOVES, _MOVES_A_TRY, _MOST_REPLIES = 2, 6, 24
_INDEX_BITS = (KILLER_BYTES // 8 - 1).bit_length()
must_fit("a walk's index", MAX_MOVES - 1, _WALK_BITS)


@compiled(Words, Work, int64, inline=True)
def _killers_for(work: Record, position: int) -> Pointer:
    around = exits(work.chart)[waiter_of(position)]
    scene = position & (around | turned(around) | -1 << WAITER_SHIFT)
    return words_at(work.recent + FACT_BYTES + 8 * top_bits(scrambled(scene), _INDEX_BITS))


@compiled(types.void, Work, int64, int64, inline=True)
def note_killer(work: Record, position: int, walk: int) -> None:
    killers, index = _killers_for(work, position), walk - mover_of(position) * MAX_MOVES
    killers[0] = killers[0] << _WALK_BITS | index


@compiled(types.boolean, Work, int64, int64, inline=True)
def killer_wins(work: Record, node: int, bottom: int) -> bool:
    """Try the killers that are safe moves here, latest first."""
    this, trial = child_at(work.children, node), child_at(work.children, bottom)
    if this.replies <= _FEW_MOVES or history_matters(work, this):
        return False
    killers, safe = _killers_for(work, this.position), 0
    for age in range(_KEPT):
        safe |= has_walk(work, node, killers[0] >> _WALK_BITS * age & _WALK) << age
    for _ in range(min(popcount(safe), 1 + this.replies // _MOVES_A_TRY)):
        shift, safe = _WALK_BITS * lowest_bit(safe), safe & safe - 1
        index = killers[0] >> shift & _WALK
        take_turn(work, this, mover_of(this.position) * MAX_MOVES + index, trial)
        list_replies(work, bottom)
        if trial.legal <= _MOST_REPLIES and count_replies(work, bottom) == 0:
            change = index ^ killers[0] & _WALK  # It trades places with the latest.
            killers[0] ^= change | change << shift
            return True
    return False
