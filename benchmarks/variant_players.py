"""The top level under three and in simultaneous play: python -m benchmarks.variant_players

Every opponent captures when it can. Otherwise:
  three    both move at random where the next player cannot capture them. The target is 70% won.
  random   it picks at random. The target is a score of 90%.
  knowing  it is told the level's mix, and makes the pick that does best against it. 45%.

Seats rotate. The run fails if a target is missed, or a move takes more than two seconds.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from typing import NamedTuple

from konigsberg import Game, Position
from konigsberg.engine import Engine
from konigsberg.engine.players.mixing import mix
from konigsberg.intervals import wilson_interval

MOST_SECONDS, MOST_MOVES = 2, 200
THREE, TOGETHER = "2025-01,players=3", "2025-01,turns=together"

Opponent = Callable[[Game, int, random.Random, Callable[[], dict[str, int]]], str]


def random_safe_mover(game: Game, side: int, rng: random.Random, _: object) -> str:
    position = game.position
    if captures := position.captures():
        return rng.choice(captures)
    moves = position.legal_moves()
    rng.shuffle(moves)
    return next((move for move in moves if is_safe(position.after(move), side)), moves[0])


def is_safe(after: Position, pawn: int) -> bool:
    return not any(capture[-1] == after.pawn(pawn) for capture in after.captures())


def random_picker(game: Game, side: int, rng: random.Random, _: object) -> str:
    view = game.position.view(side)
    return rng.choice(view.captures() or view.legal_moves())


def knowing_picker(
    game: Game, side: int, rng: random.Random, told: Callable[[], dict[str, int]]
) -> str:
    """It counts a capture that comes next round as made, and any open game as a half."""
    position, weights = game.position, told()

    def gain(pick: str, other: str) -> int:
        after = position.after(f"{pick}+{other}" if side == 1 else f"{other}+{pick}")
        if outcome := after.outcome:
            return (outcome.winner == side) - (outcome.winner == 3 - side)
        return after.view(side).can_capture() - after.view(3 - side).can_capture()

    picks = position.view(side).captures() or position.view(side).legal_moves()
    rng.shuffle(picks)
    return max(picks, key=lambda pick: sum(w * gain(pick, other) for other, w in weights.items()))


class Match(NamedTuple):
    rules: str
    opponent: Opponent
    target: float


MATCHES = {
    "three": Match(THREE, random_safe_mover, 0.70),
    "random": Match(TOGETHER, random_picker, 0.90),
    "knowing": Match(TOGETHER, knowing_picker, 0.45),
}


@cache
def engine() -> Engine:
    made = Engine(threads=1)
    made.warm_up()
    return made


def play(name: str, rung: int, seed: int) -> tuple[float, list[float]]:
    """The level's share of the point, and the processor time of each of its moves."""
    rules, opponent, _ = MATCHES[name]
    game, rng, seconds = Game(Position(rules=rules)), random.Random(seed), []
    sides, choose = game.rules.lineup.sides, engine().choose
    seat = sides[seed % len(sides)]

    def move(side: int) -> str:
        if side != seat:
            return opponent(game, side, rng, partial(mix, game, seat, rung, seed))
        began = time.process_time()
        chosen = choose(game, rung, seed, side=side).move
        seconds.append(time.process_time() - began)
        return chosen

    while not game.outcome and len(game.moves) < MOST_MOVES:
        game.play("+".join(map(move, sides if game.rules.together else [game.position.turn])))
    outcome = game.outcome or game.position.outcome_by("agreement")
    return outcome.scores[seat - 1], seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--match", action="append", choices=MATCHES, help="Default: all.")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--rung", type=int, default=12, choices=range(1, 13))
    parser.add_argument("--seed", type=int, default=0, help="The first game's.")
    parser.add_argument("--workers", type=int, default=2)
    given, missed = parser.parse_args(), False
    print("| Match | Won | Drawn | Lost | Result | Target | Median s | Longest s |")
    for name in given.match or MATCHES:
        seeds = range(given.seed, given.seed + given.games)
        with ProcessPoolExecutor(given.workers) as pool:
            games = list(pool.map(partial(play, name, given.rung), seeds))
        scores = [score for score, _ in games]
        seconds = sorted(each for _, times in games for each in times)
        won, lost, target = scores.count(1), scores.count(0), MATCHES[name].target
        result = (won if name == "three" else sum(scores)) / len(scores)
        low, high = wilson_interval(result, len(scores))
        print(
            f"| {name} | {won} | {len(scores) - won - lost} | {lost} "
            f"| {result:.1%} [{low:.0%}, {high:.0%}] | {target:.0%} "
            f"| {seconds[len(seconds) // 2]:.2f} | {seconds[-1]:.2f} |",
            flush=True,
        )
        missed |= result < target or seconds[-1] > MOST_SECONDS
    sys.exit(missed)


if __name__ == "__main__":
    main()
