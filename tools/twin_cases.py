"""Rewrites the last column of the case files whose answers are simply Python's.

They hold the page's twins to Python. Run it after a change to the art or to an inexact player.
"""

import csv
import hashlib
from collections.abc import Callable
from pathlib import Path

from konigsberg import Game, Position
from konigsberg.diagrams import svg
from konigsberg.diagrams.scene import last_played
from konigsberg.engine import Engine
from konigsberg.engine.players.sampling import sampled_move

FOLDER = Path(__file__).parent.parent / "tests/vectors"


def digest(position: Position, walk: str, last_move: str, theme: str, width: str) -> str:
    picture = svg(position, walk, last_move=last_move, theme=theme, width=int(width))
    return hashlib.sha256(picture.encode()).hexdigest()[:16]


def played_digest(start: Position, moves: str, walk: str) -> str:
    game = Game(start, moves)
    return hashlib.sha256(svg(game.position, walk, **last_played(game)).encode()).hexdigest()[:16]


def sampled(position: Position, moves: str, rung: str, seed: str) -> str:
    return sampled_move(Game(position, moves), int(rung), int(seed))


def self_play(start: Position, level: str, seed: str, plies: str) -> str:
    game, engine = Game(start), Engine(threads=1, memory_mb=16)
    while not game.outcome and len(game.moves) < int(plies):
        sides = (1, 2) if game.rules.together else (None,)
        game.play("+".join(engine.choose(game, level, int(seed), side=s).move for s in sides))
    return " ".join(game.moves)


if __name__ == "__main__":
    answers: dict[str, Callable[..., str]] = {
        "diagrams.tsv": digest,
        "diagrams-played.tsv": played_digest,
        "sampled.tsv": sampled,
        "self-play.tsv": self_play,
    }
    for name, answer in answers.items():
        header, *rows = csv.reader((FOLDER / name).read_text("utf-8").splitlines(), delimiter="\t")
        for row in rows:
            rules, position, *arguments, _ = row
            row[-1] = answer(Position.parse(position, rules), *arguments)
        (FOLDER / name).write_bytes(
            "".join("\t".join(row) + "\n" for row in (header, *rows)).encode()
        )
