"""Writes out a strategy, choosing each answer for how few lines it is likely to add.

Every choice follows from exact answers alone, so the same proof comes out on any machine. Only safe
replies need an answer, since a capture takes no line. All that is settled is kept in the marks, so
the job may be stopped and begun again.
"""

from numba import float64, types

from konigsberg.engine.kernel.chart import Work, slot_count, walk_names
from konigsberg.engine.kernel.children import find_safe_replies, must_stop, push_children
from konigsberg.engine.kernel.choice import choose
from konigsberg.engine.kernel.interface import BOTTOM, NO_WALK, ROOT, STOPPED, WIN
from konigsberg.engine.kernel.machine import Pointer, Record, Words, compiled, int64, real_constant
from konigsberg.engine.kernel.marks import Mark, find_mark, head_of, make_mark, mark_at
from konigsberg.engine.kernel.position import bridges_of, child_at
from konigsberg.engine.kernel.root import set_root
from konigsberg.engine.kernel.shape import MAX_MOVES, SLOTS
from konigsberg.engine.kernel.smallest import smallest
from konigsberg.engine.kernel.teams import take_turn
from konigsberg.engine.kernel.verdicts import keeps, new_ranking

# Wins of up to so many lines are sized exactly, and the very smallest are taken at once.
_SMALL_WIN, _TINY_WIN = 10, 3
_RIVALS = 8
_MOST_MARKS_A_LINE = (_RIVALS + 2) * MAX_MOVES + 2
# How a move's safe replies, bridges and empty slots bear on the lines that follow it.
_by_replies = real_constant("by_replies", (n**1.2 for n in range(MAX_MOVES + 1)))
_by_bridges = real_constant("by_bridges", (1.42**n for n in range(SLOTS + 1)))
_by_slots = real_constant("by_slots", (1.28**n for n in range(SLOTS + 1)))


@compiled(float64, Work, int64, inline=True)
def _breadth(work: Record, index: int) -> float:
    child = child_at(work.children, index)
    return float(child.replies / _by_bridges()[bridges_of(child.position)])


@compiled(int64, Work, Words, int64, int64, int64)
def _add_in_order(
    work: Record, ranking: Pointer, count: int, index: int, least_bridges: int
) -> int:
    """Rank a child that has so many bridges, narrowest first, and return how many are ranked."""
    if bridges_of(child_at(work.children, index).position) < least_bridges:
        return count
    find_safe_replies(work, index)
    place = count
    while place and _breadth(work, ranking[place - 1]) > _breadth(work, index):
        ranking[place] = ranking[place - 1]
        place -= 1
    ranking[place] = index
    return count + 1


@compiled(int64, Work, Words, int64, int64, int64)
def _rank_moves(work: Record, ranking: Pointer, bottom: int, top: int, least_bridges: int) -> int:
    count = 0
    for index in range(bottom, top):
        count = _add_in_order(work, ranking, count, index, least_bridges)
    return count


@compiled(Mark, Work, int64, inline=True)
def _mark_of(work: Record, index: int) -> Record:
    return mark_at(work, find_mark(work, child_at(work.children, index)))


@compiled(int64, Work, Words, int64, int64)
def _rank_new_replies(work: Record, ranking: Pointer, bottom: int, top: int) -> int:
    count = 0
    for index in range(bottom, top):
        if not _mark_of(work, index).needed:
            count = _add_in_order(work, ranking, count, index, 0)
    return count


@compiled(Mark, Work, int64, int64)
def _small_win(work: Record, node: int, top: int) -> Record:
    """The node's mark, with the lines and the walk of its smallest win."""
    mark = mark_at(work, make_mark(work, child_at(work.children, node)))
    if not mark.lines:
        lines = smallest(work, node, _SMALL_WIN, top)
        work.halted |= lines == STOPPED
        mark.lines, mark.walk = max(lines, 0), child_at(work.children, node).walk
    return mark


@compiled(float64, Work, int64, int64)
def _likely_lines(work: Record, node: int, bottom: int) -> float:
    mark = _small_win(work, node, bottom)
    if mark.lines <= 2:
        return float(mark.lines)
    top = push_children(work, node, bottom)
    for index in range(bottom, top):
        if _mark_of(work, index).played:
            return 1
    if mark.lines <= _SMALL_WIN:
        return float(mark.lines)
    ranking = new_ranking()
    for rank in range(0 if mark.guess else _rank_moves(work, ranking, bottom, top, 0)):
        if keeps(work, ranking[rank], work.claim, top) and not work.halted:
            move = child_at(work.children, ranking[rank])
            empty = slot_count(work) - bridges_of(move.position)
            mark.guess = 1 + 3 * _by_replies()[move.replies] * _by_slots()[empty]
            break
    return float(mark.guess)


