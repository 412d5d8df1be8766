"""Rebuilds the opening book, as jobs that can be resumed and run anywhere."""

from functools import cache
from itertools import permutations

from konigsberg.engine.book import letters_for
from konigsberg.engine.engine import Engine
from konigsberg.game.board import STANDARD_BOARD
from konigsberg.game.position import Position
from konigsberg.game.symmetry import canonical
from konigsberg.jobs import Job, JobRunner

BRIDGES = 3


def book_positions(bridges: int) -> list[str]:
    """The positions that cost most, which are those with the fewest bridges, emptiest first.

    They are all that safe moves reach with up to so many bridges from the usual start, and with
    up to three fewer from the free starts.
    """
    free_starts = [Position(*pawns) for pawns in permutations(STANDARD_BOARD.islands, 2)]
    found = _reached([Position()], bridges) | _reached(free_starts, bridges - 3)
    return [str(each) for each in sorted(found, key=lambda p: (len(p.bridges), str(p)))]


def build(runner: JobRunner, positions: list[str]) -> dict[str, str]:
    results = runner.run(Job(solve_entry, position) for position in positions)
    return dict(zip(positions, results, strict=True))


def solve_entry(position: str) -> str:
    return letters_for(dict(_engine().move_values(Position.parse(position))))


@cache
def _engine() -> Engine:
    return Engine(threads=1, memory_mb=512, book=False)


def _reached(starts: list[Position], bridges: int) -> set[Position]:
    found = {canonical(start) for start in starts if bridges >= 0}
    waiting = list(found)
    while waiting:
        for _, after in waiting.pop().successors():
            if len(after.bridges) > bridges or after.can_capture():
                continue
            if (standard := canonical(after)) not in found:
                found.add(standard)
                waiting.append(standard)
    return found
