"""Rebuilds the opening book, as jobs that can be resumed and run anywhere.

A position costs the more the fewer bridges it has, and is the likelier the fewer moves reach it.
"""

from collections.abc import Iterable
from functools import cache
from itertools import count, permutations

from konigsberg.engine.book import Book, Verdict, letters_for
from konigsberg.engine.hosts.memory import Memory
from konigsberg.engine.hosts.request import Request
from konigsberg.engine.kernel.interface import Job as KernelJob
from konigsberg.engine.results import Value
from konigsberg.engine.solver import Solver
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules
from konigsberg.game.symmetry import canonical
from konigsberg.jobs import Job, JobRunner


def book_positions(rules: Rules, bridges: int, further: bool) -> dict[str, bool]:
    """A volume's positions, fullest first, each with whether its moves get their distances.

    The first volume has all that safe moves reach with up to so many bridges, and with up to three
    fewer from the free starts. Past that, the further one has those after three moves with one
    more, after two with twice as many, and after one with three times. Compulsory building makes a
    search shorter, so there free starts and two moves get one fewer. The start and its moves get
    distances.
    """
    start, less = canonical(Position(rules=rules)), bool(rules.compulsory_bridges)
    opening = {start} | _next([start], 3 * bridges)
    if further:
        second = _next(opening, 2 * bridges - less)
        found = opening | second | _next(second, bridges + 1)
        found = {position for position in found if len(position.bridges) > bridges}
    else:
        free = [Position(*pawns, rules=rules) for pawns in permutations(rules.board.islands, 2)]
        found = _reached([start], bridges) | _reached(free, bridges - 3 - less)
    return {str(p): p in opening for p in sorted(found, key=lambda p: (-len(p.bridges), str(p)))}


def build(runner: JobRunner, rules: Rules, positions: dict[str, bool]) -> dict[str, str]:
    results = runner.run(Job(solve_entry, str(rules), *each) for each in positions.items())
    return dict(zip(positions, results, strict=True))


def solve_entry(rules: str, text: str, with_distances: bool) -> str:
    position, request = Position.parse(text, rules), Request(_memory(), lambda: 1)
    values = dict(Solver(request, Book(None)).move_values(position))
    if not with_distances:
        return letters_for({move: Verdict(value) for move, value in values.items()})
    # A move that is not among the safe ones captures, or allows a capture.
    plies: dict[str, int | None] = {m: 1 if values[m] is Value.WIN else 2 for m in values}
    subject = request.prepare(position)
    for safe in request.candidates(subject):
        after, value = subject.at(safe.after), values[safe.move]
        limits = () if value is Value.DRAW else count(int(value is Value.LOSS), 2)
        ends = (n + 1 for n in limits if request.run(after, KernelJob.WITHIN, plies=n).number)
        plies[safe.move] = next(ends, None)
    return letters_for({move: Verdict(value, plies[move]) for move, value in values.items()})


@cache
def _memory() -> Memory:
    return Memory(1024, spare_workspaces=1)


def _next(positions: Iterable[Position], bridges: int) -> set[Position]:
    """Where one safe move leads with no more than so many bridges, in a game that goes on."""
    reached = {
        after
        for position in positions
        if len(position.bridges) <= bridges
        for _, after in position.successors()
        if len(after.bridges) <= bridges
    }
    return {canonical(each) for each in reached if not (each.can_capture() or each.outcome)}


def _reached(starts: list[Position], bridges: int) -> set[Position]:
    found = new = {canonical(start) for start in starts if bridges >= 0}
    while new := _next(new, bridges) - found:
        found = found | new
    return found
