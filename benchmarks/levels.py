"""Each level against the one below, half the games on each side: python -m benchmarks.levels

The games are seeded, so the table is the same on any machine. `--write` puts the ratings that
follow from it into the ladder. The status is 1 if a level scores outside 60% to 75%.
"""

import argparse
import math
import re
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

from konigsberg import Game, Player
from konigsberg.engine import LADDER, Engine, Level
from konigsberg.engine.players import ladder
from konigsberg.files import replace_file

LOWEST_RATING = 600
_LONG_WALK_STEPS = 7


def play(engine: Engine, stronger: Level, weaker: Level, seed: int) -> str:
    side, game = Player(1 + seed % 2), Game()
    while not game.outcome:
        level = stronger if game.position.turn is side else weaker
        game.play(engine.choose(game, level, seed).move)
    return {side: "won", None: "drawn", side.opponent: "lost"}[game.outcome.winner]


def openings(engine: Engine, level: Level, games: int) -> str:
    moves = [engine.choose(Game(), level, seed).move for seed in range(games)]
    long = sum(len(move.steps) >= _LONG_WALK_STEPS for move in moves)
    return f"{len(set(moves))} | {long / games:.0%}"


def write_ratings(ratings: list[float]) -> None:
    path, remaining = Path(ladder.__file__).with_suffix(".json"), iter(ratings)
    text = re.sub(r"(?m)(?<=^    \[)\d+", lambda _: f"{next(remaining):.0f}", path.read_text())
    replace_file(path, text.encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--write", action="store_true")
    options, engine = parser.parse_args(), Engine(1, memory_mb=512)
    names = {level.rung: f", `{level}`" for level in Level if level not in LADDER}
    ratings, scores = [float(LOWEST_RATING)], []
    print("| Level | Won | Drawn | Lost | Score | Rating | First moves used | Of 7 or more steps |")
    print("| --- " + "| ---: " * 7 + "|")
    print(f"| 1 | | | | | {LOWEST_RATING} | {openings(engine, LADDER[0], 200)} |")
    for weaker, stronger in pairwise(LADDER):
        tally = Counter(play(engine, stronger, weaker, seed) for seed in range(options.games))
        scores.append((tally["won"] + tally["drawn"] / 2) / options.games)
        ratings.append(ratings[-1] + 400 * math.log10(scores[-1] / (1 - scores[-1])))
        cells = [f"{stronger}{names.get(stronger.rung, '')}"]
        cells += [str(tally[result]) for result in ("won", "drawn", "lost")]
        cells += [f"{scores[-1]:.1%}", f"{ratings[-1]:.0f}", openings(engine, stronger, 200)]
        print(f"| {' | '.join(cells)} |", flush=True)
    if options.write:
        write_ratings(ratings)
    sys.exit(not all(0.6 <= score <= 0.75 for score in scores))


if __name__ == "__main__":
    main()
