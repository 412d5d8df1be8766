"""A node's safe moves, kept on a stack, and the order in which a search takes them."""

from ctypes import sizeof

from numba import types

from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.chart import Work, slot_count
from konigsberg.engine.kernel.history import apply_history, history_matters, visits
from konigsberg.engine.kernel.interface import BUSY_SLOTS, TRIAL
from konigsberg.engine.kernel.lanes import WORDS, Rows, least_half, rows_at, words_in_use
from konigsberg.engine.kernel.machine import (
    Pointer,
    Record,
    Words,
    compiled,
    halves_at,
    int64,
    lowest_bit,
    prefetch,
    scratch,
    shared_load,
    shared_store,
    words_at,
)
from konigsberg.engine.kernel.moves import count_walks, legal_walks, live
from konigsberg.engine.kernel.ordering import fine_order, rough_order
from konigsberg.engine.kernel.position import Child, bridges_of, capture_steps, child_at, mover_of
from konigsberg.engine.kernel.recent import needs_key
from konigsberg.engine.kernel.safety import drop_unsafe
from konigsberg.engine.kernel.shape import MAX_MOVES, SHAPE, TEAMS, must_fit
from konigsberg.engine.kernel.table import bucket_of, find_key, spread
from konigsberg.engine.kernel.team_order import HOPE, team_order
from konigsberg.engine.kernel.teams import take_turn

_CHILD_BYTES, _WALKS_OFFSET = SHAPE.child_bytes, sizeof(interface.Child)

# The order of a child that needs no more attention, and of one put off until the end.
DONE, _LATER = 1 << 17, 1 << 16
_PLACE_BITS = 13
must_fit("a child's place among its siblings", MAX_MOVES - 1, _PLACE_BITS)
_UNCOUNTED = -1
# With fewer empty slots than this a search is too short to be worth sharing out.
_SHARED_SLOTS = 3
# No step of a job stacks more than a position's moves and the replies to one of them.
_HEADROOM = 2 * MAX_MOVES
_AT_A_TIME = 16 // WORDS
_spare_words = scratch(16)


@compiled(types.boolean, Work, int64, inline=True)
def must_stop(work: Record, top: int) -> bool:
    if top > work.max_children - _HEADROOM or work.depth > work.max_depth:
        work.overflow = 1
    return bool(work.stop or work.overflow or work.nodes >= work.node_limit)


@compiled(Rows, Work, int64, inline=True)
def walks_of(work: Record, index: int) -> Pointer:
    """A child's own moves: the legal ones once it is listed, and the safe ones once counted."""
    return rows_at(work.children + index * _CHILD_BYTES + _WALKS_OFFSET)


@compiled(Words, Work, int64, inline=True)
def _walk_words(work: Record, index: int) -> Pointer:
    return words_at(work.children + index * _CHILD_BYTES + _WALKS_OFFSET)


@compiled(types.boolean, Work, int64, int64, inline=True)
def has_walk(work: Record, index: int, walk: int) -> bool:
    """`walk` is an index among its island's."""
    block = live(child_at(work.children, index).blocks) >> (walk >> 6) // WORDS
    return bool(_walk_words(work, index)[walk >> 6] >> (walk & 63) & block & 1)


@compiled(types.void, Work, int64, inline=True)
def list_replies(work: Record, index: int) -> None:
    child = child_at(work.children, index)
    child.blocks = legal_walks(work, child, walks_of(work, index))
    child.legal, child.replies = count_walks(walks_of(work, index), child.blocks), _UNCOUNTED


