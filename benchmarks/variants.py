"""The engine against `general.cpp` under other rules: python -m benchmarks.variants

Both run as whole processes, one for each rule set, and every answer is compared. On a set of easy
positions Python's start outweighs the search, so the time inside the engine is given too.
"""

import sys
import time
from collections import defaultdict
from pathlib import Path

from benchmarks.baseline import allow_deep_stack, build
from benchmarks.solver import ours, timed
from konigsberg import Position
from konigsberg.engine import Engine

VECTORS = Path(__file__).parents[1] / "tests" / "vectors"
STARTS = ("board=4-3-4", "through=no", "steps=4", "players=2v1")


def cases_in(name: str) -> dict[str, list[str]]:
    cases = defaultdict(list)
    for row in (VECTORS / f"{name}.tsv").read_text().splitlines()[1:]:
        rules, position, _ = row.split("\t")
        cases[rules].append(position)
    return cases


def compare(name: str, cases: dict[str, list[str]]) -> None:
    theirs = whole = inside = 0.0
    for rules, texts in cases.items():
        lines, seconds, _ = timed([str(build("general")), rules], texts)
        run = ours("value", texts, threads=2, rules=rules)
        if run.answers != [line.split("\t")[1] for line in lines]:
            sys.exit(f"{rules}: the answers differ from general.cpp's")
        began = time.perf_counter()
        positions = [Position.parse(text, rules) for text in texts]
        list(Engine(2, book=False).map(Engine.value, positions))
        inside += time.perf_counter() - began
        theirs, whole = theirs + seconds, whole + run.seconds
    cells = (f"{seconds:.2f} s, **{theirs / seconds:.1f}×**" for seconds in (whole, inside))
    print(f"| {name} | {theirs:.1f} s | {' | '.join(cells)} |", flush=True)


def main() -> None:
    allow_deep_stack()
    for rules in ("2025-01", "2025-01,board=2-3-2", "2025-01,board=2-3-2,players=2v1"):
        Engine().value(Position(rules=rules))
    print("| Work | `general.cpp` | Ours, whole processes | Ours, inside the engine |")
    print("| --- " * 4 + "|")
    for name in ("boards-values", "teams-values"):
        compare(f"`{name}.tsv`", cases_in(name))
    for option in STARTS:
        start = Position(rules=f"2025-01,{option}")
        compare(f"The start of `{option}`", {str(start.rules): [str(start)]})


if __name__ == "__main__":
    main()
