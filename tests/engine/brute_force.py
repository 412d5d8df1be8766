"""Exact answers from the plain rules alone, for positions with few descendants."""

from collections import Counter, defaultdict, deque


def retrograde(root, limit=2500, drawn=()):
    """Every position below the root with its distance (None for a draw), or None if too many.

    Play that enters one of the `drawn` positions ends there.
    """
    moves, parents, waiting = {}, defaultdict(list), [root]
    while waiting:
        position = waiting.pop()
        if position not in moves:
            afters = [] if position.has_final_capture() else [a for _, a in position.successors()]
            moves[position] = afters
            for after in afters:
                if after not in drawn:
                    parents[after].append(position)
                    waiting.append(after)
            if len(moves) > limit:
                return None
    plies = {p: int(p.has_final_capture()) for p, afters in moves.items() if not afters}
    unrefuted = {position: len(afters) for position, afters in moves.items()}
    settled = deque(sorted(plies, key=plies.get))
    while settled:
        position = settled.popleft()
        for parent in parents[position]:
            unrefuted[parent] -= 1
            if parent not in plies and (plies[position] % 2 == 0 or unrefuted[parent] == 0):
                plies[parent] = plies[position] + 1
                settled.append(parent)
    return {position: plies.get(position) for position in moves}


def minimax(game, limit):
    """The mover's score, by playing every line out and counting visits. None past the limit."""
    visits, left = Counter(game.positions), limit

    def score(position):
        nonlocal left
        left -= 1
        if position.has_final_capture():
            return 1
        best = -1
        for _, after in position.successors():
            visits[after] += 1
            best = max(best, 0 if visits[after] == 3 else -score(after))
            visits[after] -= 1
            if best == 1 or left < 0:
                break
        return best

    found = score(game.position)
    return found if left >= 0 else None
