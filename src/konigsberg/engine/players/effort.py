"""What the inexact players share: counted work, seeded luck and random walks.

No clock is involved, so a seed gives the same move anywhere: also in the twins, in web/engine/.
"""

from collections.abc import Callable
from itertools import islice

from konigsberg.game.faults import fault_at_the_end
from konigsberg.game.game import Game
from konigsberg.game.move import slot_of
from konigsberg.game.position import Position

# How many positions each rung may look at.
WORK = (4, 8, 16, 32, 64, 128, 256, 600, 1500, 3500, 8000, 18000)
_STOP_ODDS = 12  # A growing walk ends at each step with one chance in so many.
_MODULUS = 2**31 - 1

Stopped = Callable[[], bool]


def never() -> bool:
    return False


class Effort:
    def __init__(self, game: Game, work: int, seed: int, stopped: Stopped) -> None:
        self.work, self._stopped = work, stopped
        self._luck = (seed % _MODULUS + 7919 * len(game.moves)) % (_MODULUS - 1) + 1

    def spend(self, work: int = 1) -> bool:
        """Whether the search may go on."""
        self.work -= work
        return self.work >= 0 and not self._stopped()

    def below(self, limit: int) -> int:
        """Lehmer's generator, whose products JavaScript holds exactly."""
        self._luck = self._luck * 48271 % _MODULUS
        return self._luck % limit

    def fork(self, branch: int) -> None:
        """Go on with luck that is unrelated to another branch's, or to a neighbouring seed's."""
        self._luck = pow(self._luck + 1_000_003 * branch, 5, _MODULUS) or 1

    def some_walks(self, position: Position, count: int) -> list[str]:
        """Every legal move, or if there are more than `count`, a sample that favours short ones."""
        moves: list[str] = list(islice(position.walks(), count + 1))
        if len(moves) <= count:
            return moves
        return list(dict.fromkeys(self.grown(position, move[0]) or move for move in moves[1:]))

    def grown(self, position: Position, walk: str) -> str | None:
        """The walk with random steps added, if that makes a legal move."""
        rules, bridges, bars = position.rules, position.bridges, position.bars
        barriers = "" if rules.through else position.pawns.replace(walk[0], "")
        while len(walk) - 1 != rules.steps and walk[-1] not in barriers:
            ways = [
                to
                for to, arrow, against in rules.board.exits[walk[-1]]
                if not (to in walk or against in bridges or (bars and slot_of(arrow) in bars))
            ]
            if not ways:
                break
            walk += ways[self.below(len(ways))]
            if not self.below(_STOP_ODDS):
                break
        return None if fault_at_the_end(position, walk) else walk
