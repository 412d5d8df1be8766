"""How long a player waits: python -m benchmarks.waiting

The unit is one solve of the start by the baseline.
Each question goes to a new engine with an empty table, the book on and the kernel loaded.
"""

import argparse
import random
import statistics
import sys
import time
from collections.abc import Callable

from benchmarks.solver import START, baseline, timed
from konigsberg import Game, Position
from konigsberg.engine import Engine, Level
from konigsberg.study.analysis import analyse


def varied_games(seeds: range, rules: str) -> list[Game]:
    """Every unfinished stage of games between levels, random safe movers and short steppers."""
    engine, stages = Engine(), []
    for seed in seeds:
        rng, game = random.Random(seed), Game(Position(rules=rules))
        styles = rng.choices([*Level, "any", "short"], k=2)
        while not game.outcome and len(game.moves) < 30:
            style = styles[len(game.moves) % 2]
            safe = engine.safe_moves(game.position) or game.legal_moves()
            if style in tuple(Level):
                game.play(engine.choose(game, style, seed).move)
            else:
                game.play(min(rng.choices(safe, k=1 if style == "any" else 40), key=len))
            if not game.outcome:
                stages.append(game.copy())
    return stages


def seconds_for(question: Callable[[Engine, Game], object], game: Game) -> float:
    began = time.perf_counter()
    question(Engine(), game)
    return time.perf_counter() - began


def row(name: str, seconds: list[float], unit: float) -> None:
    centiles = statistics.quantiles(seconds, n=100, method="inclusive")
    figures = (centiles[49], centiles[94], centiles[98], max(seconds))
    print(f"| {name} | {' | '.join(f'{figure / unit:.3f}' for figure in figures)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    options = parser.parse_args()
    unit = baseline("value", START).seconds
    print(f"One unit is {unit:.2f} s.\n")
    print("| Wait | Median | 95th percentile | 99th | Longest |\n" + "| --- " * 5 + "|")
    questions = {
        "a move by `perfect`": lambda engine, game: engine.choose(game, Level.PERFECT, 0),
        "every move's value": lambda engine, game: engine.solve_moves(game.position),
        "every value and distance": lambda engine, game: list(analyse(engine, game.position)),
    }
    for rules in ("2025-01", "2025-06"):
        stages = varied_games(range(options.seed, options.seed + options.games), rules)
        for name, ask in questions.items():
            seconds = [seconds_for(ask, game) for game in stages]
            row(f"`{rules}`, {len(stages)} positions: {name}", seconds, unit)
        start, ask = Game(Position(rules=rules)), questions["every value and distance"]
        seconds = [seconds_for(ask, start) for _ in range(20)]
        row(f"`{rules}`: the start's 802 values and distances", seconds, unit)
    command = [sys.executable, "-m", "konigsberg", "solve", "--moves", "--json"]
    row("The start's values, as a whole process", [timed(command, [])[1] for _ in range(20)], unit)


if __name__ == "__main__":
    main()
