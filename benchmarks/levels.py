"""Each level against the one below, with colours swapped: python -m benchmarks.levels"""

import argparse
from collections import Counter
from itertools import pairwise

from konigsberg import Game, Player
from konigsberg.engine import Engine, Level


def play(engine: Engine, stronger: Level, weaker: Level, seed: int) -> str:
    side, game = Player(1 + seed % 2), Game()
    while not game.outcome:
        game.play(
            engine.choose(game, stronger if game.position.turn is side else weaker, seed).move
        )
    return {side: "won", None: "drawn", side.opponent: "lost"}[game.outcome.winner]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games, engine = parser.parse_args().games, Engine()
    print("| Level | Against | Won | Drawn | Lost | Score |\n| --- | --- | --- | --- | --- | --- |")
    for weaker, stronger in pairwise(Level):
        tally = Counter(play(engine, stronger, weaker, seed) for seed in range(games))
        score = (tally["won"] + tally["drawn"] / 2) / games
        counts = " | ".join(str(tally[result]) for result in ("won", "drawn", "lost"))
        print(f"| `{stronger}` | `{weaker}` | {counts} | {score:.1%} |", flush=True)


if __name__ == "__main__":
    main()
