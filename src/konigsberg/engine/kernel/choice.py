"""The computer's choice of a move, at every level. `players/ladder.json` has the levels' styles.

A choice follows from the game, the seed and exact answers alone, never from what happens to be in
the table or from the clock.
"""

from konigsberg.engine.kernel.candidates import (
    CARE,
    MASTERY,
    danger_of,
    happens,
    notices_own_capture,
    rank_candidates,
)
from konigsberg.engine.kernel.chart import STEP_LIMIT, Work, sizes, slot_count
from konigsberg.engine.kernel.children import (
    count_replies,
    find_safe_replies,
    list_replies,
    push_children,
)
from konigsberg.engine.kernel.cycles import close_layout
from konigsberg.engine.kernel.history import visits
from konigsberg.engine.kernel.interface import BOTTOM, DRAW, LOSS, ROOT, UNSOLVED, WIN
from konigsberg.engine.kernel.machine import Pointer, Record, Words, compiled, int64
from konigsberg.engine.kernel.position import (
    bridges_of,
    can_spare,
    capture_steps,
    child_at,
    partner_of,
    waiters_partner_of,
)
from konigsberg.engine.kernel.progress import forces_progress
from konigsberg.engine.kernel.shape import MAX_MOVES, TEAMS
from konigsberg.engine.kernel.verdicts import (
    INDEX,
    ends_within,
    keeps,
    new_ranking,
    shortest_capture,
    value_of,
)

# With more empty slots than this, solving may take minutes. Players then look only a little way
# ahead, and at no more moves than the standard board has.
_SOLVABLE_SLOTS, _OPENING_SIGHT, _OPENING_TRIES = 20, 3, 1000
# Each pawn that a side can spare costs about as much as so many empty slots.
_SLOTS_A_PAWN = 6
# So, in teams, does each step by which a limit is under four: short walks make long games.
_SLOTS_A_STEP, _SHORT_WALK = 3, 4
# Before teams can be solved, so many moves are solved singly, of those that leave few slots empty.
# The slots are for a win and for a draw, which is cheaper to look for.
_LONG_WALKS, _SLOTS_WITH_THREE, _SLOTS_WITH_FOUR = 40, (11, 11), (8, 10)
# The replies to a move are cheap to solve when it leaves no more empty slots than this.
_PROBLEM_SLOTS = 8
_NO_HORIZON = 999


@compiled(int64, int64, inline=True)
def _horizon(empty: int) -> int:
    """How far true distances are cheap. It never shrinks in a game, so progress is never undone."""
    return 3 if empty > 13 else 5 if empty > 9 else 7 if empty > 6 else _NO_HORIZON


@compiled(int64, Work, Words, int64, int64, int64)
def _quickest_win(work: Record, ranking: Pointer, count: int, horizon: int, top: int) -> int:
    for plies in range(0, horizon, 2):
        for rank in range(0 if work.halted else count):
            index = ranking[rank] & INDEX
            if not danger_of(work, index) and ends_within(work, index, plies, top):
                return int(index)
    return 0


@compiled(int64, Work, Words, int64, int64, int64)
def _longest_defence(work: Record, ranking: Pointer, count: int, horizon: int, top: int) -> int:
    """The first move that does not seem to lose within the horizon, or else the slowest loss."""
    best = rank = 0
    for plies in range(1, horizon + 1, 2):
        while rank < count:
            index = ranking[rank] & INDEX
            if danger_of(work, index) or not ends_within(work, index, plies, top):
                break
            rank += 1
        if rank == count or work.halted:
            break
        best = rank
    return int(ranking[best] & INDEX)


@compiled(int64, Work, Words, int64, int64)
def _quickest_progress(work: Record, ranking: Pointer, count: int, top: int) -> int:
    mark, found, turns = work.open_count, 0, 0
    while not found and not work.halted:
        for rank in range(count):
            if forces_progress(work, ranking[rank] & INDEX, turns, top):
                found = ranking[rank] & INDEX
                break
        turns += 1
    close_layout(work, mark, False)
    return found


@compiled(int64, Work, int64, int64, int64)
def _share_that_holds(work: Record, node: int, limit: int, bottom: int) -> int:
    """The thousandths of the safe replies that keep a draw, counted only as far as the limit."""
    top, holding = push_children(work, node, bottom), 0
    for reply in range(bottom, top):
        if holding < limit * (top - bottom):
            find_safe_replies(work, reply)
            holding += 1000 * keeps(work, reply, DRAW, top)
    return holding // max(1, top - bottom)


