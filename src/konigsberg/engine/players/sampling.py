"""A player for two sides on boards too large to solve, or even to list the moves of.

It samples walks, prefers those that hem the opponents in, and looks ahead from the best for forced
wins and losses, where winning a pawn counts as a win. Nothing here is exact.
"""

from itertools import islice
from typing import NamedTuple

from konigsberg.engine.players.effort import WORK, Effort, Stopped, never
from konigsberg.game.apart import dead_when_apart, region
from konigsberg.game.game import REPETITIONS_TO_DRAW, Game
from konigsberg.game.lineup import GONE
from konigsberg.game.move import Move
from konigsberg.game.position import Position, game_over

_ROOT_SHARE = 5  # One part in so many of the work is the number of walks sampled at the root.
_ROOT_MOVES, _DEEP_ROOT_MOVES = 36, 12
_INNER_SAMPLE, _INNER_MOVES = 100, 6
_DEEPEST = 6  # In moves of each side.
_CLIMB = 25  # Changes to one walk before a fresh start.
_PAWN = 200


class _Option(NamedTuple):
    move: str
    after: Position
    score: int


def sampled_move(game: Game, rung: int, seed: int, stopped: Stopped = never) -> Move:
    """A move at a rung from 1 to 12. Once `stopped()` is true, the best one found so far."""
    if game.outcome:
        raise game_over(game.outcome)
    position, captures = game.position, game.position.captures()
    for capture in captures:
        if not position.after(capture).can_capture():
            return capture
    work = 2 * WORK[rung - 1] // len(position.pawns)  # More pawns take longer to judge.
    search = _Search(game, work, seed, stopped)
    options = search.ranked(position, work // _ROOT_SHARE + 1)[:_ROOT_MOVES]
    if not options:
        return captures[0] if captures else next(position.walks())
    options.sort(key=lambda option: _staleness(game, option.after))
    return Move(search.best(options), position.rules.board)


def _staleness(game: Game, after: Position) -> int:
    """Fresh positions come first, and drawn ones last."""
    return REPETITIONS_TO_DRAW if dead_when_apart(after) else game.visits(after)


def _score(after: Position) -> int:
    """For the side that has just moved: its pawns and room, less the opponents' and their refuges.

    Building costs something too, since empty slots are what it needs to close a net later.
    """
    score, theirs, reach = -2 * len(after.wood) - 4 * len(after.iron), set(), set()
    for pawn, island in enumerate(after.pawns, start=1):
        if island == GONE:
            continue
        room = region(after, island)
        if after.rules.lineup.side_of(pawn) == after.turn:
            score -= _PAWN + 4 * len(room)
            theirs |= room
        else:
            score += _PAWN + 3 * len(room)
            reach |= after.reach(pawn)
    return score - 2 * len(theirs - reach)


class _Search(Effort):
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
                self.work -= safe
                found[move] = _Option(move, after, _score(after)) if safe else None
            return found[move]

        moves = list(islice(position.walks(), count + 1))
        base = None
        for index in range(min(count, len(moves))):
            if not self.spend():
                break
            if len(moves) <= count:
                consider(moves[index])
                continue
            # Hill climbing: keep the beginning of a good walk, and grow the rest afresh.
            base = base if index % _CLIMB else None
            walk = base.move[: 1 + self.below(len(base.move))] if base else moves[0][0]
            option = consider(self.grown(position, walk) or moves[index])
            if option and (not base or option.score >= base.score):
                base = option
        return sorted(filter(None, found.values()), key=lambda option: -option.score)

    def _loses(self, position: Position, depth: int) -> bool:
        """Whether every move is proved to lose."""
        if not self.spend():
            return False
        for move in position.walks():
            if not self.spend():
                return False
            after = position.after(move)
            if not (after.can_capture() or (depth and self._wins(after, depth - 1))):
                return False
        return True

    def _wins(self, position: Position, depth: int) -> bool:
        options = self.ranked(position, _INNER_SAMPLE)[:_INNER_MOVES] if self.spend() else []
        return any(self._loses(option.after, depth) for option in options)
