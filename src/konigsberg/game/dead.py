"""Dead positions: no sequence of legal moves leads to a capture or a trap."""

from functools import lru_cache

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
            branches.append(after for _, after in current.successors())
    return True