@compiled(int64, Work, Words, int64, int64)
def _hardest_draw(work: Record, ranking: Pointer, count: int, top: int) -> int:
    """Of the first few moves that do not lose, the one that is likeliest to be answered wrongly."""
    best, least, rivals = 0, 1001, 0
    for rank in range(count):
        index = ranking[rank] & INDEX
        child = child_at(work.children, index)
        cheap = slot_count(work) - bridges_of(child.position) <= _PROBLEM_SLOTS
        if best and not cheap:
            continue
        if best and work.avoid_repetition and visits(work, child):
            break
        if keeps(work, index, DRAW, top):
            if work.rivals <= 1 or not cheap or child.facts:
                return int(index)
            share, rivals = _share_that_holds(work, index, least, top), rivals + 1
            best, least = (index, share) if share < least else (best, least)
            if rivals == work.rivals:
                break
    return best


@compiled(int64, Work, int64, Words, int64, int64, int64)
def _long_walk_worth(
    work: Record, value: int, ranking: Pointer, count: int, most_empty: int, top: int
) -> int:
    tried = 0
    for rank in range(count):
        index = ranking[rank] & INDEX
        empty = slot_count(work) - bridges_of(child_at(work.children, index).position)
        if empty <= most_empty and tried < _LONG_WALKS:
            tried += 1
            if keeps(work, index, value, top):
                return int(index)
    return 0


@compiled(int64, Work)
def choose(work: Record) -> int:
    """Set the root's `walk` to the move, and return the position's value if it was solved.

    With `care` over a thousand in a thousand, it solves however long that takes.
    """
    root, ranking = child_at(work.children, ROOT), new_ranking()
    empty = slot_count(work) - work.root_bridges
    tries, attack, defence = work.tries or MAX_MOVES, work.attack, work.defence
    spare = can_spare(work, partner_of(root)) + can_spare(work, waiters_partner_of(root))
    room = MAX_MOVES if work.care > 1000 else _SOLVABLE_SLOTS - _SLOTS_A_PAWN * spare
    slowness = _SLOTS_A_STEP * max(0, _SHORT_WALK - sizes(work.chart)[STEP_LIMIT]) * (spare > 0)
    work.nodes += 1

    # 1. Capture, if the player sees it or has no other move.
    capture = capture_steps(work, root)
    list_replies(work, ROOT)
    if capture and (notices_own_capture(work, capture) or root.legal == 0):
        root.walk = shortest_capture(work)
        return WIN
    top = push_children(work, ROOT, BOTTOM)
    if empty > room:
        tries = min(tries, _OPENING_TRIES)
        attack, defence = min(attack, _OPENING_SIGHT), min(defence, _OPENING_SIGHT)
    count = rank_candidates(work, ranking, top, tries)

    # 2. The top levels, which overlook nothing, solve the position on some or all of their moves.
    value, chosen = UNSOLVED, 0
    if empty + slowness <= room and happens(work, CARE, work.care):
        count_replies(work, ROOT)
        value = value_of(work, ROOT, top)
        if value == LOSS:
            chosen = _longest_defence(work, ranking, count, _horizon(empty), top)
        elif value == WIN and happens(work, MASTERY, work.mastery):
            chosen = _quickest_win(work, ranking, count, _horizon(empty), top)
            chosen = chosen or _quickest_progress(work, ranking, count, top)
        elif value == WIN:
            value, chosen = UNSOLVED, _quickest_win(work, ranking, count, attack, top)
        chosen = chosen or _hardest_draw(work, ranking, count, top)
    elif TEAMS and happens(work, CARE, work.care):
        to_win, to_draw = _SLOTS_WITH_FOUR if spare == 2 else _SLOTS_WITH_THREE
        chosen = _long_walk_worth(work, WIN, ranking, count, to_win - slowness, top)
        value = WIN if chosen else UNSOLVED
        chosen = chosen or _long_walk_worth(work, DRAW, ranking, count, to_draw - slowness, top)

    # 3. Otherwise look as far ahead as the level does.
    chosen = chosen or _quickest_win(work, ranking, count, attack, top)
    chosen = chosen or _longest_defence(work, ranking, count, defence, top)
    root.walk = child_at(work.children, chosen).walk
    return value
