"""Dead positions: no sequence of legal moves leads to a capture or a trap."""

from collections.abc import Iterator
from functools import lru_cache

from konigsberg.game.apart import dead_when_apart
from konigsberg.game.position import Position

_FIRST_LINE = 24
# A large board's search gives up after this many positions, and the game goes on.
_LARGE_BOARD_SEARCH = 4000


@lru_cache(maxsize=4096)
def is_dead(position: Position) -> bool:
    return not _first_line_ends(position) and _search(position)


def _first_line_ends(position: Position) -> bool:
    """In a live position almost any line soon meets an ending, so one is tried first."""
    for _ in range(_FIRST_LINE):
        if position.can_capture() or not (move := next(position.walks(), None)):
            return True
        position = position.after(move)
    return False


def _search(start: Position) -> bool:
    seen, tried = set(), 0
    branches = [iter([start])]
    while branches:
        position = next(branches[-1], None)
        tried += 1
        if tried > _LARGE_BOARD_SEARCH and start.rules.board.large:
            return False
        if position is None:
            branches.pop()
        elif position not in seen:
            seen.add(position)
            dead = (
                False if position.can_capture() or position.outcome else dead_when_apart(position)
            )
            if dead is None:
                branches.append(_successors(position, tried))
            elif not dead:
                return False
    return True


def _successors(position: Position, count: int) -> Iterator[Position]:
    """The first step varies with `count`, or the search would never leave a corner."""
    island = position.pawn(position.turn)
    around = position.rules.board.neighbours[island]
    first = count * count % 1009 % len(around)
    for target in around[first:] + around[:first]:
        yield from map(position.after, position.walks(island + target))
