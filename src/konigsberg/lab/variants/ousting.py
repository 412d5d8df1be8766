"""Under `3`: can two players force the third out, and both stay in, whatever the third does?

That is a game for two sides, but the pair moves twice in a row, so the engine cannot take it.
The pair needs few moves, and a complete search with the plain rules is enough.
"""

from konigsberg import Position
from konigsberg.game.lineup import GONE


def plies_to_oust(start: Position, victim: int, most_plies: int) -> int | None:
    """The moves that the pair needs against the best defence, or None if that many will not do."""
    search = _Search(victim)
    return next((n for n in range(1, most_plies + 1) if search.ousts(start, n)), None)


class _Search:
    def __init__(self, victim: int) -> None:
        self._victim = victim
        self._known: dict[tuple[Position, int], bool] = {}

    def ousts(self, position: Position, plies: int) -> bool:
        if GONE in position.pawns:
            return position.pawn(self._victim) == GONE and position.pawns.count(GONE) == 1
        if not plies:
            return False
        if (position, plies) not in self._known:
            self._known[position, plies] = self._searched(position, plies)
        return self._known[position, plies]

    def _searched(self, position: Position, plies: int) -> bool:
        wanted, moves = position.mover != self._victim, position.captures()
        moves += sorted(position.walks(), key=len, reverse=True)
        for move in moves:
            if self.ousts(position.after(move), plies - 1) == wanted:
                return wanted
        return not wanted
