"""`Engine`: the one object that programs use."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from pathlib import Path
from typing import TypeVar

from konigsberg.cores import core_count
from konigsberg.engine.book import SHIPPED, Book
from konigsberg.engine.hosts.loader import LOADERS
from konigsberg.engine.hosts.memory import Memory
from konigsberg.engine.hosts.request import Request
from konigsberg.engine.hosts.subject import position_of
from konigsberg.engine.kernel.interface import LOSES, STANDARD, WINS
from konigsberg.engine.players.ladder import Level
from konigsberg.engine.results import Choice, Distance, Solution, Value
from konigsberg.engine.solver import Solver, Subject
from konigsberg.engine.stop import Stop
from konigsberg.game.board import Player
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position, game_over
from konigsberg.proofs import Proof

Result = TypeVar("Result")

DEFAULT_MEMORY_MB = 128
_MAX_DEFAULT_THREADS = 8
_MAX_PLIES = 1000


class Engine:
    """Solves positions and chooses moves, under any rule set, from any number of threads at once.

    Every search takes a `Stop`, and raises `SearchStoppedError` once that is set.
    Where a method is given a `Game` for its position, it answers for that game, in which a third
    visit to a position draws. A bare `Position` has no history.
    `book` is True for the shipped opening book, False for none, or the path of another.
    """

    def __init__(
        self,
        threads: int | None = None,
        memory_mb: int = DEFAULT_MEMORY_MB,
        book: bool | Path = True,
    ) -> None:
        if (threads is not None and threads < 1) or memory_mb < 1:
            raise KonigsbergError("an engine needs at least one thread and 1 MB of memory")
        most = threads or min(core_count(), _MAX_DEFAULT_THREADS)
        self._threads: Callable[[], int] = lambda: most
        self._whole: Stop | None = None
        self._memory = Memory(memory_mb, spare_workspaces=most + 1)
        self._book = Book(SHIPPED if book is True else Path(book) if book else None)

    @property
    def ready(self) -> bool:
        """Whether the kernel is loaded. The first use on a computer has to compile it."""
        return LOADERS[STANDARD].run is not None

    def warm_up(self, stop: Stop | None = None) -> None:
        self._request(stop).kernel(STANDARD)

    def value(self, position: Subject, stop: Stop | None = None) -> Value:
        """The value for the player to move."""
        return self._solver(stop).value(position)

    def solve(self, position: Subject, stop: Stop | None = None) -> Solution:
        return self._solver(stop).solve(position)

    def solve_moves(self, position: Subject, stop: Stop | None = None) -> Solution:
        """As `solve`, with the value of every move for the player who makes it."""
        return self._solver(stop).solve_moves(position)

    def move_values(
        self, position: Subject, stop: Stop | None = None
    ) -> Iterator[tuple[Move, Value]]:
        """Each move's value as it becomes known, likeliest best first. Closing it ends the work."""
        return self._solver(stop).move_values(position)

    def distance(
        self,
        position: Subject,
        stop: Stop | None = None,
        on_bound: Callable[[int], None] | None = None,
    ) -> Distance:
        """Once the value is known, a stop gives a bound. `on_bound` hears each as it is proved."""
        return self._solver(stop).distance(position, on_bound)

    def known_distances(self, position: Subject) -> dict[Move, int]:
        """The moves whose distances the book has, with their plies, the move itself counted."""
        known = self._solver(None).from_book(position)
        return {move: each.plies for move, each in known.items() if each.plies}

    def wins(self, position: Subject, stop: Stop | None = None) -> bool:
        """Whether the player to move wins by force. It is about half the work of `value`."""
        return self._solver(stop).holds(position, WINS)

    def loses(self, position: Subject, stop: Stop | None = None) -> bool:
        return self._solver(stop).holds(position, LOSES)

    def wins_within(self, position: Subject, plies: int, stop: Stop | None = None) -> bool:
        plies = min(plies, _MAX_PLIES)
        return self._solver(stop).ends_within(position, plies - 1 + plies % 2)

    def loses_within(self, position: Subject, plies: int, stop: Stop | None = None) -> bool:
        plies = min(plies, _MAX_PLIES)
        return self._solver(stop).ends_within(position, plies - plies % 2)

    def safe_moves(self, position: Position) -> list[Move]:
        """The moves that allow no capture: captures, then by how few safe replies they leave."""
        return self._solver(None).safe_moves(position_of(position))

    def prove(
        self,
        position: Position,
        player: Player,
        stop: Stop | None = None,
        on_progress: Callable[[int], None] | None = None,
    ) -> Proof:
        """A strategy for the strongest claim that holds. `ProofError` if the player is lost."""
        from konigsberg.engine.prover import prove  # Not sooner, for a quick start.

        return prove(self._solver(stop), position_of(position), Player(player), on_progress)

    def perft(self, position: Position, depth: int, stop: Stop | None = None) -> int:
        """As `Position.perft`, at the kernel's speed."""
        return self._solver(stop).perft(position_of(position), depth)

    def map(
        self,
        function: Callable[["Engine", Position], Result],
        positions: Iterable[Position],
    ) -> Iterator[Result]:
        """Apply a method such as `Engine.solve` to many positions side by side, keeping order."""

        def apply(request: Request, position: Position) -> Result:
            part = copy(self)  # The same table, with a share of the threads.
            part._threads, part._whole = request.threads, request.stop
            return function(part, position)

        return self._request(None).map(apply, positions)

    def choose(
        self,
        game: Game,
        level: Level | str | int = Level.PERFECT,
        seed: int | None = None,
        stop: Stop | None = None,
        avoid_repetition: bool = True,
        side: int | None = None,
    ) -> Choice:
        """A move for the game. The same game, level and seed always give the same one.

        In simultaneous play it is the pick of `side`, which anyone who knows the seed can foresee.
        """
        from konigsberg.engine.players.choosing import choose  # Not sooner, for a quick start.

        if not isinstance(game, Game):
            raise TypeError(f"a move is chosen for a Game, not {type(game).__name__}")
        level = Level.parse(level)
        if game.outcome:
            raise game_over(game.outcome)
        request = self._request(stop)
        return choose(request, self._book, game, level, seed, avoid_repetition, side)

    def _request(self, stop: Stop | None) -> Request:
        return Request(self._memory, self._threads, self._whole, stop)

    def _solver(self, stop: Stop | None) -> Solver:
        return Solver(self._request(stop), self._book)
