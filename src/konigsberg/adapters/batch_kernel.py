"""The compiled half of `batch`. It is one file, since Numba's cache watches only one.

A game is a row of numbers, and a set of islands is a number with a bit for each. A step changes its
bridge at once: a walk never comes back, so it cannot tell that from turning the wood at the end.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

Numbers = NDArray[np.int64]

# A game's row: its walk, its position, then three sets of neighbours for each island.
END, VISITED, STEPS, BUILT, LEGAL = range(5)
MOVER, WAITER, MUST_BUILD, BRIDGES, WOOD_LEFT, MOVES, TURNED = range(5, 12)
OPEN, BRIDGED, WOODEN = range(12, 15)
SETS_AN_ISLAND = 3

# What an action led to.
GOES_ON, WON, DRAWN, OUT_OF_MOVES = range(4)
MAYBE_DEAD = 4  # A flag, on GOES_ON or OUT_OF_MOVES.

_TRIAL_LINES, _TRIAL_ACTIONS = 8, 96


class Settings(NamedTuple):
    islands: int
    slots: int
    steps: int
    through: int
    early_capture: int
    compulsory_bridges: int
    repetitions: int
    max_moves: int


def _compiled(function: Callable[..., Any]) -> Any:
    # Nothing here allocates, and counting references would take most of the time.
    options = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
    try:
        return njit(cache=True, **options)(function)
    except RuntimeError:  # There is no folder to write in, so each run compiles.
        return njit(**options)(function)


@_compiled
def _may_stop(game: Numbers, island: int, built: int, rules: Settings) -> bool:
    if island == game[WAITER]:
        return bool(not built and (rules.early_capture or not game[MUST_BUILD]))
    return bool(built or not game[MUST_BUILD])


@_compiled
def _exits(game: Numbers, island: int, steps: int, rules: Settings) -> int:
    if steps == rules.steps or (island == game[WAITER] and not rules.through):
        return 0
    return int(game[OPEN + SETS_AN_ISLAND * island])


@_compiled
def _leads_to_a_move(game: Numbers, first: int, rules: Settings, stack: Numbers) -> bool:
    """Whether some legal move goes on with a step to `first`. A search in depth."""
    island, visited, built, targets = game[END], game[VISITED], game[BUILT], 1 << first
    depth = 0
    while targets or depth:
        if targets:
            target = trailing_zeros(targets)
            stack[depth, 0], stack[depth, 1] = island, visited
            stack[depth, 2], stack[depth, 3] = built, targets & (targets - 1)
            built |= ~game[BRIDGED + SETS_AN_ISLAND * island] >> target & 1
            if _may_stop(game, target, built, rules):
                return True
            island, visited, depth = target, visited | 1 << target, depth + 1
            targets = _exits(game, island, game[STEPS] + depth, rules) & ~visited
        else:
            depth -= 1
            island, visited = stack[depth, 0], stack[depth, 1]
            built, targets = stack[depth, 2], stack[depth, 3]
    return False


@_compiled
def _legal_actions(game: Numbers, rules: Settings, stack: Numbers) -> int:
    legal = _exits(game, game[END], game[STEPS], rules) & ~game[VISITED]
    doubtful = 1 << game[WAITER]
    if game[MUST_BUILD] and not game[BUILT]:
        doubtful |= game[BRIDGED + SETS_AN_ISLAND * game[END]]
    doubtful &= legal
    while doubtful:
        target = trailing_zeros(doubtful)
        doubtful &= doubtful - 1
        if not _leads_to_a_move(game, target, rules, stack):
            legal ^= 1 << target
    if game[STEPS] and _may_stop(game, game[END], game[BUILT], rules):
        legal |= 1 << rules.islands
    return int(legal)


@_compiled
def _building_actions(game: Numbers, rules: Settings) -> int:
    """Actions that are legal at a glance: the steps that build, or else the end of such a walk."""
    end = game[END]
    closed = game[VISITED] | game[BRIDGED + SETS_AN_ISLAND * end] | 1 << game[WAITER]
    steps = _exits(game, end, game[STEPS], rules) & ~closed
    return int(steps or (game[BUILT] & (end != game[WAITER])) << rules.islands)


@_compiled
def _act(game: Numbers, action: int, rules: Settings) -> None:
    end = game[END]
    if action == rules.islands:
        game[MOVER], game[WAITER] = game[WAITER], end
        game[END], game[VISITED], game[STEPS], game[BUILT] = game[MOVER], 1 << game[MOVER], 0, 0
        game[MUST_BUILD] = game[BRIDGES] < rules.compulsory_bridges
        game[MOVES] += 1
    else:
        here, there = SETS_AN_ISLAND * end, SETS_AN_ISLAND * action
        builds = ~game[BRIDGED + here] >> action & 1
        new_wood = builds & (game[WOOD_LEFT] > 0)
        wooden = (game[WOODEN + here] >> action & 1) | new_wood
        for kind in (OPEN, BRIDGED, WOODEN):
            game[kind + here] &= ~(wooden << action)
            game[kind + there] |= wooden << end
        game[BRIDGED + here] |= (wooden ^ 1) << action
        game[OPEN + there] &= ~((wooden ^ 1) << end)
        game[WOOD_LEFT] -= new_wood
        game[BRIDGES] += builds
        game[BUILT] |= builds
        game[END], game[VISITED], game[STEPS] = action, game[VISITED] | 1 << action, game[STEPS] + 1


@_compiled
def _can_capture(game: Numbers, rules: Settings) -> bool:
    if game[MUST_BUILD] and not rules.early_capture:
        return False
    found = frontier = 1 << game[MOVER]
    for _ in range(rules.steps):
        ahead = 0
        while frontier:
            ahead |= game[BRIDGED + SETS_AN_ISLAND * trailing_zeros(frontier)]
            frontier &= frontier - 1
        frontier = ahead & ~found
        found |= ahead
        if not frontier or found >> game[WAITER] & 1:
            break
    return bool(found >> game[WAITER] & 1)


@_compiled
def _pick(actions: int, chance: int) -> int:
    """One of a set, by a random number of 32 bits."""
    count, rest = 0, actions
    while rest:
        count, rest = count + 1, rest & (rest - 1)
    for _ in range(chance * count >> 32):
        actions &= actions - 1
    return int(trailing_zeros(actions))


@_compiled
def _is_seen_to_end(game: Numbers, rules: Settings, trial: Numbers, stack: Numbers) -> bool:
    """Whether a few random lines meet a capture or a trap, as they do in almost any live game."""
    if _can_capture(game, rules):
        return True
    chance = game[TURNED]
    for line in range(_TRIAL_LINES):
        for index in range(len(game)):
            trial[index] = game[index]
        for _ in range(_TRIAL_ACTIONS):
            chance = (chance * 1664525 + 1013904223) & 0xFFFFFFFF
            # Under a duty to build, little can end before it is done, so the first line hurries.
            actions = _building_actions(trial, rules) if trial[MUST_BUILD] and not line else 0
            actions = actions or _legal_actions(trial, rules, stack)
            if not actions:
                return True
            _act(trial, _pick(actions, chance), rules)
            if not trial[STEPS] and _can_capture(trial, rules):
                return True
    return False


@_compiled
def _key(game: Numbers) -> int:
    """Exact within one game, where the number of bridges tells which ones stand."""
    pawns = game[MOVER] << 5 | game[WAITER]
    return int((game[TURNED] << 6 | game[BRIDGES]) << 11 | (game[MOVES] & 1) << 10 | pawns)


@_compiled
def _observe(
    game: Numbers, repeats: int, rules: Settings, arrows: Numbers, seen: NDArray[np.float32]
) -> None:
    """Between moves, in the order of `steps.observation_parts`."""
    islands, count = rules.islands, len(arrows)
    for index in range(len(seen)):
        seen[index] = 0
    seen[game[MOVER]] = seen[islands + game[WAITER]] = seen[2 * islands + game[END]] = 1
    for index in range(count):
        here, target = SETS_AN_ISLAND * arrows[index, 0], arrows[index, 1]
        wooden = game[WOODEN + here] >> target & 1
        seen[3 * islands + index] = wooden
        seen[3 * islands + count + index] = (game[BRIDGED + here] >> target & 1) - wooden
    seen[-6], seen[-4], seen[-3] = 1, game[MUST_BUILD], game[WOOD_LEFT] / rules.slots
    seen[-2], seen[-1] = repeats / (rules.repetitions - 1), game[MOVES] / rules.max_moves


@_compiled
def advance(
    rows: Numbers,
    actions: Numbers,
    games: Numbers,
    history: Numbers,
    observations: NDArray[np.float32],
    legal: NDArray[np.bool_],
    endings: NDArray[np.int8],
    rules: Settings,
    arrows: Numbers,
    links: Numbers,
    trial: Numbers,
    stack: Numbers,
) -> None:
    """Make a legal action in each row. `links[a, b]` holds the arrow's number and its slot's."""
    islands = rules.islands
    for row in rows:
        action, ending = actions[row], GOES_ON
        game, seen = games[row], observations[row]
        end = game[END]
        if not game[STEPS]:
            history[game[MOVES], row] = _key(game)
        _act(game, action, rules)
        game[LEGAL] = _legal_actions(game, rules, stack)
        if action < islands:
            wooden = game[WOODEN + SETS_AN_ISLAND * action] >> end & 1
            game[TURNED] ^= wooden << links[end, action, 1]
            seen[2 * islands + end], seen[2 * islands + action], seen[-5] = 0, 1, game[BUILT]
            seen[3 * islands + 2 * len(arrows) + links[end, action, 0]] = 1
        else:
            key, repeats = _key(game), 0
            for earlier in range(game[MOVES] & 1, game[MOVES], 2):
                repeats += history[earlier, row] == key
            _observe(game, repeats, rules, arrows, seen)
            if game[MOVER] == game[WAITER] or not game[LEGAL]:
                ending = WON
            elif repeats + 1 == rules.repetitions:
                ending = DRAWN
            else:
                ending = OUT_OF_MOVES if game[MOVES] == rules.max_moves else GOES_ON
                ending |= 0 if _is_seen_to_end(game, rules, trial, stack) else MAYBE_DEAD
        endings[row] = ending
        for each in range(islands + 1):
            legal[row, each] = game[LEGAL] >> each & 1


@_compiled
def pick_actions(games: Numbers, chances: Numbers) -> None:
    """Replace each random number of 32 bits by a legal action."""
    for row in range(len(games)):
        chances[row] = _pick(games[row, LEGAL], chances[row])
