"""Rewrites the last column of the case files whose answers are simply Python's.

They hold the page's twins to Python. Run it after a change to the art or to the sampling player.
"""

import csv
import hashlib
from collections.abc import Callable
from pathlib import Path

from konigsberg import Game, Position
from konigsberg.diagrams import svg
from konigsberg.engine.players.sampling import sampled_move

FOLDER = Path(__file__).parent.parent / "tests/vectors"


def digest(position: Position, walk: str, last_move: str, theme: str, width: str) -> str:
    picture = svg(position, walk, last_move=last_move, theme=theme, width=int(width))
    return hashlib.sha256(picture.encode()).hexdigest()[:16]


def sampled(position: Position, moves: str, rung: str, seed: str) -> str:
    return sampled_move(Game(position, moves), int(rung), int(seed))


if __name__ == "__main__":
    answers: dict[str, Callable[..., str]] = {"diagrams.tsv": digest, "sampled.tsv": sampled}
    for name, answer in answers.items():
        header, *rows = csv.reader((FOLDER / name).read_text("utf-8").splitlines(), delimiter="\t")
        for row in rows:
            rules, position, *arguments, _ = row
            row[-1] = answer(Position.parse(position, rules), *arguments)
        (FOLDER / name).write_bytes(
            "".join("\t".join(row) + "\n" for row in (header, *rows)).encode()
        )
