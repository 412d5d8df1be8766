"""Two sides of one or two pawns. Only the `teams` shape calls this.

The mover and the waiter are the pawns that move next for each side. Their partners are in `side`
(see `interface`). A capture that leaves its victim's side in the game is a move like any other, so
elsewhere "capture" and "safe" speak only of those that end the game.
"""

from numba import types

from konigsberg.engine.kernel.chart import (
    ENDS,
    ENTERS,
    NONE,
    STEP_LIMIT,
    Work,
    exits,
    opposite,
    sizes,
    sources,
)
from konigsberg.engine.kernel.interface import (
    GONE,
    MOVER_SHIFT,
    PARTNER_SHIFT,
    TRIAL,
    WAITER_SHIFT,
    WAITERS_PARTNER_SHIFT,
)
from konigsberg.engine.kernel.lanes import WORDS, Bits, Lanes, Rows, no_bits, only_word, word_of
from konigsberg.engine.kernel.machine import Pointer, Record, compiled, int64, lowest_bit
from konigsberg.engine.kernel.position import (
    Child,
    bridges_of,
    can_spare,
    capture_allowed,
    capture_steps,
    child_at,
    exits_of,
    make_move,
    mover_of,
    partner_of,
    turned,
    waiter_of,
    waiters_partner_of,
)
from konigsberg.engine.kernel.shape import BLOCK_WALKS, MAX_MOVES, TEAMS


@compiled(types.boolean, Work, Child, int64, int64, int64, int64)
def _walks_on(work: Record, node: Record, island: int, seen: int, steps: int, built: int) -> bool:
    """Whether any legal move goes on from a walk that has come so far."""
    position, bridges = node.position, bridges_of(node.position)
    arrows = exits(work.chart)[island] & ~turned(position)
    while arrows:
        arrow, arrows = lowest_bit(arrows), arrows & arrows - 1
        target, builds = sources(work.chart)[opposite(arrow)], built | ~position >> arrow & 1
        prey = (target == waiter_of(position)) | (target == waiters_partner_of(node))
        vacant = not prey and target != partner_of(node)
        if seen >> target & 1:
            continue
        if vacant and (builds or bridges >= work.compulsory):
            return True
        if prey and not builds and capture_allowed(work, bridges):
            return True
        onward = (vacant or work.through) and steps + 1 < sizes(work.chart)[STEP_LIMIT]
        if onward and _walks_on(work, node, target, seen | 1 << target, steps + 1, builds):
            return True
    return False


@compiled(types.boolean, Work, Child, inline=True)
def _is_trapped(work: Record, node: Record) -> bool:
    position, mover = node.position, mover_of(node.position)
    held = exits_of(work, waiter_of(position)) | exits_of(work, waiters_partner_of(node))
    closed = turned(position | held | exits_of(work, partner_of(node)))
    if bridges_of(position) < work.compulsory:
        closed |= position
    # Not a plain 0, for which Numba would compile a second copy.
    return not exits_of(work, mover) & ~closed and not _walks_on(
        work, node, mover, 1 << mover, mover >> 4, mover >> 4
    )


@compiled(types.void, Child, inline=True)
def _hand_over(node: Record) -> None:
    """The mover leaves the board, and its partner moves instead."""
    gone = GONE + (node.side >> 1 & 1)
    node.position ^= (mover_of(node.position) ^ partner_of(node)) << MOVER_SHIFT
    node.side ^= (partner_of(node) ^ gone) << PARTNER_SHIFT


@compiled(types.void, Work, Child, int64, Child, inline=True)
def take_turn(work: Record, parent: Record, walk: int, child: Record) -> None:
    """`make_move`, with all that follows from it in teams."""
    partner, next_partner, place = partner_of(parent), waiters_partner_of(parent), parent.side + 1
    make_move(work, parent, walk, child)
    if not TEAMS:
        return
    end, place = waiter_of(child.position), place & 3
    if end == next_partner:
        next_partner = GONE + 1 - (place >> 1)
    waiter, partner = (partner, end) if partner < GONE else (end, partner)
    child.position ^= (end ^ waiter) << WAITER_SHIFT
    child.side = place | next_partner << PARTNER_SHIFT | partner << WAITERS_PARTNER_SHIFT
    if can_spare(work, next_partner) and (
        end == mover_of(child.position) or _is_trapped(work, child)
    ):
        _hand_over(child)


@compiled(Lanes, Work, Child, Rows, inline=True)
def passing_pawns(work: Record, node: Record, rows: Pointer) -> Bits:
    """The walks that go through a pawn where the rules forbid it."""
    passing = no_bits()
    if not work.through:
        for island in (waiter_of(node.position), waiters_partner_of(node), partner_of(node)):
            if island < GONE:
                passing |= rows[ENTERS + island] & ~rows[ENDS + island]
    return passing


@compiled(Lanes, Rows, int64, inline=True)
def ending_on(rows: Pointer, pawn: int) -> Bits:
    return rows[ENDS + pawn if pawn < GONE else NONE]


@compiled(Lanes, Child, Rows, inline=True)
def ending_on_prey(node: Record, rows: Pointer) -> Bits:
    return rows[ENDS + waiter_of(node.position)] | ending_on(rows, waiters_partner_of(node))


@compiled(Lanes, Work, Child, Rows, Rows, inline=True)
def may_remove_a_pawn(work: Record, node: Record, rows: Pointer, stands: Pointer) -> Bits:
    """The walks that capture, or leave the waiter with no plain step. Few do."""
    if not can_spare(work, waiters_partner_of(node)):
        return no_bits()
    arrows = exits_of(work, waiter_of(node.position))
    arrows &= ~turned(exits_of(work, waiters_partner_of(node)))
    free = no_bits()
    while arrows:
        arrow, arrows = lowest_bit(arrows), arrows & arrows - 1
        closed = stands[opposite(arrow)] | rows[ENDS + sources(work.chart)[opposite(arrow)]]
        free |= ~(closed | stands[arrow] if bridges_of(node.position) < work.compulsory else closed)
    return ~free | ending_on_prey(node, rows)


@compiled(types.void, Work, Child, Rows, inline=True)
def block_at_partner(work: Record, node: Record, stands: Pointer) -> None:
    """Where no walk passes a pawn, the waiter's hunt stops at its own partner."""
    arrows = 0 if work.through else exits_of(work, waiters_partner_of(node))
    while arrows:
        stands[lowest_bit(arrows)] = no_bits()
        arrows &= arrows - 1


@compiled(Lanes, Work, Child, int64, Lanes)
def exposed_singly(work: Record, node: Record, block: int, some: Bits) -> Bits:
    """Those of a block's walks that allow a capture, tried one by one."""
    trial, exposed = child_at(work.children, TRIAL), no_bits()
    first = mover_of(node.position) * MAX_MOVES + block * BLOCK_WALKS
    for place in range(WORDS):
        word = word_of(some, place)
        while word:
            take_turn(work, node, first + 64 * place + lowest_bit(word), trial)
            if capture_steps(work, trial):
                exposed |= only_word(place, word & -word)
            word &= word - 1
    return exposed
