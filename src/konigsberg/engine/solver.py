"""Values, best moves and distances, from the book and the kernel's answers."""

from collections.abc import Callable, Iterator
from itertools import count

from konigsberg.engine.book import Book, Verdict
from konigsberg.engine.hosts.request import Candidate, Request
from konigsberg.engine.hosts.subject import position_of, recent_visits
from konigsberg.engine.kernel.interface import DRAW, LOSS, NO_WALK, WIN, WINS, Job
from konigsberg.engine.results import Distance, Solution, Value
from konigsberg.engine.stop import SearchStoppedError
from konigsberg.game.game import REPETITIONS_TO_DRAW, Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position

Subject = Position | Game
VALUES = {LOSS: Value.LOSS, DRAW: Value.DRAW, WIN: Value.WIN}


def _is_repetition(subject: Subject) -> bool:
    return isinstance(subject, Game) and subject.visits(subject.position) >= REPETITIONS_TO_DRAW


class Solver:
    """Answers one request, which counts the nodes and the time."""

    def __init__(self, request: Request, book: Book) -> None:
        self.request, self.book = request, book

    def safe_moves(self, position: Position) -> list[Move]:
        if position.outcome:
            return []
        candidates = self.request.candidates(self.request.prepare(position))
        return _final_captures(position) + [c.move for c in sorted(candidates, key=_safe_replies)]

    def value(self, subject: Subject) -> Value:
        return self._value(subject, self.from_book(subject))

    def _value(self, subject: Subject, verdicts: dict[Move, Verdict]) -> Value:
        if verdicts:
            return max((each.value for each in verdicts.values()), key=lambda value: value.score)
        if _is_repetition(subject):
            return Value.DRAW
        prepared = self.request.prepare(subject)
        return VALUES[self.request.run(prepared, Job.VALUE, first_walk=NO_WALK).number]

    def solve(self, subject: Subject) -> Solution:
        if _is_repetition(subject):
            return Solution(Value.DRAW, None, 0, 0)
        if known := self._book_values(subject):
            return self._solution(known)
        answer = self.request.run(self.request.prepare(subject), Job.SOLVE)
        return Solution(VALUES[answer.number], answer.move, *self._cost())

    def solve_moves(self, subject: Subject) -> Solution:
        if _is_repetition(subject):
            return Solution(Value.DRAW, None, 0, 0, {})
        values = dict(self.move_values(subject))
        return self._solution(values, dict(sorted(values.items())))

    def move_values(self, subject: Subject) -> Iterator[tuple[Move, Value]]:
        position = position_of(subject)
        if known := self._book_values(subject):
            yield from sorted(known.items(), key=lambda item: -item[1].score)
            return
        if position.outcome or _is_repetition(subject):
            return
        prepared, captures = self.request.prepare(subject), _final_captures(position)
        yield from ((move, Value.WIN) for move in captures)

        def value_of(request: Request, candidate: Candidate) -> tuple[Move, Value]:
            answer = request.run(prepared, Job.VALUE, first_walk=candidate.walk)
            return candidate.move, VALUES[answer.number].opposite

        candidates = sorted(self.request.candidates(prepared), key=_safe_replies)
        yield from self.request.map(value_of, candidates)
        valued = {*captures, *(candidate.move for candidate in candidates)}
        yield from ((move, Value.LOSS) for move in position.legal_moves() if move not in valued)

    def distance(self, subject: Subject, on_bound: Callable[[int], None] | None) -> Distance:
        verdicts = self.from_book(subject)
        value = self._value(subject, verdicts)
        plies, at_least, best = None, int(value is Value.WIN), None
        known = {move: each.plies for move, each in verdicts.items() if each.value is value}
        if known and all(known.values()):
            best = (min if value is Value.WIN else max)(known, key=lambda move: known[move] or 0)
            plies = at_least = known[best] or 0
        elif value is not Value.DRAW:
            try:
                prepared = self.request.prepare(subject)
                for at_least in count(int(value is Value.WIN), 2):
                    if on_bound:
                        on_bound(at_least)
                    if self.request.run(prepared, Job.WITHIN, plies=at_least).number:
                        break
                best = self.request.run(prepared, Job.BEST_AT, plies=at_least).move
                plies = at_least
            except SearchStoppedError:
                pass
        return Distance(value, plies, at_least, best, *self._cost())

    def holds(self, subject: Subject, question: int) -> bool:
        position = position_of(subject)
        if _is_repetition(subject) or position.outcome or position.has_final_capture():
            return self.value(subject) is (Value.WIN if question == WINS else Value.LOSS)
        return bool(self.request.run(self.request.prepare(subject), Job.ASK, question=question)[0])

    def ends_within(self, subject: Subject, plies: int) -> bool:
        """Whether the mover wins within an odd number of plies, or loses within an even one."""
        if plies < 0 or _is_repetition(subject):
            return False
        return bool(self.request.run(self.request.prepare(subject), Job.WITHIN, plies=plies).number)

    def perft(self, position: Position, depth: int) -> int:
        if depth <= 1 or position.outcome or not position.rules.solvable:
            return position.perft(depth)
        return self.request.run(self.request.prepare(position), Job.PERFT, plies=depth).number

    def from_book(self, subject: Subject) -> dict[Move, Verdict]:
        if max(recent_visits(subject).values(), default=0) > 1:
            return {}
        return self.book.verdicts(position_of(subject))

    def _book_values(self, subject: Subject) -> dict[Move, Value]:
        return {move: each.value for move, each in self.from_book(subject).items()}

    def _solution(
        self, values: dict[Move, Value], moves: dict[Move, Value] | None = None
    ) -> Solution:
        best = max(values, key=lambda move: values[move].score, default=None)
        return Solution(values[best] if best else Value.LOSS, best, *self._cost(), moves)

    def _cost(self) -> tuple[int, float]:
        return self.request.nodes, self.request.seconds


def _final_captures(position: Position) -> list[Move]:
    """The kernel takes any other capture as an ordinary move."""
    return position.captures() if position.captures_end_game else []


def _safe_replies(candidate: Candidate) -> int:
    return candidate.replies
