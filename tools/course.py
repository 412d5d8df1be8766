"""Measures the course's figures again: `python tools/course.py`.

The page and the strategy guide take them from the file that this writes.
"""

import json
from dataclasses import asdict
from itertools import islice
from pathlib import Path

from konigsberg import Position
from konigsberg.engine import Engine, Level
from konigsberg.files import replace_file
from konigsberg.study.course import measuring
from konigsberg.study.course.principles import Idea
from konigsberg.study.course.pupil import Pupil

POSITIONS = 2000
GAMES = 400
EXAMS = [
    (Pupil(), Level.EASY),
    (Pupil(), Level.MEDIUM),
    (Pupil(), Level.HARD),
    (Pupil(walks=10, closer_looks=3), Level.MEDIUM),
]


def main() -> None:
    engine = Engine(threads=1)
    sampled = measuring.measure(engine, islice(measuring.sample(engine), POSITIONS))
    opening = measuring.measure(engine, [Position()])[Idea.OPENING]
    figures = {
        "positions": POSITIONS,
        "principles": {**sampled, Idea.OPENING: opening},
        "firstMoves": measuring.first_moves(engine),
        "firstReplies": measuring.first_replies(engine),
        "exams": [
            {**asdict(pupil), "level": level, **measuring.examine(engine, pupil, level, GAMES)}
            for pupil, level in EXAMS
        ],
    }
    path = Path(measuring.__file__).with_name("figures.json")
    replace_file(path, f"{json.dumps(figures, indent=2)}\n".encode())
    print(f"Wrote {path}.")


if __name__ == "__main__":
    main()
