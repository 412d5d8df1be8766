"""Train a small network on solved positions, then plot its grade and its place on the ladder.

It needs `pip install scikit-learn`. The agent takes a capture if it has one, and otherwise lets the
network choose among the moves that offer none. The plot also shows it choosing among those at
random, so the gap between the two is what was learnt.
"""

import argparse
import random
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from sklearn.neural_network import MLPClassifier

from konigsberg import Game, Move, Player, Position
from konigsberg.adapters.mirrors import mirrors
from konigsberg.adapters.steps import observation_of
from konigsberg.arena.grading import SETS, grade
from konigsberg.engine import Engine

LEVELS = range(4, 9)
Chooser = Callable[[Position, list[Move]], Move]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--positions", type=int, default=2500)
parser.add_argument("--games", type=int, default=40, help="against each level")
parser.add_argument("--sets", nargs="+", default=SETS)
parser.add_argument("--folder", type=Path, default=Path())
options, engine = parser.parse_args(), Engine()


def examples() -> tuple[np.ndarray, np.ndarray]:
    """The position after each safe move of a won position, and whether the move keeps the win."""
    options.folder.mkdir(parents=True, exist_ok=True)
    file = options.folder / "solved.npz"
    command = ["dataset", "--count", str(options.positions), "--stage", "late", "-o", str(file)]
    subprocess.run([sys.executable, "-m", "konigsberg", *command], check=True)
    data, seen, keeps = np.load(file), [], []
    keeping = np.split(data["moves"], data["move_offsets"][1:-1])
    for text, value, good in zip(data["position"], data["value"], keeping, strict=True):
        position = Position.parse(str(text))
        for move in engine.safe_moves(position) if value == 1 else ():
            seen.append(observation_of(position.after(move)))
            keeps.append(move in good)
    images = [mirror.observations(seen) for mirror in mirrors()]
    return np.concatenate(images), np.tile(keeps, len(images))


def agent(choose: Chooser) -> Callable[[Position], Move]:
    def move(position: Position) -> Move:
        if captures := position.captures():
            return captures[0]
        return choose(position, sorted(engine.safe_moves(position)) or position.legal_moves())

    return move


def by_network(position: Position, moves: list[Move]) -> Move:
    seen = np.array([observation_of(position.after(move)) for move in moves])
    return moves[network.predict_proba(seen)[:, 1].argmax()]


def score(play: Callable[[Position], Move], level: int) -> float:
    points = 0.0
    for seed in range(options.games):
        game, side = Game(), Player(1 + seed % 2)
        while not game.outcome:
            ours = game.position.turn is side
            game.play(play(game.position) if ours else engine.choose(game, level, seed).move)
        points += {side: 1, None: 0.5, side.opponent: 0}[game.outcome.winner]
    return points / options.games


network, data = MLPClassifier((256, 64), batch_size=256, random_state=0), examples()
for epoch in range(1, 7):
    network.partial_fit(*data, classes=[False, True])
    print(f"Epoch {epoch} on {len(data[1]):,} examples: loss {network.loss_:.3f}", flush=True)

figure, rng = Figure((9, 3.6), layout="constrained"), random.Random(0)
grades, ladder = figure.subplots(1, 2, sharey=True)
choosers: dict[str, Chooser] = {"network": by_network, "random": lambda _, moves: rng.choice(moves)}
for place, (name, choose) in enumerate(choosers.items()):
    kept = {each: grade(agent(choose), each).share for each in options.sets}
    scores = {level: score(agent(choose), level) for level in LEVELS}
    print(f"{name}: keeps the value in {kept}, and scores {scores}", flush=True)
    grades.bar(np.arange(len(kept)) + 0.4 * place - 0.2, list(kept.values()), 0.4)
    ladder.plot(LEVELS, list(scores.values()), "o-", label=f"{name}, among safe moves")
grades.set(title="Moves that keep the value", ylim=(0, 1.03))
grades.set_xticks(range(len(options.sets)), options.sets)
ladder.set(title="Score against each level", xticks=LEVELS)
ladder.axhline(0.5, color="grey", linewidth=0.5)
ladder.legend()
figure.savefig(options.folder / "network.png")
