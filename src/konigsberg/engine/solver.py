"""Values, best moves and distances, put together from the kernel's yes-or-no answers."""

from collections.abc import Callable, Iterator
from itertools import count

from konigsberg.engine.book import Book
from konigsberg.engine.kernel.interface import ASK, LOSES, NOT, PERFT, WINS, WITHIN, encode
from konigsberg.engine.results import Distance, Solution, Value
from konigsberg.engine.runner import Candidate, Runner
from konigsberg.engine.stop import SearchStoppedError
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules


class Solver:
    """Answers one request. Its runner counts the nodes and the time."""

    def __init__(self, runner: Runner, book: Book) -> None:
        self.runner, self.book = runner, book

    def candidates(self, position: Position) -> list[Candidate]:
        """The safe moves, those with the fewest safe replies first."""
        if position.cube == position.cylinder:
            return []
        return self.candidates_of(position.rules, encode(position))

    def candidates_of(self, rules: Rules, packed: int) -> list[Candidate]:
        return sorted(
            self.runner.candidates(rules, packed), key=lambda candidate: candidate.replies
        )

    def ask(self, rules: Rules, packed: int, question: int) -> bool:
        return bool(self.runner.run(rules, ASK, packed, question))

    def within(self, rules: Rules, packed: int, plies: int) -> bool:
        """Whether the mover wins within an odd number of plies, or loses within an even one."""
        return bool(self.runner.run(rules, WITHIN, packed, plies))

    def value(self, position: Position) -> Value:
        if position.cube == position.cylinder:
            return Value.LOSS
        if position.can_capture():
            return Value.WIN
        if known := self.book.move_values(position):
            return max(known.values(), key=lambda value: value.score)
        return self._search(position.rules, encode(position))

    def keeps(self, rules: Rules, candidate: Candidate, value: Value) -> bool:
        """Whether the move is worth at least this value."""
        if value is Value.WIN:
            return self.ask(rules, candidate.after, LOSES)
        return value is Value.LOSS or not self.ask(rules, candidate.after, WINS)

    def best(self, position: Position, value: Value) -> Move | None:
        if captures := position.captures():
            return captures[0]
        if known := self.book.move_values(position):
            return next(move for move in known if known[move] is value)
        # The search has just left its own proof in the table.
        proof = LOSES if value is Value.WIN else WINS << NOT
        candidates = self.candidates(position)
        for candidate in sorted(candidates, key=lambda c: bool(c.replies) and not c.facts & proof):
            if self.keeps(position.rules, candidate, value):
                return candidate.move
        return next(iter(position.legal_moves()), None)

    def solve(self, position: Position) -> Solution:
        value = self.value(position)
        best = self.best(position, value)
        return Solution(value, best, self.runner.nodes, self.runner.seconds)

    def solve_moves(self, position: Position) -> Solution:
        values = dict(self.move_values(position))
        best = max(values, key=lambda move: values[move].score, default=None)
        value = values[best] if best else Value.LOSS
        moves = dict(sorted(values.items()))
        return Solution(value, best, self.runner.nodes, self.runner.seconds, moves)

    def move_values(self, position: Position) -> Iterator[tuple[Move, Value]]:
        if known := self.book.move_values(position):
            yield from sorted(known.items(), key=lambda item: -item[1].score)
            return
        captures = position.captures()
        yield from ((move, Value.WIN) for move in captures)

        def value_of(runner: Runner, candidate: Candidate) -> tuple[Move, Value]:
            value = Solver(runner, self.book)._search(position.rules, candidate.after)
            return candidate.move, value.opposite

        candidates = self.candidates(position)
        yield from self.runner.map(value_of, candidates)
        valued = {*captures, *(candidate.move for candidate in candidates)}
        yield from ((move, Value.LOSS) for move in position.legal_moves() if move not in valued)

    def distance(self, position: Position, on_bound: Callable[[int], None] | None) -> Distance:
        value = self.value(position)
        plies, at_least, best = None, 0, None
        if value is not Value.DRAW:
            try:
                for at_least in count(1 if value is Value.WIN else 0, 2):
                    if on_bound:
                        on_bound(at_least)
                    if self.ends_within(position, at_least):
                        break
                plies, best = at_least, self._move_at_distance(position, at_least)
            except SearchStoppedError:
                pass
        return Distance(value, plies, at_least, best, self.runner.nodes, self.runner.seconds)

    def ends_within(self, position: Position, plies: int) -> bool:
        """As `within`, for any position."""
        if plies < 0:
            return False
        if position.cube == position.cylinder:
            return plies % 2 == 0
        if position.can_capture():
            return plies % 2 == 1
        return self.within(position.rules, encode(position), plies)

    def perft(self, position: Position, depth: int) -> int:
        if depth <= 1 or position.cube == position.cylinder:
            return position.perft(depth)
        return self.runner.run(position.rules, PERFT, encode(position), depth)

    def _search(self, rules: Rules, packed: int) -> Value:
        if self.ask(rules, packed, WINS):
            return Value.WIN
        return Value.LOSS if self.ask(rules, packed, LOSES) else Value.DRAW

    def _move_at_distance(self, position: Position, plies: int) -> Move | None:
        if captures := position.captures():
            return captures[0]
        rules, candidates = position.rules, self.candidates(position)
        if plies % 2:
            candidates.sort(key=lambda c: bool(c.replies) and not c.facts & LOSES)
            return next(c.move for c in candidates if self.within(rules, c.after, plies - 1))
        longest = (
            c.move for c in candidates if plies == 2 or not self.within(rules, c.after, plies - 3)
        )
        return next(longest, None) or next(iter(position.legal_moves()), None)
