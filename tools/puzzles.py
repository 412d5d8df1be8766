"""Rebuilds the collection of puzzles: `python tools/puzzles.py`.

Players' progress is stored by id, so every puzzle that is in the file stays. Each is graded,
tagged and rated afresh, and new ones are mined until there are as many as are wanted.
"""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from konigsberg import Rules
from konigsberg.engine import RATINGS, Engine
from konigsberg.files import replace_file
from konigsberg.study.puzzles import Kind, Puzzle, collection
from konigsberg.study.puzzles.labels import ideas_in, rating_of
from konigsberg.study.puzzles.mining import Quota, fill, puzzle_at
from konigsberg.study.puzzles.puzzle import GRADES

# The least number of each grade, from 1 to 5.
WANTED = {
    "2025-01": {
        Kind.CAPTURE: (45, 60, 40, 0, 0),
        Kind.TRAP: (60, 60, 50, 30, 0),
        Kind.SAVE: (70, 80, 70, 40, 0),
        Kind.WIN_IN_2: (80, 200, 140, 80, 40),
        Kind.WIN_IN_3: (0, 0, 30, 70, 70),
    },
    "2025-06": {
        Kind.CAPTURE: (25, 30, 10, 0, 0),
        Kind.TRAP: (40, 35, 30, 15, 0),
        Kind.SAVE: (60, 50, 40, 20, 0),
        Kind.WIN_IN_2: (15, 120, 90, 50, 25),
        Kind.WIN_IN_3: (0, 0, 0, 30, 40),
    },
}
# Few puzzles have wood left unless it is asked for, and only there do the rule sets differ.
WITH_WOOD_LEFT = {
    "2025-01": {Kind.TRAP: 60, Kind.SAVE: 25, Kind.WIN_IN_2: 25},
    "2025-06": {Kind.TRAP: 80, Kind.SAVE: 80, Kind.WIN_IN_2: 60},
}


def shortfalls(rules: Rules, known: list[Puzzle]) -> tuple[Quota, Quota]:
    offered = [each for each in known if each.position.rules == rules and not each.retired]
    grades = Counter(
        {
            (kind, grade): count
            for kind, counts in WANTED[str(rules)].items()
            for grade, count in zip(GRADES, counts, strict=True)
        }
    )
    grades -= Counter((each.kind, each.grade) for each in offered)
    kinds = Counter(WITH_WOOD_LEFT[str(rules)])
    kinds -= Counter(each.kind for each in offered if each.position.wood_left)
    any_grade = Counter({(kind, grade): kinds[kind] for kind in kinds for grade in GRADES})
    return Quota(Counter(kind for kind, _ in grades.elements()), grades), Quota(kinds, any_grade, 1)


def main() -> None:
    engine = Engine(threads=1)
    found = [
        puzzle_at(engine, each.kind, each.position) or replace(each, retired=True)
        for each in collection.shipped().values()
    ]
    for rules in map(Rules, WANTED):
        for quota in shortfalls(rules, found):
            found += list(fill(engine, quota, rules=rules, known=found))
    labelled = (
        replace(each, ideas=ideas_in(engine, each), rating=rating_of(engine, each, RATINGS))
        for each in found
    )
    path = Path(collection.__file__).with_name("puzzles.tsv")
    replace_file(path, collection.as_text(labelled).encode())
    print(f"Wrote {len(found)} puzzles to {path}.")


if __name__ == "__main__":
    main()