@compiled(int64, Work, Words, int64, int64)
def _shortest(work: Record, rivals: Pointer, count: int, bottom: int) -> int:
    best, least, replies = rivals[0], 1e300, new_ranking()
    for rival in range(count if count > 1 else 0):
        top, lines = push_children(work, rivals[rival], bottom), 0.0
        for rank in range(_rank_new_replies(work, replies, bottom, top)):
            if lines < least:
                lines += _likely_lines(work, replies[rank], top)
        if lines < least:
            best, least = rivals[rival], lines
    return int(best)


@compiled(int64, Work)
def _answer(work: Record) -> int:
    """The walk to play at the root."""
    top, ranking, count = push_children(work, ROOT, BOTTOM), new_ranking(), 0
    # 1. A win must not cycle, and cannot if the move builds or shortens a small win.
    least_bridges = work.root_bridges + (work.claim == WIN)
    # 2. Take a move that adds nothing, or next to nothing.
    for index in range(BOTTOM, top):
        if _mark_of(work, index).played:
            count = _add_in_order(work, ranking, count, index, least_bridges)
    if count:
        return int(child_at(work.children, ranking[0]).walk)
    small = _small_win(work, ROOT, top)
    if small.lines <= _TINY_WIN:
        return int(small.walk)
    # 3. Else compare the likeliest few.
    widest = MAX_MOVES
    for rank in range(_rank_moves(work, ranking, BOTTOM, top, least_bridges)):
        index = ranking[rank]
        replies = child_at(work.children, index).replies
        if count < _RIVALS and replies <= widest and keeps(work, index, work.claim, top):
            ranking[count], widest = index, widest if count else 3 * replies + 2
            count += 1
    for index in range(BOTTOM, top if small.lines <= _SMALL_WIN else BOTTOM):
        if child_at(work.children, index).walk == small.walk:
            find_safe_replies(work, index)
            ranking[count] = index
            count += 1
    if count:
        return int(child_at(work.children, _shortest(work, ranking, count, top)).walk)
    if not work.halted:
        choose(work)
    return int(child_at(work.children, ROOT).walk)


@compiled(types.void, Work, int64, inline=True)
def _need(work: Record, node: int) -> None:
    index, head = make_mark(work, child_at(work.children, node)), head_of(work)
    mark = mark_at(work, index)
    if not mark.needed:
        mark.needed, mark.below = 1, head.waiting
        head.waiting = index


@compiled(types.void, Work, int64)
def _need_replies(work: Record, node: int) -> None:
    """Put the new replies on the pile that waits for lines, with the broadest on top."""
    mark_at(work, make_mark(work, child_at(work.children, node))).played = 1
    find_safe_replies(work, node)
    ranking, bottom = new_ranking(), BOTTOM + 1
    count = _rank_new_replies(work, ranking, bottom, push_children(work, node, bottom))
    for rank in range(count):
        index, repeated = make_mark(work, child_at(work.children, ranking[rank])), False
        for later in range(rank + 1, count):  # Two strolls over iron may come to the same.
            if _breadth(work, ranking[later]) > _breadth(work, ranking[rank]):
                break
            repeated |= find_mark(work, child_at(work.children, ranking[later])) == index
        if not repeated:
            _need(work, ranking[rank])


@compiled(int64, Work)
def prove(work: Record) -> int:
    """Add lines until there are `most_lines`, or none is wanting, or the marks need more room."""
    head, after = head_of(work), child_at(work.children, BOTTOM)
    if head.count == 0 and work.opponent_first:
        _need_replies(work, ROOT)
    elif head.count == 0:
        _need(work, ROOT)
    while head.waiting and head.lines < work.most_lines:
        if head.count + _MOST_MARKS_A_LINE >= work.max_marks:
            break
        mark = mark_at(work, head.waiting)
        work.position, work.iron, work.side = mark.position, mark.iron, mark.side
        set_root(work, NO_WALK)
        walk = _answer(work)
        if work.halted or must_stop(work, BOTTOM):
            return STOPPED
        head.waiting, head.lines = mark.below, head.lines + 1
        mark.name, mark.needed = walk_names(work.chart)[walk], head.lines
        take_turn(work, child_at(work.children, ROOT), walk, after)
        _need_replies(work, BOTTOM)
    return int(head.lines)
