"""Draws the strategy guide's diagrams: `python tools/strategy_diagrams.py`.

Each is the first exercise of its lesson, with the shortest answer.
"""

import json
from pathlib import Path

from konigsberg import Position
from konigsberg.diagrams import svg
from konigsberg.engine import Engine

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "docs/images/strategy"
WIDTH = 340


def examples(engine: Engine) -> dict[str, tuple[Position, str]]:
    lessons = json.loads((ROOT / "src/konigsberg/study/course/lessons.json").read_bytes())
    found: dict[str, tuple[Position, str]] = {}
    for idea, (exercise, *_) in lessons.items():
        position = Position.parse(exercise["start"])
        values, value = dict(engine.move_values(position)), engine.value(position)
        answers = position.captures() or sorted(move for move in values if values[move] is value)
        found[idea] = position, min(answers, key=len)
    return found


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for idea, (position, walk) in examples(Engine(threads=1)).items():
        (FOLDER / f"{idea}.svg").write_bytes(svg(position, walk, width=WIDTH).encode())
