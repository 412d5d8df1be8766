"""What an analysis board asks: each move's value and distance, a best move, a winning line.

Given a `Game`, every answer is exact for that game, whose history may turn a win into a draw by
repetition. Given a `Position`, it ignores history. Its twin is in `web/study/analysis/`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from konigsberg.engine import Engine, Level, SearchStoppedError, Stop, Value
from konigsberg.engine.hosts.packing import packing_for
from konigsberg.engine.hosts.subject import position_of
from konigsberg.game.game import REPETITIONS_TO_DRAW, Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules

__all__ = ["Finding", "analyse", "best_move", "winning_line"]

# About a second's work. A count gives the same answer on a busy computer.
_NODES_FOR_QUICKEST = 500_000


@dataclass(frozen=True, slots=True)
class Finding:
    """What is proved about a move, for its player. Distances count the move itself.

    `plies` is None for a draw, and while the distance is unknown or only known to be `at_least`.
    `repeats` says that the move draws the game at once by repetition. `without_history` is the
    move's value in the bare position, where that differs.
    """

    move: Move
    value: Value
    plies: int | None = None
    at_least: int | None = None
    repeats: bool = False
    without_history: Value | None = None


def require_values(rules: Rules) -> None:
    """Refuse, before any work, rules that have no values and a board that is too large to solve."""
    packing_for(rules)


def analyse(
    engine: Engine,
    position: Position | Game,
    seconds: float | None = None,
    stop: Stop | None = None,
) -> Iterator[Finding]:
    """Findings as they are proved: every move's value, then distances for up to `seconds`.

    A later finding for a move replaces an earlier one.
    """
    subject, bare = position, position_of(position)
    require_values(bare.rules)
    if isinstance(subject, Game) and subject.outcome:
        return
    unsettled: dict[Move, Position] = {}
    for move, after in bare.successors():
        if after.outcome:
            yield Finding(move, Value.WIN, 1)
        elif after.has_final_capture() and not _repeats(subject, after):
            yield Finding(move, Value.LOSS, 2)
        else:
            unsettled[move] = after
    decisive: dict[Value, dict[Move, Position | Game]] = {Value.WIN: {}, Value.LOSS: {}}
    known = engine.known_distances(subject)
    for move, value in engine.move_values(subject, stop) if unsettled else ():
        if move not in unsettled:
            continue
        if value is Value.DRAW:
            yield _drawing(engine, subject, move, stop)
        elif move in known:
            yield Finding(move, value, known[move])
        else:
            decisive[value][move] = _after(subject, move)
            yield Finding(move, value)
    budget = Stop.within(stop, seconds=seconds)
    try:
        yield from _distances(engine, decisive, budget)
    except SearchStoppedError:
        if stop and stop.is_set():
            raise


def _drawing(engine: Engine, subject: Position | Game, move: Move, stop: Stop | None) -> Finding:
    """History only ever turns a value into a draw, and only once some position has stood twice."""
    if isinstance(subject, Position) or len(set(subject.positions)) == len(subject.positions):
        return Finding(move, Value.DRAW)
    after = subject.position.play(move)
    own = engine.value(after, stop).opposite
    differing = None if own is Value.DRAW else own
    return Finding(move, Value.DRAW, repeats=_repeats(subject, after), without_history=differing)


def _distances(
    engine: Engine, decisive: dict[Value, dict[Move, Position | Game]], stop: Stop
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


def best_move(engine: Engine, position: Position | Game, stop: Stop | None = None) -> Move:
    """A move that keeps the value, in the game and in the bare position, and is easy to learn from.

    It is the shortest walk that holds a draw. Otherwise it is the quickest win or the longest
    defence where that is cheap to find, and else the perfect player's move.
    """
    subject, bare = position, position_of(position)
    if engine.value(subject, stop) is not Value.DRAW:
        game = subject if isinstance(subject, Game) else Game(subject)
        return _decisive_move(engine, game, Stop.within(stop, nodes=_NODES_FOR_QUICKEST), stop)
    own = engine.value(bare, stop)

    def holds(move: Move) -> bool:
        after = bare.play(move)
        return engine.value(after, stop) is own.opposite and (
            _repeats(subject, after) or engine.value(_after(subject, move), stop) is Value.DRAW
        )

    return next(filter(holds, sorted(bare.legal_moves(), key=lambda move: (len(move), move))))


def winning_line(engine: Engine, game: Game, stop: Stop | None = None) -> list[Move]:
    """Best play by both sides from here to the end. Empty where the game is drawn or over."""
    require_values(game.rules)
    played = game.copy()
    if not game.outcome and engine.value(game, stop) is not Value.DRAW:
        budget = Stop.within(stop, nodes=_NODES_FOR_QUICKEST)
        while not played.outcome:
            played.play(_decisive_move(engine, played, budget, stop))
    return list(played.moves[len(game.moves) :])


def _decisive_move(engine: Engine, game: Game, budget: Stop, stop: Stop | None) -> Move:
    try:
        best = engine.distance(game, budget).best
    except SearchStoppedError:
        best = None
    return best or engine.choose(game, Level.PERFECT, seed=0, stop=stop).move


def _after(subject: Position | Game, move: Move) -> Position | Game:
    if isinstance(subject, Position):
        return subject.play(move)
    game = subject.copy()
    game.play(move)
    return game


def _repeats(subject: Position | Game, after: Position) -> bool:
    return isinstance(subject, Game) and subject.visits(after) == REPETITIONS_TO_DRAW - 1
