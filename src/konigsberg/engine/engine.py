"""`Engine`: the one object that programs use."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random
from typing import TypeVar

from konigsberg.engine.book import SHIPPED, Book
from konigsberg.engine.kernel.loader import LOADER
from konigsberg.engine.memory import Memory
from konigsberg.engine.players import levels
from konigsberg.engine.players.perfect import perfect
from konigsberg.engine.prover import prove
from konigsberg.engine.results import Choice, Distance, Level, Solution, Value
from konigsberg.engine.runner import Runner
from konigsberg.engine.solver import Solver
from konigsberg.engine.stop import Stop
from konigsberg.game.board import Player
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position, game_over
from konigsberg.game.text import quoted
from konigsberg.proofs import Proof

Result = TypeVar("Result")

DEFAULT_MEMORY_MB = 128
_MAX_DEFAULT_THREADS = 8
_MAX_PLIES = 1000
# How loosely a level follows the count of safe replies, and how many plies it sees each way.
_SPREAD = {Level.MEDIUM: 3.0, Level.HARD: 0.6, Level.PERFECT: 0.2}
_SIGHT = {Level.MEDIUM: (3, 1), Level.HARD: (5, 3)}


class Engine:
    """Solves positions and chooses moves, under any rule set, from any number of threads at once.

    Every search takes a `Stop`, and raises `SearchStoppedError` once that is set.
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
        self._threads = threads or min(_cores(), _MAX_DEFAULT_THREADS)
        self._memory = Memory(memory_mb)
        self._book = Book(SHIPPED if book is True else Path(book) if book else None)

    @property
    def ready(self) -> bool:
        """Whether the kernel is loaded. The first use on a computer has to compile it."""
        return LOADER.run is not None

    def warm_up(self, stop: Stop | None = None) -> None:
        self._solver(stop).runner.kernel()

    def value(self, position: Position, stop: Stop | None = None) -> Value:
        """The value for the player to move."""
        return self._solver(stop).value(position)

    def solve(self, position: Position, stop: Stop | None = None) -> Solution:
        return self._solver(stop).solve(position)

    def solve_moves(self, position: Position, stop: Stop | None = None) -> Solution:
        """As `solve`, with the value of every move for the player who makes it."""
        return self._solver(stop).solve_moves(position)

    def move_values(
        self, position: Position, stop: Stop | None = None
    ) -> Iterator[tuple[Move, Value]]:
        """Each move's value as it becomes known, likeliest best first. Closing it ends the work."""
        return self._solver(stop).move_values(position)

    def distance(
        self,
        position: Position,
        stop: Stop | None = None,
        on_bound: Callable[[int], None] | None = None,
    ) -> Distance:
        """Once the value is known, a stop gives a bound. `on_bound` hears each as it is proved."""
        return self._solver(stop).distance(position, on_bound)

    def wins_within(self, position: Position, plies: int, stop: Stop | None = None) -> bool:
        plies = min(plies, _MAX_PLIES)
        return self._solver(stop).ends_within(position, plies - 1 + plies % 2)

    def loses_within(self, position: Position, plies: int, stop: Stop | None = None) -> bool:
        plies = min(plies, _MAX_PLIES)
        return self._solver(stop).ends_within(position, plies - plies % 2)

    def safe_moves(self, position: Position) -> list[Move]:
        """The moves that allow no capture: captures, then by how few safe replies they leave."""
        return position.captures() + [c.move for c in self._solver(None).candidates(position)]

    def prove(
        self,
        position: Position,
        player: Player,
        stop: Stop | None = None,
        on_progress: Callable[[int], None] | None = None,
    ) -> Proof:
        """A strategy for the strongest claim that holds. `ProofError` if the player is lost."""
        return prove(self._solver(stop), position, Player(player), on_progress)

    def perft(self, position: Position, depth: int, stop: Stop | None = None) -> int:
        """As `Position.perft`, at the kernel's speed."""
        return self._solver(stop).perft(position, depth)

    def map(
        self,
        function: Callable[["Engine", Position], Result],
        positions: Iterable[Position],
    ) -> Iterator[Result]:
        """Apply a method such as `Engine.solve` to many positions side by side, keeping order."""
        return self._solver(None).runner.map(
            lambda runner, position: function(_Share(self, runner), position), positions
        )

    def choose(
        self,
        game: Game,
        level: Level | str = Level.PERFECT,
        seed: int | None = None,
        stop: Stop | None = None,
        avoid_repetition: bool = True,
    ) -> Choice:
        """A move for the game. The same game, level and seed always give the same one."""
        if level not in tuple(Level):
            raise KonigsbergError(f"unknown level {quoted(level)}: choose from {', '.join(Level)}")
        if game.outcome:
            raise game_over(game.outcome)
        level, position, solver = Level(level), game.position, self._solver(stop)
        rng = Random(None if seed is None else f"{seed} {len(game.moves)} {position}")
        value = None
        if level is Level.EASY:
            move = levels.easy(solver, game, rng, avoid_repetition)
        elif captures := position.captures():
            move, value = captures[0], Value.WIN
            solver.runner.count(1)
        else:
            candidates = levels.ranked(solver, game, rng, avoid_repetition, _SPREAD[level])
            if level is Level.PERFECT:
                move, value = perfect(solver, game, candidates)
            else:
                move = levels.look_ahead(solver, position, candidates, *_SIGHT[level])
        return Choice(move, value, solver.runner.nodes, solver.runner.seconds)

    def _solver(self, stop: Stop | None) -> Solver:
        runner = Runner(self._memory, lambda: self._threads, stop or Stop())
        return Solver(runner, self._book)


class _Share(Engine):
    """The engine as one item of a batch has it: the same table, and a share of the threads."""

    def __init__(self, engine: Engine, runner: Runner) -> None:
        self._book, self._runner = engine._book, runner

    def _solver(self, stop: Stop | None) -> Solver:
        return Solver(self._runner.part(stop or Stop()), self._book)


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
