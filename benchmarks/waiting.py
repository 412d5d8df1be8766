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


def varied_games(count: int) -> list[Game]:
    """Every unfinished stage of games between levels, random safe movers and short steppers."""
    engine, stages = Engine(), []
    for seed in range(count):
        rng, game = random.Random(seed), Game()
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    stages = varied_games(parser.parse_args().games)
    unit = baseline("value", START).seconds
    print(f"One unit is {unit:.2f} s. There are {len(stages)} positions.\n")
    print("| Wait | Median | 95th percentile | Longest |\n| --- | --- | --- | --- |")
    questions = {
        "A move by `perfect`": lambda engine, game: engine.choose(game, Level.PERFECT, 0),
        "Every move's value": lambda engine, game: engine.solve_moves(game.position),
    }
    waits = {name: [seconds_for(ask, game) for game in stages] for name, ask in questions.items()}
    waits["The start's 802 values"] = [
        seconds_for(lambda engine, _: engine.solve_moves(Position()), Game()) for _ in range(20)
    ]
    command = [sys.executable, "-m", "konigsberg", "solve", "--moves", "--json"]
    waits["The same, as a whole process"] = [timed(command, [])[1] for _ in range(20)]
    for name, seconds in waits.items():
        high = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
        figures = (statistics.median(seconds), high, max(seconds))
        print(f"| {name} | {' | '.join(f'{figure / unit:.3f}' for figure in figures)} |")


if __name__ == "__main__":
    main()
