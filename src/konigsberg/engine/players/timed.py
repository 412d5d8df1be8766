"""A move by the time that the search is stopped, however early that is."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from threading import Event, Thread
from typing import NamedTuple

from konigsberg.engine import Engine, Level, SearchStoppedError, Stop, Value
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.game.rules import DEFAULT_RULES, Rules

# Past this depth, solving a position outright is quicker than looking so far ahead.
MAX_BOUNDED_DEPTH = 6
_POLL_SECONDS = 0.002
_MOST_QUICK_TRIES = 1000
_MOST_SLOTS_SOLVED_QUICKLY = 20
_NODES_TO_WARM_UP = 5000


class Answer(NamedTuple):
    move: Move
    value: Value | None = None  # The mover's, where it was proved.


def quick_move(position: Position, rng: Random | None = None) -> Move:
    """A capture, or else a move that offers none. It needs no compiled search."""
    if captures := position.captures():
        return captures[0]
    moves = list(islice(position.walks(), _MOST_QUICK_TRIES))
    (rng or Random()).shuffle(moves)
    return next((move for move in moves if not position.after(move).can_capture()), moves[0])


def is_quick_to_solve(rules: Rules) -> bool:
    """On a larger board or with four pawns, an early value takes minutes, or is out of reach."""
    small = len(rules.board.slots) <= _MOST_SLOTS_SOLVED_QUICKLY and len(rules.start) < 4
    return small and rules.solvable


def get_ready(engine: Engine, rules: Rules, stop: Stop | None = None) -> None:
    """Pay now for what would slow a first move: the board's kernel, the book and fresh memory."""
    if rules.board.large or not rules.solvable:
        return
    start = Game(Position(rules=rules))
    engine.choose(start, Level.MEDIUM, stop=stop)
    with suppress(SearchStoppedError):
        engine.choose(start, Level.PERFECT, stop=Stop.within(stop, nodes=_NODES_TO_WARM_UP))


def choose_in_time(
    engine: Engine,
    game: Game,
    level: Level,
    stop: Stop,
    seed: int | None = None,
    depth: int | None = None,
    side: int | None = None,
) -> Answer:
    """The level's move if there is time for it, and otherwise the best that was found.

    `depth` holds back only `perfect`, as the other levels have depths of their own.
    """
    if game.rules.board.large or not game.rules.solvable:
        # There, a level answers with what it has when it is stopped.
        return Answer(engine.choose(game, level, seed, stop, side=side).move)
    best: Answer | None = None
    if level.rung == Level.PERFECT.rung and depth is not None and depth <= MAX_BOUNDED_DEPTH:
        answers = _deepening(engine, game.copy(), stop, depth)
    else:
        answers = _improving(engine, game.copy(), level, stop, seed)
    finished, failures = Event(), list[Exception]()

    def search() -> None:
        nonlocal best
        try:
            for answer in answers:
                best = answer
        except SearchStoppedError:
            pass
        except Exception as error:
            failures.append(error)
        finished.set()

    # The answer must not wait for the search to wind down: its first touch of fresh memory can
    # stall it for a good part of a second.
    Thread(target=search, daemon=True).start()
    fallback = Answer(quick_move(game.position, Random(seed)))
    while not stop.is_set() and not finished.wait(_POLL_SECONDS):
        pass
    if failures:
        raise failures[0]
    return best or fallback


def _improving(
    engine: Engine, game: Game, level: Level, stop: Stop, seed: int | None
) -> Iterator[Answer]:
    # While the kernel compiles, waiting for it here would keep `solve` from the opening book.
    if level.rung > Level.MEDIUM.rung and (engine.ready or game.rules != DEFAULT_RULES):
        yield Answer(engine.choose(game, Level.MEDIUM, seed, stop).move)
    if level.rung == Level.PERFECT.rung and is_quick_to_solve(game.rules):
        solution = engine.solve(game, stop)
        if solution.best and solution.value is not Value.LOSS:
            yield Answer(solution.best, solution.value)
    choice = engine.choose(game, level, seed, stop)
    yield Answer(choice.move, choice.value)


def _deepening(engine: Engine, game: Game, stop: Stop, depth: int) -> Iterator[Answer]:
    def after(move: Move) -> Game:
        later = game.copy()
        later.play(move)
        return later

    engine.choose(game, Level.ONE, stop=stop)  # Waits for the kernel, as `safe_moves` has no stop.
    moves = engine.safe_moves(game.position)
    if not moves:
        return
    for plies in range(1, depth + 1):
        if plies % 2 == 0:
            longest_defence = moves[0]
            while moves and engine.wins_within(after(moves[0]), plies - 1, stop):
                del moves[0]
            if not moves:
                yield Answer(longest_defence, Value.LOSS)
                return
        elif engine.wins_within(game, plies, stop):
            wins = (move for move in moves if engine.loses_within(after(move), plies - 1, stop))
            yield Answer(next(wins), Value.WIN)
            return
        yield Answer(moves[0])
