"""The moves that a computer player looks at, and the order in which it likes them.

All its luck is drawn from the seed, the ply and the position, in whole numbers. So a seed gives
the same move on any machine and any number of threads, however often the job is begun again.
"""

import math

from numba import types

from konigsberg.engine.kernel.chart import Work
from konigsberg.engine.kernel.children import find_safe_replies
from konigsberg.engine.kernel.history import visits
from konigsberg.engine.kernel.interface import BOTTOM
from konigsberg.engine.kernel.machine import (
    Pointer,
    Record,
    Words,
    compiled,
    constant,
    int64,
    top_bits,
    wrapping_product,
)
from konigsberg.engine.kernel.ordering import logs
from konigsberg.engine.kernel.position import capture_steps, child_at
from konigsberg.engine.kernel.shape import TEAMS
from konigsberg.engine.kernel.team_order import pawns_behind
from konigsberg.engine.kernel.verdicts import INDEX, INDEX_BITS, sort_ranking, steps_of

# What a draw of luck decides.
LIKING, NOTICING, CARE, MASTERY = range(4)
# The least of such draws, each added to a cost, falls on a move with odds of e ** (-cost / 1000).
_gumbel = constant("gumbel", (1000 * math.log(-math.log((n + 0.5) / 1024)) for n in range(1024)))
# How many captures in a thousand a beginner misses, by their steps. Longer ones count as the last.
_own_missed = constant("own_missed", (0, 100, 300, 500, 650))
_dangers_missed = constant("dangers_missed", (0, 100, 250, 400, 500))
_PAWN, _REPEATED, _DANGEROUS = 1 << 20, 1 << 24, 1 << 32


@compiled(int64, Work, int64, int64)
def _luck(work: Record, purpose: int, walk: int) -> int:
    """A number from 0 to 1023."""
    word = work.seed
    for part in (work.plies, work.position, work.iron, purpose, walk, purpose):
        word = wrapping_product(word ^ top_bits(word, 32) ^ part, 0x5851F42D4C957F2D) + 1
    return int(top_bits(word, 10))


@compiled(types.boolean, Work, int64, int64)
def happens(work: Record, purpose: int, in_a_thousand: int) -> bool:
    return _luck(work, purpose, -1) * 1000 < in_a_thousand * 1024


@compiled(types.boolean, Work, int64)
def notices_own_capture(work: Record, steps: int) -> bool:
    return not happens(work, NOTICING, _own_missed()[min(steps, 5) - 1] * work.oversight // 100)


@compiled(int64, Work, int64, inline=True)
def danger_of(work: Record, index: int) -> int:
    """The steps of the capture that a move allows, or 0. No search may start from such a move."""
    child = child_at(work.children, index)
    return 0 if child.facts else capture_steps(work, child)


@compiled(int64, Work, Words, int64, int64)
def rank_candidates(work: Record, ranking: Pointer, top: int, tries: int) -> int:
    """Rank the root's children, and return how many of them seem to be safe.

    The player looks at `tries` walks, likelier the shorter ones. Of those it prefers the ones that
    leave few safe replies. Last come those whose danger it noticed, the hardest to see first.
    """
    for index in range(BOTTOM, top):
        walk = child_at(work.children, index).walk
        order = _gumbel()[_luck(work, LIKING, walk)] + work.step_cost * steps_of(work, walk)
        ranking[index - BOTTOM] = order << INDEX_BITS | index
    sort_ranking(ranking, top - BOTTOM)
    count, seeming_safe = min(top - BOTTOM, tries), 0
    for rank in range(count):
        index = ranking[rank] & INDEX
        child, danger = child_at(work.children, index), danger_of(work, index)
        missed = _dangers_missed()[min(danger, 5) - 1] * work.oversight // 100 if danger else 1024
        if _luck(work, NOTICING, child.walk) >= missed:
            ranking[rank] += _DANGEROUS - danger * _REPEATED << INDEX_BITS
        else:
            order = work.greed * logs()[find_safe_replies(work, index) + 1] // 100
            order += _REPEATED * visits(work, child) * work.avoid_repetition
            if TEAMS and not happens(work, NOTICING, 3 * work.oversight):
                order += _PAWN * pawns_behind(work, child)
            ranking[rank] += order << INDEX_BITS
            seeming_safe += 1
    sort_ranking(ranking, count)
    return seeming_safe
