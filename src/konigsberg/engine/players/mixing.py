"""A player for simultaneous play. It is given only the rounds that were shown, never a pick.

Any one pick could be answered, so it draws from a mix. It solves the round as a matrix game over a
few candidates, adds each side's best answer to the other's mix, and solves again (a double oracle).
The payoffs are guesses wherever the round does not decide the game.
"""

from itertools import accumulate
from math import inf
from operator import mul

from konigsberg.engine.players.effort import WORK, Effort, Stopped, never
from konigsberg.engine.players.matrix import WHOLE, equilibrium
from konigsberg.engine.players.payoffs import Payoffs
from konigsberg.game.game import Game
from konigsberg.game.move import Move

# How many picks of each side a rung considers. The standard board never has more than the last.
_PICKS = (1, 2, 3, 4, 6, 9, 14, 24, 50, 120, 300, 1000)
# Of mixes that are as good, it wants a varied one. So it solves several times, with a small cost on
# the picks that it has used, and adds the mixes up.
_PASSES, _WORN = 4, 3
_HOPE = 20  # One part in so many of a payoff supposes that the opponent picks at random.
_PAIRS_A_UNIT, _SUMS_A_PAIR = 5, 4  # What a unit of work pays for.


def mixed_pick(game: Game, side: int, rung: int, seed: int, stopped: Stopped = never) -> Move:
    """A pick at a rung from 1 to 12. Whoever knows the seed can work it out."""
    weights, luck = mix(game, side, rung, seed, stopped), Effort(game, 0, seed, stopped)
    luck.fork(side)
    ticket = luck.below(sum(weights.values()))
    bounds = zip(weights, accumulate(weights.values()), strict=True)
    return Move(next(pick for pick, bound in bounds if ticket < bound), game.rules.board)


def mix(game: Game, side: int, rung: int, seed: int, stopped: Stopped = never) -> dict[str, int]:
    """The picks that it draws from, with their weights. The seed matters only if it samples."""
    position = game.position
    if captures := position.view(side).captures():
        return {captures[0]: WHOLE}
    effort = Effort(game, WORK[-1], seed, stopped)
    effort.fork(2 + side)
    mine, theirs = (effort.some_walks(position.view(s), _PICKS[rung - 1]) for s in (side, 3 - side))
    # Nothing answers a capture, so it plays on as if the opponent will overlook one.
    theirs = [pick for pick in theirs if pick[-1] != position.pawn(side)]
    if not theirs:
        return {mine[0]: WHOLE}
    oracle, weights = _Oracle(Payoffs(game, side, mine, theirs), effort), [0] * len(mine)
    for _ in range(_PASSES):
        for row, weight in oracle.solve([_WORN * used // WHOLE for used in weights]).items():
            weights[row] += weight
        if not effort.spend(0):
            break
    return {pick: weight for pick, weight in zip(mine, weights, strict=True) if weight}


class _Oracle:
    """The rows and columns that have been worth a look, with their payoffs."""

    def __init__(self, payoffs: Payoffs, effort: Effort) -> None:
        self._payoffs, self._effort = payoffs, effort
        self._rows: dict[int, list[int]] = {}
        self._columns: dict[int, list[int]] = {}

    def solve(self, costs: list[int]) -> dict[int, int]:
        """The weights of rows, in the mix that guarantees most when each row has a cost."""
        rows, columns, payoffs = self._rows, self._columns, self._payoffs
        row, column, best, guaranteed = 0, 0, {}, -inf
        while True:
            if row not in rows:
                rows[row] = _hopeful(payoffs.row(row))
            if column not in columns:
                columns[column] = payoffs.column(column)
            matrix = [[line[at] - costs[each] for at in columns] for each, line in rows.items()]
            own, other = equilibrium(matrix)
            weights, risks = dict(zip(rows, own, strict=True)), _blend(rows, own)
            chances = [
                c - cost * WHOLE for c, cost in zip(_blend(columns, other), costs, strict=True)
            ]
            row, column = chances.index(max(chances)), risks.index(min(risks))
            least = risks[column] - sum(weight * costs[each] for each, weight in weights.items())
            if least > guaranteed:
                best, guaranteed = weights, least
            sums = len(rows) * len(columns) + len(risks) + len(chances)
            work, payoffs.work = (payoffs.work + sums // _SUMS_A_PAIR) // _PAIRS_A_UNIT, 0
            if not self._effort.spend(work) or (row in rows and column in columns):
                return best


def _hopeful(line: list[int]) -> list[int]:
    hope = sum(line) // (_HOPE * len(line))
    return [payoff + hope for payoff in line]


def _blend(lines: dict[int, list[int]], weights: list[int]) -> list[int]:
    """The payoffs of a mix of these lines."""
    used = [(weight, line) for weight, line in zip(weights, lines.values(), strict=True) if weight]
    shares, payoffs = zip(*used, strict=True)
    return [sum(map(mul, shares, each)) for each in zip(*payoffs, strict=True)]
