"""Dead positions: no sequence of legal moves leads to a capture or a trap."""

from collections.abc import Iterator
from functools import lru_cache

from konigsberg.game.apart import dead_when_apart
from konigsberg.game.position import Position


@lru_cache(maxsize=4096)
def is_dead(position: Position) -> bool:
    # Depth first, because in a live position almost any line soon meets an ending.
    seen = set()
    branches = [iter([position])]
    while branches:
        current = next(branches[-1], None)
        if current is None:
            branches.pop()
        elif current not in seen:
            if current.can_capture() or current.outcome:
                return False
            seen.add(current)
            dead = dead_when_apart(current)
            if dead is None:
                branches.append(_successors(current, len(seen)))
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
