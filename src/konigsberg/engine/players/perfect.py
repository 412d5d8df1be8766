"""The level that never gives up a value, and turns every won position into a win."""

from collections.abc import Callable
from functools import cache
from itertools import count

from konigsberg.engine.kernel.interface import LOSES, bridges_in, encode
from konigsberg.engine.players.levels import longest_defence, quickest_win
from konigsberg.engine.results import Value
from konigsberg.engine.runner import Candidate
from konigsberg.engine.solver import Solver
from konigsberg.game.game import REPETITIONS_TO_DRAW, Game
from konigsberg.game.move import Move
from konigsberg.game.rules import Rules

_NO_HORIZON = 999


def perfect(solver: Solver, game: Game, candidates: list[Candidate]) -> tuple[Move, Value]:
    position = game.position
    value = solver.value(position)
    if value is Value.LOSS:
        return longest_defence(solver, position, candidates, _horizon(len(position.bridges))), value
    if known := solver.book.move_values(position):
        candidates = [candidate for candidate in candidates if known[candidate.move] is value]

    def keeps(candidate: Candidate) -> bool:
        return bool(known) or solver.keeps(position.rules, candidate, value)

    if value is Value.DRAW:
        return next(filter(keeps, candidates)).move, value

    def draws_at_once(candidate: Candidate) -> bool:
        return game.visits(position.play(candidate.move)) + 1 >= REPETITIONS_TO_DRAW

    win = winning_move(solver, position.rules, encode(position), candidates, keeps)
    if draws_at_once(win):  # Someone else shuffled about before this level took over.
        win = next((c for c in candidates if not draws_at_once(c) and keeps(c)), win)
    return win.move, value


def winning_move(
    solver: Solver,
    rules: Rules,
    packed: int,
    candidates: list[Candidate],
    wins: Callable[[Candidate], bool],
) -> Candidate:
    """A move that brings the win nearer, so that following these never repeats a position."""
    bridges = bridges_in(packed)
    quickest = quickest_win(solver, rules, packed, candidates, _horizon(bridges))
    return quickest or _quickest_progress(solver, rules, bridges, candidates, wins)


def _horizon(bridges: int) -> int:
    """How far true distances are cheap. It never shrinks in a game, so progress is never undone."""
    return 3 if bridges < 6 else 5 if bridges < 10 else 7 if bridges < 13 else _NO_HORIZON


def _quickest_progress(
    solver: Solver,
    rules: Rules,
    bridges: int,
    candidates: list[Candidate],
    wins: Callable[[Candidate], bool],
) -> Candidate:
    """The winning move that soonest forces a build, a capture or a trap, which cannot be undone."""

    @cache
    def forces(packed: int, turns: int) -> bool:
        """The loser is to move here, and the winner has so many more turns."""
        if bridges_in(packed) > bridges:
            return True
        return turns > 0 and all(
            bridges_in(reply.after) > bridges
            or any(
                forces(answer.after, turns - 1) and solver.ask(rules, answer.after, LOSES)
                for answer in solver.candidates_of(rules, reply.after)
            )
            for reply in solver.candidates_of(rules, packed)
        )

    return next(
        candidate
        for turns in count()
        for candidate in candidates
        if (turns > 0 or forces(candidate.after, 0))
        and wins(candidate)
        and forces(candidate.after, turns)
    )
