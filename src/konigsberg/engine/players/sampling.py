"""A player for boards too large to solve, or even to list the moves of. Nothing here is exact.

It samples walks, prefers those that hem the opponent in, and looks ahead from the best for forced
wins and losses. Work is counted, never timed, so a seed gives the same move anywhere: also in the
twin, web/engine/sampling.js.
"""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from konigsberg.game.apart import dead_when_apart, region
from konigsberg.game.faults import fault_at_the_end
from konigsberg.game.game import REPETITIONS_TO_DRAW, Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position, game_over

# How many positions each rung may look at.
WORK = (4, 8, 16, 32, 64, 128, 256, 600, 1500, 3500, 8000, 18000)
_ROOT_SHARE = 5  # One part in so many of the work is the number of walks sampled at the root.
_ROOT_MOVES, _DEEP_ROOT_MOVES = 36, 12
_INNER_SAMPLE, _INNER_MOVES = 100, 6
_DEEPEST = 6  # In moves of each side.
_CLIMB = 25  # Changes to one walk before a fresh start.
_STOP_ODDS = 12  # A growing walk ends at each step with one chance in so many.
_MODULUS = 2**31 - 1


class _Option(NamedTuple):
    move: str
    after: Position
    score: int


def sampled_move(
    game: Game, rung: int, seed: int, stopped: Callable[[], bool] = lambda: False
) -> Move:
    """A move at a rung from 1 to 12. Once `stopped()` is true, the best one found so far."""
    if game.outcome:
        raise game_over(game.outcome)
    position, work = game.position, WORK[rung - 1]
    if captures := position.captures():
        return captures[0]
    search = _Search(work, seed % _MODULUS + 7919 * len(game.moves), stopped)
    options = search.ranked(position, work // _ROOT_SHARE + 1)[:_ROOT_MOVES]
    if not options:
        return next(position.walks())
    options.sort(key=lambda option: _staleness(game, option.after))
    return Move(search.best(options), position.rules.board)


def _staleness(game: Game, after: Position) -> int:
    """Fresh positions come first, and drawn ones last."""
    return REPETITIONS_TO_DRAW if dead_when_apart(after) else game.visits(after)


def _score(after: Position) -> int:
    """For the side that has just moved: its room, less the opponent's room and refuges.

    Building costs something too, since empty slots are what it needs to close a net later.
    """
    mover = after.turn.opponent
    own, other = region(after, after.pawn(mover)), region(after, after.pawn(after.turn))
    refuges, built = len(other - after.reach(mover)), len(after.wood) + 2 * len(after.iron)
    return 3 * len(own) - 4 * len(other) - 2 * refuges - 2 * built


class _Search:
    def __init__(self, work: int, seed: int, stopped: Callable[[], bool]) -> None:
        self._work, self._stopped = work, stopped
        self._luck = seed % (_MODULUS - 1) + 1

    def best(self, options: list[_Option]) -> str:
        """The first that wins by force, or else the first that is not seen to lose."""
        for depth in range(_DEEPEST):
            for option in options[: _DEEP_ROOT_MOVES if depth else None]:
                if self._loses(option.after, depth):
                    return option.move
            while len(options) > 1 and self._wins(options[0].after, depth):
                options = options[1:]
        return options[0].move

    def ranked(self, position: Position, count: int) -> list[_Option]:
        """The safe moves among `count` walks, best first. With no more than that, of all moves."""
        found: dict[str, _Option | None] = {}

        def consider(move: str) -> _Option | None:
            if move not in found:
                after = position.after(move)
                safe = not after.can_capture()
                self._work -= safe
                found[move] = _Option(move, after, _score(after)) if safe else None
            return found[move]

        moves = list(islice(position.walks(), count + 1))
        base = None
        for index in range(min(count, len(moves))):
            if not self._spend():
                break
            if len(moves) <= count:
                consider(moves[index])
                continue
            # Hill climbing: keep the beginning of a good walk, and grow the rest afresh.
            base = base if index % _CLIMB else None
            walk = base.move[: 1 + self._below(len(base.move))] if base else moves[0][0]
            option = consider(self._grown(position, walk) or moves[index])
            if option and (not base or option.score >= base.score):
                base = option
        return sorted(filter(None, found.values()), key=lambda option: -option.score)

    def _loses(self, position: Position, depth: int) -> bool:
        """Whether every move is proved to lose."""
        if not self._spend():
            return False
        for move in position.walks():
            if not self._spend():
                return False
            after = position.after(move)
            if not (after.can_capture() or (depth and self._wins(after, depth - 1))):
                return False
        return True

    def _wins(self, position: Position, depth: int) -> bool:
        options = self.ranked(position, _INNER_SAMPLE)[:_INNER_MOVES] if self._spend() else []
        return any(self._loses(option.after, depth) for option in options)

    def _grown(self, position: Position, walk: str) -> str | None:
        """The walk with random steps added, if that makes a legal move."""
        rules, bridges = position.rules, position.bridges
        barrier = None if rules.through else position.pawn(position.turn.opponent)
        while len(walk) - 1 != rules.steps and walk[-1] != barrier:
            exits = rules.board.exits[walk[-1]]
            ways = [to for to, _, against in exits if to not in walk and against not in bridges]
            if not ways:
                break
            walk += ways[self._below(len(ways))]
            if not self._below(_STOP_ODDS):
                break
        return None if fault_at_the_end(position, walk) else walk

    def _spend(self) -> bool:
        self._work -= 1
        return self._work >= 0 and not self._stopped()

    def _below(self, limit: int) -> int:
        """Lehmer's generator, whose products JavaScript holds exactly."""
        self._luck = self._luck * 48271 % _MODULUS
        return self._luck % limit
