"""`Games` against OpenSpiel's C++ Breakthrough, in random play: python -m benchmarks.batch

Both are driven from Python on one thread, in turns, and timed in CPU seconds. A step includes
choosing a legal action. Ours also returns an observation and a mask; Breakthrough's does not.
The status is 1 if the default rules miss the target.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable
from statistics import median

import pyspiel

from konigsberg.adapters.batch import Games
from konigsberg.game.rules import NAMES

TARGET = 5
_ROUNDS = 5


def breakthrough() -> Callable[[], int]:
    game, chance = pyspiel.load_game("breakthrough"), random.Random(0).random

    def play() -> int:
        state = game.new_initial_state()
        while actions := state.legal_actions():
            state.apply_action(actions[int(chance() * len(actions))])
        return state.move_number()

    return play


def ours(count: int, rules: str) -> Callable[[], int]:
    games = Games(count, rules, seed=0)

    def play() -> int:
        games.step(games.random_actions())
        return count

    for _ in range(100):  # Compile, and let the games drift out of step.
        play()
    return play


def steps_a_second(play: Callable[[], int], seconds: float) -> float:
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        steps += play()
    return steps / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4096)
    parser.add_argument("--seconds", type=float, default=1, help=f"for each of {_ROUNDS} rounds")
    options = parser.parse_args()
    plays = {"Breakthrough": breakthrough()} | {name: ours(options.games, name) for name in NAMES}
    rounds = [
        {name: steps_a_second(play, options.seconds) for name, play in plays.items()}
        for _ in range(_ROUNDS)
    ]
    rates = {name: median(each[name] for each in rounds) for name in plays}
    print("| Game | Steps a second | Times Breakthrough |\n| --- | ---: | ---: |")
    for name, rate in rates.items():
        print(f"| {name} | {rate:,.0f} | {rate / rates['Breakthrough']:.1f} |")
    sys.exit(rates[NAMES[0]] < TARGET * rates["Breakthrough"])


if __name__ == "__main__":
    main()
