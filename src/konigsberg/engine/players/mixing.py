"""A player for simultaneous play. It is given only the rounds that were shown, never a pick.

Any one pick could be answered, so it draws from a mix. It solves the round as a matrix game over a
few candidates, adds each side's best answer to the other's mix, and solves again (a double oracle).
The payoffs are guesses wherever the round does not decide the game.
"""

from itertools import accumulate

from konigsberg.engine.players.effort import Effort, Stopped, never
from konigsberg.engine.players.matrix import WHOLE, equilibrium
from konigsberg.engine.players.payoffs import WIN, Payoffs
from konigsberg.game.game import Game
from konigsberg.game.move import Move

# How many picks of each side a rung considers. The standard board never has more than the last.
_PICKS = (1, 2, 3, 4, 6, 9, 14, 24, 50, 120, 300, 1000)
_WORK = 100_000  # In pairs of picks.
_HOPE = 10  # One part in so many of a payoff supposes that the opponent picks at random.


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
    effort = Effort(game, _WORK, seed, stopped)
    effort.fork(2 + side)
    mine, theirs = (effort.some_walks(position.view(s), _PICKS[rung - 1]) for s in (side, 3 - side))
    # Nothing answers a capture, so it plays on as if the opponent will overlook one.
    theirs = [pick for pick in theirs if pick[-1] != position.pawn(side)]
    weights = _solved(Payoffs(game, side, mine, theirs), effort) if theirs else {0: WHOLE}
    return {mine[row]: weight for row, weight in weights.items() if weight}


def _solved(payoffs: Payoffs, effort: Effort) -> dict[int, int]:
    """The weights of the rows, in the mix that guarantees the most of those that it got to."""
    rows: dict[int, list[int]] = {}
    columns: dict[int, list[int]] = {}
    row, column, best, guaranteed = 0, 0, {}, -2 * WIN * WHOLE
    while row not in rows or column not in columns:
        payoffs.work = 0
        if row not in rows:
            line = payoffs.row(row)
            hope = sum(line) // (_HOPE * len(line))
            rows[row] = [payoff + hope for payoff in line]
        if column not in columns:
            columns[column] = payoffs.column(column)
        own, other = equilibrium([[line[each] for each in columns] for line in rows.values()])
        risks, chances = _blend(rows, own), _blend(columns, other)
        if min(risks) > guaranteed:
            best, guaranteed = dict(zip(rows, own, strict=True)), min(risks)
        row, column = chances.index(max(chances)), risks.index(min(risks))
        size = len(rows) * len(columns)
        if not effort.spend(
            payoffs.work
            + size * (len(rows) + len(columns)) // 100
            + (len(risks) + len(chances)) // 8
        ):
            break
    return best


def _blend(lines: dict[int, list[int]], weights: list[int]) -> list[int]:
    """The payoffs of a mix of these lines."""
    blend = [0] * len(next(iter(lines.values())))
    for line, weight in zip(lines.values(), weights, strict=True):
        if weight:
            blend = [total + weight * payoff for total, payoff in zip(blend, line, strict=True)]
    return blend
