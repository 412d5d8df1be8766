"""Rewrites tests/vectors/diagrams.tsv, which holds the page's SVG writer to Python's.

Run it after a change to the art.
"""

import csv
import hashlib
from pathlib import Path

from konigsberg import Position
from konigsberg.diagrams import svg

FILE = Path(__file__).parent.parent / "tests/vectors/diagrams.tsv"


def digest(position: Position, walk: str, last_move: str, theme: str, width: str) -> str:
    picture = svg(position, walk, last_move=last_move, theme=theme, width=int(width))
    return hashlib.sha256(picture.encode()).hexdigest()[:16]


if __name__ == "__main__":
    header, *rows = csv.reader(FILE.read_text("utf-8").splitlines(), delimiter="\t")
    for row in rows:
        rules, position, *options, _ = row
        row[-1] = digest(Position.parse(position, rules), *options)
    FILE.write_bytes("".join("\t".join(row) + "\n" for row in (header, *rows)).encode())
