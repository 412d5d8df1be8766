"""A game: a starting position, the moves since, and every way to end."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

from konigsberg.game.dead import is_dead
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.move import Move, Withdrawal
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.game.position import Position, game_over
from konigsberg.game.rules import Rules

REPETITIONS_TO_DRAW = 3


class Game:
    """`Game()` begins at the start. The rules are those of the starting position.

    Both arguments may be text, as in `Game("AJ/1/-/-", "AB JI")`.
    """

    def __init__(
        self, start: Position | str | None = None, moves: Iterable[Move | str] = ()
    ) -> None:
        start = Position.parse(start) if isinstance(start, str) else start or Position()
        if not isinstance(start, Position):
            raise TypeError(f"a game starts at a Position, which has the rules, not {start!r}")
        self._positions = [start]
        self._moves: list[Move] = []
        self._visits = Counter(self._positions)
        self._declared: Outcome | None = None
        for move in moves.replace(",", " ").split() if isinstance(moves, str) else moves:
            self.play(move)

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def start(self) -> Position:
        return self._positions[0]

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def positions(self) -> tuple[Position, ...]:
        """Every position so far, from the start to the present one."""
        return tuple(self._positions)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def numbers(self) -> tuple[int, ...]:
        """Each move's number in a record, which counts the passes through the order of pawns."""
        turns = zip(self._moves, self._positions, self._positions[1:], strict=False)
        passes = [int(ends_pass(*turn)) for turn in turns]
        return tuple(accumulate(passes, initial=1))[:-1]

    @property
    def outcome(self) -> Outcome | None:
        if ending := self._declared or self.position.outcome:
            return ending
        if is_dead(self.position):
            return self.position.outcome_by(Reason.DEAD)
        if self.visits(self.position) >= REPETITIONS_TO_DRAW:
            return self.position.outcome_by(Reason.REPETITION)
        return None

    @property
    def result(self) -> str:
        """`1-0`, `0-1`, `1/2-1/2`, or `*` while the game goes on."""
        outcome = self.outcome
        return outcome.result if outcome else "*"

    def visits(self, position: Position) -> int:
        """How often the position has stood in this game."""
        return self._visits[position]

    def legal_moves(self) -> list[Move]:
        return [] if self.outcome else self.position.legal_moves()

    def play(self, move: Move | str) -> Position:
        """Make the move and return the new position. A refused move changes nothing."""
        move = self.position.read(move)
        if outcome := self.outcome:
            raise game_over(outcome, move)
        after = self.position.play(move)
        self._moves.append(move)
        self._positions.append(after)
        self._visits[after] += 1
        return after

    def undo(self) -> Move | None:
        """Take back the last move and return it.

        After a resignation, an agreed draw or a loss on time, take back only that and return None.
        """
        if self._declared:
            self._declared = None
            return None
        if not self._moves:
            raise KonigsbergError("there is no move to undo")
        self._visits[self._positions.pop()] -= 1
        return self._moves.pop()

    def resign(self, player: int) -> None:
        """Take the side out. If two of three play on, that is a `Withdrawal` among the moves."""
        self._take_out(player, Reason.RESIGNATION, "resign")

    def lose_on_time(self, player: int) -> None:
        self._take_out(player, Reason.TIME, "time")

    def agree_draw(self) -> None:
        self._declare(self.position.outcome_by(Reason.AGREEMENT))

    def copy(self) -> "Game":
        twin = Game(self.start)
        twin._positions, twin._moves = self._positions.copy(), self._moves.copy()
        twin._visits, twin._declared = self._visits.copy(), self._declared
        return twin

    __copy__ = copy

    def _take_out(self, side: int, reason: Reason, word: str) -> None:
        if side not in self.rules.lineup.sides:
            raise KonigsbergError(f"there is no side {side!r} under these rules")
        rest = [other for other in self.position.sides_in if other != side]
        if len(rest) > 1:
            self.play(Withdrawal(f"{word}:{side:d}"))
        else:
            self._declare(self.position.outcome_by(reason, rest[0] if rest else None))

    def _declare(self, outcome: Outcome) -> None:
        if earlier := self.outcome:
            raise game_over(earlier)
        self._declared = outcome

    def __repr__(self) -> str:
        return f"Game({self.start!r}, {[str(move) for move in self._moves]})"


def ends_pass(move: Move, before: Position, after: Position) -> bool:
    """Whether the next move has the next number."""
    return after.place < before.place or (after.place == before.place and bool(move.walks))
