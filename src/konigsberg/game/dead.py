"""Dead positions: no sequence of legal moves leads to a capture or a trap."""

from collections.abc import Iterator
from functools import lru_cache

from konigsberg.game.apart import dead_when_apart
from konigsberg.game.lineup import GONE
from konigsberg.game.position import Position

_FIRST_LINE = 24
# On a large board or with more pawns, the search gives up after so many positions. Play goes on.
_LONG_SEARCH = 4000


@lru_cache(maxsize=4096)
def is_dead(position: Position) -> bool:
    live = position.rules.together or _first_line_ends(position)
    return not live and is_dead_by_search(position)


def _first_line_ends(start: Position) -> bool:
    """In a live position almost any line soon meets an ending, so one is tried first."""
    position = start
    for _ in range(_FIRST_LINE):
        if _takes_a_pawn(start, position) or not (move := next(position.walks(), None)):
            return True
        position = position.after(move)
    return False


def _takes_a_pawn(start: Position, position: Position) -> bool:
    return position.can_capture() or position.pawns.count(GONE) > start.pawns.count(GONE)


def is_dead_by_search(start: Position) -> bool:
    """As `is_dead`, for a caller that has tried some lines itself."""
    seen, tried, bounded = set(), 0, start.rules.board.large or len(start.pawns) > 2
    branches = [iter([start])]
    while branches:
        position = next(branches[-1], None)
        tried += 1
        if tried > _LONG_SEARCH and bounded:
            return False
        if position is None:
            branches.pop()
        elif position not in seen:
            seen.add(position)
            ends = _takes_a_pawn(start, position) or position.outcome
            dead = False if ends else dead_when_apart(position)
            if dead is None:
                branches.append(_successors(position, tried))
            elif not dead:
                return False
    return True


def _successors(position: Position, count: int) -> Iterator[Position]:
    """The first step varies with `count`, or the search would never leave a corner."""
    island = position.pawn(position.mover)
    around = position.rules.board.neighbours[island]
    first = count * count % 1009 % len(around)
    for target in around[first:] + around[:first]:
        yield from map(position.after, position.walks(island + target))
