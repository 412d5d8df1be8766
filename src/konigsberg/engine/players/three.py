"""A player for three who each play alone. Nothing here is exact until one of them is out.

Two opponents move before it moves again, and the first can open a way for the second. So it tries
each candidate against sampled replies, and keeps halving the candidates by how they fared.
"""

from collections.abc import Callable
from dataclasses import replace

from konigsberg.engine.players.effort import WORK, Effort, Stopped
from konigsberg.game.apart import region
from konigsberg.game.game import Game
from konigsberg.game.lineup import GONE
from konigsberg.game.move import Move
from konigsberg.game.position import Position

_ROOT_SHARE = 24  # One part in so many of the work is the number of candidates.
_MOST_CAPTURES, _REPLY_TRIES, _MOST_TRIALS = 4, 4, 64
_MOST_WALKS = 400  # Fewer than a start has, so that its games differ.
_MOST_SOLVED, _SOLVED_SLOTS = 6, 18  # With more slots empty, a value takes too long.
# What a position is worth, by how many are in, when the player is to move and when it can capture.
_WORTH, _WORTH_WITH_CAPTURE = (0, 1000, 750, 500), (0, 1000, 1000, 650)
_ROOM, _STALE = 10, 100


def duel_of(game: Game) -> Game | None:
    """Once one of three is out, the rest of the game as a game for two."""
    if len(game.rules.lineup.sides) < 3 or len(game.position.sides_in) > 2:
        return None
    since = next(ply for ply, position in enumerate(game.positions) if GONE in position.pawns)
    duel = Game(as_duel(game.positions[since]))
    for move in game.moves[since:]:
        if not duel.outcome:  # A game for two searches longer for a dead position.
            duel.play(move)
    return None if duel.outcome else duel


def as_duel(position: Position) -> Position:
    """The two who are left, with the mover as Cube."""
    pawns = position.pawn(position.mover) + position.prey
    rules = replace(position.rules, players="2")
    return Position(pawns=pawns, wood=position.wood, iron=position.iron, rules=rules)


def three_way_move(
    game: Game, rung: int, seed: int, stopped: Stopped, wins: Callable[[Position], bool] | None
) -> Move:
    """A move at a rung from 1 to 12. Once `stopped()` is true, the best one found so far.

    With `wins`, which solves a game for two, it puts nobody out if that leaves it lost.
    """
    position, work = game.position, WORK[rung - 1]
    search, me = _Search(game, work, seed, stopped), position.mover
    walks = search.some_walks(position, min(work // _ROOT_SHARE + 3, _MOST_WALKS))
    quiet = (walk for walk in walks if walk[-1] not in position.prey)
    afters = {m: position.after(m) for m in (*position.captures()[:_MOST_CAPTURES], *quiet)}
    moves = [move for move, after in afters.items() if not _in_danger(after, me)] or [*afters][:1]
    totals, left = dict.fromkeys(moves, 0), len(moves)
    while left > 1:
        # A trial costs about eight, and each halving that is left gets an equal share.
        share = search.work // (8 * left * (left - 1).bit_length())
        for _ in range(min(max(1, share), _MOST_TRIALS)):
            if not search.spend(0):
                break
            for move in moves[:left]:
                totals[move] += search.trial(afters[move], me) - _STALE * game.visits(afters[move])
        moves[:left] = sorted(moves[:left], key=lambda move: -totals[move])
        left = (left + 1) // 2
    if not wins or len(position.rules.board.slots) - len(position.bridges) > _SOLVED_SLOTS:
        return Move(moves[0], position.rules.board)
    sound = (
        move
        for rank, move in enumerate(moves)
        if len(afters[move].sides_in) != 2
        or (rank < _MOST_SOLVED and not wins(as_duel(afters[move])))
    )
    return Move(next(sound, moves[0]), position.rules.board)


def _in_danger(position: Position, pawn: int) -> bool:
    return position.can_capture() and position.pawn(pawn) in position.reach(position.mover)


class _Search(Effort):
    def trial(self, position: Position, me: int) -> int:
        """What the position comes to when the others have replied."""
        self.spend()
        while position.pawn(me) != GONE and len(position.sides_in) > 1 and position.mover != me:
            if _in_danger(position, me):
                return 0
            position = self._replied(position)
        count = 0 if position.pawn(me) == GONE else len(position.sides_in)
        if count < 2 or position.can_capture():
            return _WORTH_WITH_CAPTURE[count]
        own, *others = (len(region(position, at)) for at in position.pawn(me) + position.prey)
        return _WORTH[count] + _ROOM * (own - max(others))

    def _replied(self, position: Position) -> Position:
        """A capture, or else the first of a few random walks that leaves the mover safe."""
        captures, mover = position.captures(), position.mover
        for _ in range(_REPLY_TRIES):
            self.work -= 2
            if captures:
                return position.after(captures[self.below(len(captures))])
            after = position.after(
                self.grown(position, position.pawn(mover)) or next(position.walks())
            )
            if not _in_danger(after, mover):
                break
        return after
