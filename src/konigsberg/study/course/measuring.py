"""How often the principles hold on solved positions, and what the pupil scores with them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from random import Random
from statistics import fmean

from konigsberg.engine import Engine, Level, Value
from konigsberg.game.board import Player
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.study.course.principles import Idea, divide, prospects_in
from konigsberg.study.course.pupil import Pupil

_FEWEST_BRIDGES = 6  # With fewer, the value of every move takes seconds to find.
_LONGEST_GAME = 20


def sample(engine: Engine, seed: int = 0) -> Iterator[Position]:
    """Positions that are not lost, from games of random safe moves, some short and some long."""
    seen = set()
    for number in count():
        rng, position = Random(f"{seed}/{number}"), Position()
        brevity = rng.randrange(4)
        for _ in range(_LONGEST_GAME):
            if not (moves := sorted(engine.safe_moves(position))):
                break
            is_taken = rng.random() < 0.5 and len(position.bridges) >= _FEWEST_BRIDGES
            if is_taken and position not in seen and engine.value(position) is not Value.LOSS:
                seen.add(position)
                yield position
            position = position.play(min(moves, key=lambda m: rng.random() * len(m) ** brevity))


def measure(engine: Engine, positions: Iterable[Position]) -> dict[Idea, dict[str, int]]:
    """The per cent of moves that keep the value, among those that follow each principle or do not.

    Both come from the same positions: those with moves of both sorts, where some safe move errs.
    Each position weighs the same.
    """
    shares: defaultdict[Idea, list[list[float]]] = defaultdict(list)
    for position in positions:
        solution = engine.solve_moves(position)
        keeps = {move: value is solution.value for move, value in (solution.moves or {}).items()}
        if all(keeps[move] for move in engine.safe_moves(position)):
            continue
        prospects = prospects_in(position, engine.safe_moves)
        for idea in Idea:
            if idea is Idea.HOLD and solution.value is not Value.DRAW:
                continue
            if all(sorts := divide(idea, prospects)):
                shares[idea].append([fmean(keeps[move] for move in sort) for sort in sorts])
    return {
        idea: {
            "positions": len(pairs),
            "followed": round(100 * fmean(pair[0] for pair in pairs)),
            "ignored": round(100 * fmean(pair[1] for pair in pairs)),
        }
        for idea in Idea
        if (pairs := shares[idea])
    }


def first_moves(engine: Engine) -> dict[str, dict[str, int]]:
    """How many first moves there are and how many draw: in all, of one step, and by their end."""
    return _tally(
        (group, value)
        for move, value in engine.move_values(Position())
        for group in ("all", move.end, _length_of(move))
    )


def first_replies(engine: Engine) -> dict[str, dict[str, int]]:
    """The same of the replies to the first moves that draw, by their length."""
    sound = [move for move, value in engine.move_values(Position()) if value is Value.DRAW]
    replies = (pair for move in sound for pair in engine.move_values(Position().play(move)))
    return _tally((_length_of(reply), value) for reply, value in replies)


def _length_of(move: Move) -> str:
    return "one-step" if len(move.steps) == 1 else "longer"


def _tally(values: Iterable[tuple[str, Value]]) -> dict[str, dict[str, int]]:
    groups: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for group, value in values:
        groups[group].update(moves=1, draws=int(value is Value.DRAW))
    return {group: dict(groups[group]) for group in sorted(groups)}


def examine(engine: Engine, pupil: Pupil, level: Level, games: int) -> dict[str, int]:
    """The pupil's results from the start, with half of the games on each side."""
    results = {"wins": 0, "draws": 0, "losses": 0}
    for seed in range(games):
        game, side, rng = Game(), Player(1 + seed % 2), Random(seed)
        while not game.outcome:
            if game.position.turn is side:
                game.play(pupil.choose(game.position, rng))
            else:
                game.play(engine.choose(game, level, seed).move)
        winner = game.outcome.winner
        results["draws" if winner is None else "wins" if winner is side else "losses"] += 1
    return results
