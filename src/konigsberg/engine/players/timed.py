"""A move by the time that the search is stopped, however early that is."""

from collections.abc import Iterator
from random import Random
from threading import Event, Thread
from typing import NamedTuple

from konigsberg.engine import Engine, Level, SearchStoppedError, Stop, Value
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position

# Past this depth, solving a position outright is quicker than looking so far ahead.
MAX_BOUNDED_DEPTH = 6
_POLL_SECONDS = 0.002


class Answer(NamedTuple):
    move: Move
    value: Value | None = None  # The mover's, where it was proved.


def quick_move(position: Position, rng: Random | None = None) -> Move:
    """A capture, or else a move that offers none. It needs no compiled search."""
    if captures := position.captures():
        return captures[0]
    moves = position.legal_moves()
    (rng or Random()).shuffle(moves)
    return next((move for move in moves if not position.play(move).can_capture()), moves[0])


def choose_in_time(
    engine: Engine,
    game: Game,
    level: Level,
    stop: Stop,
    seed: int | None = None,
    depth: int | None = None,
) -> Answer:
    """The level's move if there is time for it, and otherwise the best that was found.

    `depth` holds back only `perfect`, as the other levels have depths of their own.
    """
    best = Answer(quick_move(game.position, Random(seed)))
    if level is Level.PERFECT and depth is not None and depth <= MAX_BOUNDED_DEPTH:
        answers = _deepening(engine, game.position, stop, depth)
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
    while not finished.wait(_POLL_SECONDS) and not stop.is_set():
        pass
    if failures:
        raise failures[0]
    return best


def _improving(
    engine: Engine, game: Game, level: Level, stop: Stop, seed: int | None
) -> Iterator[Answer]:
    # While the kernel compiles, waiting for it here would keep `solve` from the opening book.
    if level in (Level.HARD, Level.PERFECT) and engine.ready:
        yield Answer(engine.choose(game, Level.MEDIUM, seed, stop).move)
    if level is Level.PERFECT:
        solution = engine.solve(game.position, stop)
        if solution.best and solution.value is not Value.LOSS:
            yield Answer(solution.best, solution.value)
    choice = engine.choose(game, level, seed, stop)
    yield Answer(choice.move, choice.value)


def _deepening(engine: Engine, position: Position, stop: Stop, depth: int) -> Iterator[Answer]:
    engine.warm_up(stop)
    moves = engine.safe_moves(position)
    if not moves:
        return
    for plies in range(1, depth + 1):
        if plies % 2 == 0:
            longest_defence = moves[0]
            while moves and engine.wins_within(position.play(moves[0]), plies - 1, stop):
                del moves[0]
            if not moves:
                yield Answer(longest_defence, Value.LOSS)
                return
        elif engine.wins_within(position, plies, stop):
            wins = (m for m in moves if engine.loses_within(position.play(m), plies - 1, stop))
            yield Answer(next(wins), Value.WIN)
            return
        yield Answer(moves[0])
