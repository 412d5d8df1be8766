"""Pawns that can never meet again.

Each then plays alone, and only a trap can end the game. On a large board there are too many
ways to turn the wood to try them all, so this works out directly whether a trap is possible.
"""

from collections import Counter
from itertools import pairwise

from konigsberg.game.lineup import GONE
from konigsberg.game.position import Position


def dead_when_apart(position: Position) -> bool | None:
    """Whether the position is dead, or None where only a search can tell."""
    if position.must_build:
        return None
    regions = {pawn: region(position, pawn) for pawn in position.pawns if pawn != GONE}
    islands = set().union(*regions.values())
    if len(islands) < sum(map(len, regions.values())):
        return None
    if position.wood_left:
        # Crossed wood always points the way back, so only iron can shut a free pawn in.
        bridges = position.bridges
        slots = (slot for slot in position.rules.board.slots if slot[0] in islands)
        empty = sum(slot not in bridges and slot[::-1] not in bridges for slot in slots)
        free = all(len(region) > 1 for region in regions.values())
        return True if free and empty <= position.wood_left else None
    return not any(
        _can_be_trapped(position, pawn, island) for pawn in regions for island in regions[pawn]
    )


def region(position: Position, start: str) -> set[str]:
    """Where a pawn can get to, building as it goes. Its own moves never add to this."""
    bridges, found = position.bridges, [start]
    for island in found:
        for target, _, against in position.rules.board.exits[island]:
            if against not in bridges and target not in found:
                found.append(target)
    return set(found)


def _can_be_trapped(position: Position, pawn: str, island: str) -> bool:
    """Whether a lone pawn can end on the island with every bridge there pointing in.

    It must leave by each wooden bridge that points out, and come in each time by iron, filling
    every empty slot on the way. Wood carries one of those trips and iron any number: a flow.
    """
    exits, bridges = position.rules.board.exits[island], position.bridges
    if any(arrow in position.iron for _, arrow, _ in exits):
        return False
    starts = [target for target, arrow, _ in exits if arrow in position.wood]
    starts += [pawn] if pawn != island else []
    empty = [target for target, *arrows in exits if bridges.isdisjoint(arrows)]
    entrances = empty + [target for target, _, back in exits if back in position.iron]
    goals = [[target] for target in empty] + [entrances] * (len(starts) - len(empty))
    trips: Counter[str] = Counter()
    for goal in goals:
        path = _open_path(position, island, starts, goal, trips)
        if not path:
            return False
        starts.remove(path[0])
        for a, b in pairwise(path):
            trips.update({a + b: 1, b + a: -1})
    return True


def _open_path(
    position: Position, avoided: str, starts: list[str], goal: list[str], trips: Counter[str]
) -> str | None:
    """A path with room for one more trip. It may reroute earlier trips by undoing their steps."""
    bridges, paths, seen = position.bridges, list(starts), {avoided, *starts}
    for path in paths:
        if path[-1] in goal:
            return path
        for target, arrow, against in position.rules.board.exits[path[-1]]:
            limited = arrow in position.wood or against in bridges
            if target not in seen and (not limited or trips[arrow] < (arrow in position.wood)):
                seen.add(target)
                paths.append(path + target)
    return None
