"""The sampling player against a random safe mover: python -m benchmarks.large_board

The random mover captures when it can, and otherwise picks evenly among the moves that offer no
capture. The run fails if the player wins less than 95% of the games, or a move takes two seconds.
"""

import argparse
import random
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache, partial

from konigsberg import Game, Player, Position
from konigsberg.engine.players.sampling import sampled_move

LEAST_WINS, MOST_SECONDS = 0.95, 2


@lru_cache(maxsize=16)  # Keeps the start's million.
def all_moves(position: Position) -> tuple[str, ...]:
    return tuple(position.walks())


def random_safe_move(position: Position, rng: random.Random) -> str:
    if captures := position.captures():
        return captures[0]
    moves = list(all_moves(position))
    while True:
        move = moves.pop(rng.randrange(len(moves)))
        if not moves or not position.after(move).can_capture():
            return move


def play(rules: str, rung: int, seed: int) -> tuple[str, list[float]]:
    side, game, rng = Player(1 + seed % 2), Game(Position(rules=rules)), random.Random(seed)
    seconds = []
    while not game.outcome:
        if game.position.turn is side:
            began = time.process_time()
            game.play(sampled_move(game, rung, seed))
            seconds.append(time.process_time() - began)
        else:
            game.play(random_safe_move(game.position, rng))
    return {side: "won", None: "drawn", side.opponent: "lost"}[game.outcome.winner], seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--rules", default="2025-01,board=3-4-5-4-3")
    parser.add_argument("--rung", type=int, default=12, choices=range(1, 13))
    parser.add_argument("--seed", type=int, default=0, help="The first game's.")
    parser.add_argument("--workers", type=int, default=2)
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.games)
    with ProcessPoolExecutor(given.workers) as pool:
        games = list(pool.map(partial(play, given.rules, given.rung), seeds))
    tally = Counter(result for result, _ in games)
    seconds = sorted(each for _, times in games for each in times)
    print(", ".join(f"{result} {tally[result]}" for result in ("won", "drawn", "lost")))
    print(f"CPU seconds a move: median {seconds[len(seconds) // 2]:.2f}, most {seconds[-1]:.2f}")
    sys.exit(tally["won"] < LEAST_WINS * given.games or seconds[-1] >= MOST_SECONDS)


if __name__ == "__main__":
    main()
