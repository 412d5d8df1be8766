"""Writes the cases that hold the page's judge to Python's: `python tools/verdicts.py`.

A line of `*` is one of several that are as good, so the two judges may differ in it.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from konigsberg.engine import Engine
from konigsberg.study.puzzles import Cause, Kind, Puzzle, Verdict, find, judge, puzzles, solution

PATH = Path(__file__).parent.parent / "tests/vectors/verdicts.tsv"
PUZZLES_A_KIND = 6


def cases(engine: Engine, puzzle: Puzzle) -> Iterator[str]:
    """One try of each sort, at each turn of the answer."""
    answer = solution(engine, puzzle)
    position = puzzle.position
    for ply in range(0, len(answer), 2):
        sorts = {}
        for move in position.legal_moves():
            judged = judge(engine, puzzle, [*answer[:ply], move])
            sorts[judged.verdict, judged.cause, str(judged.position.outcome)] = judged
        for judged in sorts.values():
            is_open = judged.cause in (Cause.LOSES, Cause.CAN_MOVE)
            line = "*" if is_open else " ".join(judged.line) or "-"
            tried = " ".join([*answer[:ply], judged.move])
            start = puzzle.position
            row = (
                start.rules,
                start,
                puzzle.kind,
                tried,
                judged.verdict,
                judged.cause or "-",
                line,
            )
            yield "\t".join(map(str, row))
        if judge(engine, puzzle, answer[: ply + 1]).verdict is Verdict.CONTINUE:
            position = position.play(answer[ply]).play(answer[ply + 1])


def main() -> None:
    engine = Engine(threads=1)
    chosen = [each for kind in Kind for each in Random(0).sample(puzzles(kind), PUZZLES_A_KIND)]
    rows = [row for puzzle in (find("82f88dcf"), *chosen) for row in cases(engine, puzzle)]
    header = "rules\tposition\tkind\tmoves\tverdict\tcause\tline"
    PATH.write_text("\n".join((header, *rows, "")), encoding="utf-8")


if __name__ == "__main__":
    main()
