"""What the lab's workers do. Arguments and results are plain data."""

import hashlib
import random
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from konigsberg import Game, Player, Position
from konigsberg.engine import ENGINE_VERSION, Engine, Level, SearchStoppedError, Stop, Value
from konigsberg.game.symmetry import canonical
from konigsberg.study import review

UNFINISHED = "unfinished"

# Taken at import, so that a worker that outlives an upgrade names the code that it runs.
_SOURCE = Path(__file__).read_bytes() + Path(review.__file__).read_bytes()
_VERSION = f"{ENGINE_VERSION}+{hashlib.sha256(_SOURCE).hexdigest()[:8]}"


def version() -> str:
    """Changes with the engine, the rules library, the review and these tasks."""
    return _VERSION


@cache
def shared_engine() -> Engine:
    return Engine(threads=1, memory_mb=256)


def value(rules: str, position: str) -> str:
    return str(shared_engine().value(Position.parse(position, rules)))


def ordered_first_moves(rules: str, position: str) -> list[str]:
    """The safe moves, likeliest best first, without those that mirror an earlier one."""
    start, distinct = Position.parse(position, rules), dict[Position, str]()
    for move in shared_engine().safe_moves(start):
        distinct.setdefault(canonical(start.play(move)), str(move))
    return list(distinct.values())


def any_move_reaches(rules: str, position: str, moves: list[str], value: str) -> bool:
    """Whether one of the moves wins, or for the value `draw`, does not lose."""
    start, engine = Position.parse(position, rules), shared_engine()
    afters = map(start.play, moves)
    return any(map(engine.loses, afters)) if value == "win" else not all(map(engine.wins, afters))


def first_moves(rules: str) -> dict[str, str]:
    values = dict(shared_engine().move_values(Position(rules=rules)))
    return {str(move): str(values[move]) for move in sorted(values)}


def play(
    rules: str, levels: tuple[str, str], avoid_repetition: bool, most_plies: int, seeds: list[int]
) -> list[dict[str, Any]]:
    """A game for each seed, between the first level as Cube and the second as Cylinder."""
    games = []
    for seed in seeds:
        played = Game(Position(rules=rules))
        while not (outcome := played.outcome) and len(played.moves) < most_plies:
            level = Level(levels[played.position.turn - 1])
            choice = shared_engine().choose(played, level, seed, avoid_repetition=avoid_repetition)
            played.play(choice.move)
        with_iron = (ply for ply, position in enumerate(played.positions) if position.iron)
        games.append(
            {
                "seed": seed,
                "result": played.result,
                "reason": str(outcome.reason) if outcome else UNFINISHED,
                "plies": len(played.moves),
                "first_iron": next(with_iron, None),
                "moves": " ".join(played.moves),
            }
        )
    return games


def follow_line(rules: str, first_move: str, most_plies: int, seed: int) -> list[dict[str, Any]]:
    """Count the moves of each position on a line of random moves that keep the value.

    The line stops before a capture, where the count of good moves would mean nothing.
    """
    rng, steps = random.Random(seed), []
    line = Game(Position(rules=rules), [first_move])
    while len(line.moves) < most_plies and not line.outcome and not line.position.can_capture():
        values = dict(shared_engine().move_values(line.position))
        best = max(values.values(), key=lambda worth: worth.score)
        safe = sorted(shared_engine().safe_moves(line.position))
        good = sorted(move for move, worth in values.items() if worth is best)
        steps.append(
            {
                "ply": len(line.moves) + 1,
                "position": str(line.position),
                "value": str(best),
                "legal": len(values),
                "safe": len(safe),
                "good": 0 if best is Value.LOSS else len(good),
            }
        )
        line.play(rng.choice(safe if best is Value.LOSS and safe else good))
    return steps


def fresh_engine() -> Engine:
    """For work within a limit, whose outcome must not depend on what was solved before."""
    return Engine(threads=1, memory_mb=128)


def value_within(rules: str, most_nodes: int) -> str | None:
    """The start's value, or None if the nodes run out."""
    with suppress(SearchStoppedError):
        start = Position(rules=rules)
        return str(fresh_engine().value(start, Stop(nodes=most_nodes)))
    return None


def holding_moves(rules: str, most_nodes: int) -> tuple[int, int, int]:
    """The numbers of first moves that do not lose, that were left unsolved, and in all."""
    start, engine, stop = Position(rules=rules), fresh_engine(), Stop(nodes=most_nodes)
    safe, holds = engine.safe_moves(start), []
    with suppress(SearchStoppedError):
        for move in safe:
            holds.append(not engine.wins(start.play(move), stop))
    return sum(holds), len(safe) - len(holds), engine.perft(start, 1)


def mistakes(rules: str, moves: str) -> str:
    """A sign for each move: `?` threw away a win or a draw, `=` kept one, `-` was lost already."""
    game = Game(Position(rules=rules), moves)
    return "".join(
        "?" if move.threw_away else "-" if move.game_before is Value.LOSS else "="
        for move in review.review(shared_engine(), game)
    )


def proof(rules: str, position: str, player: int, most_lines: int) -> dict[str, Any] | None:
    """The claim and the answers of a player who is not lost, or None if they are too many."""
    stop = Stop()

    def limit(lines: int) -> None:
        if lines > most_lines:
            stop.set()

    with suppress(SearchStoppedError):
        made = fresh_engine().prove(Position.parse(position, rules), Player(player), stop, limit)
        if len(made.answers) <= most_lines:
            return {"claim": made.claim, "answers": made.answers}
    return None