@compiled(types.void, Work, int64)
def _drop_unsafe_with_history(work: Record, index: int) -> None:
    """A move that draws by repetition is safe, whatever it leaves."""
    child, words = child_at(work.children, index), _walk_words(work, index)
    trial = child_at(work.children, TRIAL)
    for place in range(MAX_MOVES // 64):
        word = words[place] if live(child.blocks) >> place // WORDS & 1 else 0
        while word:
            walk = mover_of(child.position) * MAX_MOVES + 64 * place + lowest_bit(word)
            take_turn(work, child, walk, trial)
            if capture_steps(work, trial) and visits(work, trial) < 2:
                words[place] ^= word & -word
            word &= word - 1


@compiled(int64, Work, int64, inline=True)
def count_replies(work: Record, index: int) -> int:
    child = child_at(work.children, index)
    if child.replies == _UNCOUNTED:
        if history_matters(work, child):
            _drop_unsafe_with_history(work, index)
        else:
            drop_unsafe(work, child, walks_of(work, index))
        child.replies = count_walks(walks_of(work, index), child.blocks)
    return int(child.replies)


@compiled(int64, Work, int64)
def find_safe_replies(work: Record, index: int) -> int:
    list_replies(work, index)
    return count_replies(work, index)


@compiled(int64, Work, int64, int64)
def push_children(work: Record, index: int, bottom: int) -> int:
    """Stack the position after each of this node's walks, and return the new top."""
    parent, words, top = child_at(work.children, index), _walk_words(work, index), bottom
    todo, rows, rest = live(parent.blocks), walks_of(work, index), _spare_words()
    while todo:
        # Several blocks at a time, so that one mask finds the words that have any walk.
        first, occupied = lowest_bit(todo), 0
        for block in range(_AT_A_TIME):
            used = words_in_use(rows[first + block]) * (todo >> first + block & 1)
            occupied |= used << block * WORDS
        for place in range(_AT_A_TIME * WORDS):
            rest[place] = words[first * WORDS + place]
        todo &= -1 << first + _AT_A_TIME
        first_walk = mover_of(parent.position) * MAX_MOVES + first * WORDS * 64
        while occupied:
            place, child = lowest_bit(occupied), child_at(work.children, top)
            word = rest[place]
            rest[place] = word & word - 1
            occupied ^= (word & word - 1 == 0) << place
            take_turn(work, parent, first_walk + 64 * place + lowest_bit(word), child)
            child.key = 0
            if needs_key(work, child):
                find_key(work, child)
                prefetch(bucket_of(work, child.key, child.rest))
            top += 1
    if history_matters(work, parent):
        for each in range(bottom, top):
            if history_matters(work, child_at(work.children, each)):
                apply_history(work, child_at(work.children, each))
    return top


@compiled(types.void, Work, int64, int64, int64, inline=True)
def set_order(work: Record, index: int, bottom: int, order: int) -> None:
    """Orders lie side by side, each above its child's place, so that the least is soon found."""
    halves_at(work.orders)[index] = order << _PLACE_BITS | index - bottom


@compiled(int64, Work, int64, int64)
def rate_roughly(work: Record, bottom: int, top: int) -> int:
    """Give each child a hopeful order. If one traps the opponent, stop and return it, else 0."""
    for index in range(bottom, top):
        child = child_at(work.children, index)
        if halves_at(work.orders)[index] >> _PLACE_BITS != DONE:
            list_replies(work, index)
            if child.legal == 0:
                return index
            order = rough_order(work, child.position, child.legal)
            if TEAMS:
                order += team_order(work, child, child.legal) - HOPE
            set_order(work, index, bottom, order)
    return 0


@compiled(int64, Work, Child, inline=True)
def _busy_slot(work: Record, child: Record) -> int:
    """Where threads say that they are searching this child, or 0 if they do not."""
    if (
        work.cooperating
        and child.key
        and slot_count(work) - bridges_of(child.position) >= _SHARED_SLOTS
    ):
        return int(work.busy + 8 * (spread(child.key, child.rest) >> 40 & BUSY_SLOTS - 1))
    return 0


@compiled(int64, Work, int64, int64, types.boolean)
def take_next(work: Record, bottom: int, top: int, first: bool) -> int:
    """The child to search next, with its replies counted, or 0 when none is left.

    Counting is costly, so a child is counted, and rated finely, only when it comes to the front.
    Threads that cooperate all take a node's first child, since it mostly settles the node. After
    that, each leaves for last the children that another is searching.
    """
    while True:
        word = least_half(work.orders + 4 * bottom, top - bottom)
        best, least = bottom + (word & (1 << _PLACE_BITS) - 1), word >> _PLACE_BITS
        if least >= DONE:
            return 0
        child = child_at(work.children, best)
        if child.replies == _UNCOUNTED and count_replies(work, best):
            order = fine_order(work, child.position, child.replies)
            if TEAMS:
                order += team_order(work, child, child.replies)
            set_order(work, best, bottom, order)
            continue
        busy = _busy_slot(work, child)
        if busy:
            if shared_load(busy) == child.key and not first and least < _LATER // 2:
                set_order(work, best, bottom, least + _LATER)
                continue
            shared_store(busy, child.key)
        set_order(work, best, bottom, DONE)
        return best


@compiled(types.void, Work, Child, inline=True)
def release(work: Record, child: Record) -> None:
    busy = _busy_slot(work, child)
    if busy:
        shared_store(busy, 0)
