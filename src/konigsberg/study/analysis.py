"""What an analysis board asks: each move's value and distance, a best move, a winning line."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from konigsberg.engine import Engine, Level, SearchStoppedError, Stop, Value
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position

__all__ = ["Finding", "analyse", "best_move", "winning_line"]

_SECONDS_FOR_QUICKEST = 1.0


@dataclass(frozen=True, slots=True)
class Finding:
    """What is proved about a move, for its player. Distances count the move itself.

    `plies` is None for a draw, and while the distance is unknown or only known to be `at_least`.
    """

    move: Move
    value: Value
    plies: int | None = None
    at_least: int | None = None


class _Budget(Stop):
    """A time limit for one part of a search, which also ends when the whole is stopped."""

    def __init__(self, seconds: float | None, whole: Stop | None) -> None:
        super().__init__(seconds)
        self.whole = whole or Stop()

    def is_set(self) -> bool:
        return super().is_set() or self.whole.is_set()


def analyse(
    engine: Engine, position: Position, seconds: float | None = None, stop: Stop | None = None
) -> Iterator[Finding]:
    """Findings as they are proved: every move's value, then distances for up to `seconds`.

    A later finding for a move replaces an earlier one.
    """
    unsettled: dict[Move, Position] = {}
    for move, after in position.successors():
        if after.outcome:
            yield Finding(move, Value.WIN, 1)
        elif after.can_capture():
            yield Finding(move, Value.LOSS, 2)
        else:
            unsettled[move] = after
    decisive: dict[Value, dict[Move, Position]] = {Value.WIN: {}, Value.LOSS: {}}
    for move, value in engine.move_values(position, stop) if unsettled else ():
        if move in unsettled:
            yield Finding(move, value)
            if value in decisive:
                decisive[value][move] = unsettled[move]
    budget = _Budget(seconds, stop)
    try:
        yield from _distances(engine, decisive, budget)
    except SearchStoppedError:
        if budget.whole.is_set():
            raise


def _distances(
    engine: Engine, decisive: dict[Value, dict[Move, Position]], stop: Stop
) -> Iterator[Finding]:
    """Deepen all the moves together, so that the first win to get a distance is the quickest."""
    for plies in count(2):
        if stop.is_set() or not any(decisive.values()):
            return
        value = Value.WIN if plies % 2 else Value.LOSS
        ends_within = engine.loses_within if value is Value.WIN else engine.wins_within
        for move, after in list(decisive[value].items()):
            if ends_within(after, plies - 1, stop):
                del decisive[value][move]
                yield Finding(move, value, plies)
            else:
                yield Finding(move, value, at_least=plies + 2)


def best_move(engine: Engine, position: Position, stop: Stop | None = None) -> Move:
    """A move that keeps the value, and is easy to learn from.

    It is the shortest walk that holds a draw. Otherwise it is the quickest win or the longest
    defence where that is cheap to find, and else the perfect player's move.
    """
    if engine.value(position, stop) is Value.DRAW:
        walks = sorted(engine.safe_moves(position), key=lambda move: (len(move), move))
        return next(move for move in walks if engine.value(position.play(move), stop) is Value.DRAW)
    return _decisive_move(engine, Game(position), _Budget(_SECONDS_FOR_QUICKEST, stop))


def winning_line(engine: Engine, game: Game, stop: Stop | None = None) -> list[Move]:
    """Best play by both sides from here to the end. Empty where the position is drawn."""
    played = game.copy()
    if engine.value(game.position, stop) is not Value.DRAW:
        budget = _Budget(_SECONDS_FOR_QUICKEST, stop)
        while not played.outcome:
            played.play(_decisive_move(engine, played, budget))
    return list(played.moves[len(game.moves) :])


def _decisive_move(engine: Engine, game: Game, budget: _Budget) -> Move:
    position = game.position
    try:
        best = engine.distance(position, budget).best
    except SearchStoppedError:
        best = None
    if best and not game.visits(position.play(best)):
        return best
    return engine.choose(game, Level.PERFECT, seed=0, stop=budget.whole).move
