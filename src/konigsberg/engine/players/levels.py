"""The computer's levels below `perfect`.

A level's move follows from the game, the seed and exact answers alone, never from what happens to
be in the table or from the clock, so that a seed repeats it anywhere.
"""

from collections import Counter
from random import Random

from konigsberg.engine.kernel.interface import encode
from konigsberg.engine.runner import Candidate
from konigsberg.engine.solver import Solver
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules

# The chance that a beginner notices a capture, by its steps. Longer ones count as the last.
_SEES_OWN_CAPTURE = (1.0, 0.9, 0.7, 0.5, 0.35)
_SEES_DANGER = (1.0, 0.9, 0.75, 0.6, 0.5)
_BEGINNER_TRIES = 12
_STEP_WEIGHT = 0.4


def easy(solver: Solver, game: Game, rng: Random, avoid_repetition: bool) -> Move:
    """Likes short walks, looks one move ahead, and overlooks long captures, as people do."""
    solver.runner.count(1)
    position = game.position
    captures = position.captures()
    if _notices(captures, _SEES_OWN_CAPTURE, rng):
        return captures[0]
    moves = [move for move in position.legal_moves() if move not in captures] or captures
    moves.sort(key=lambda move: rng.expovariate(_STEP_WEIGHT ** len(move)))
    moves = moves[:_BEGINNER_TRIES]
    if avoid_repetition:
        moves.sort(key=lambda move: game.visits(position.play(move)))
    for move in moves:
        solver.runner.count(1)
        if not _notices(position.play(move).captures(), _SEES_DANGER, rng):
            return move
    return moves[0]


def _notices(captures: list[Move], chances: tuple[float, ...], rng: Random) -> bool:
    return bool(captures) and rng.random() < chances[min(len(captures[0].steps), len(chances)) - 1]


def ranked(
    solver: Solver, game: Game, rng: Random, avoid_repetition: bool, spread: float
) -> list[Candidate]:
    """The safe moves, roughly by how few safe replies they leave. `spread` is how roughly."""
    position = game.position
    candidates = solver.candidates(position)
    solver.runner.count(len(candidates))
    candidates.sort(key=lambda c: (c.replies + 1) * rng.lognormvariate(0, spread))
    if avoid_repetition:
        visits = Counter(encode(p) for p in game.positions if p.turn is not position.turn)
        candidates.sort(key=lambda c: visits[c.after])
    return candidates


def quickest_win(
    solver: Solver, rules: Rules, packed: int, candidates: list[Candidate], horizon: int
) -> Candidate | None:
    for plies in range(1, horizon + 1, 2):
        if solver.within(rules, packed, plies):
            return next(c for c in candidates if solver.within(rules, c.after, plies - 1))
    return None


def longest_defence(
    solver: Solver, position: Position, candidates: list[Candidate], horizon: int
) -> Move:
    """The first move that does not lose within the horizon, or else the slowest loss."""
    if not candidates:
        # Every move allows a capture, so leave the one that is hardest to see.
        return max(position.legal_moves(), key=lambda m: len(position.play(m).captures()[0]))
    index = 0
    for plies in range(1, horizon + 1, 2):
        holding = (
            later
            for later in range(index, len(candidates))
            if not solver.within(position.rules, candidates[later].after, plies)
        )
        if (found := next(holding, None)) is None:
            break
        index = found
    return candidates[index].move


def look_ahead(
    solver: Solver, position: Position, candidates: list[Candidate], attack: int, defence: int
) -> Move:
    """Sees its own wins within `attack` plies, and the opponent's within `defence`."""
    win = quickest_win(solver, position.rules, encode(position), candidates, attack)
    return win.move if win else longest_defence(solver, position, candidates, defence)
