import datetime
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from konigsberg import KonigsbergError, Rules
from konigsberg.cli.common import DEFAULT_RULES, JsonOption, RulesOption, print_json
from konigsberg.cli.declare import Argument, Group, Option
from konigsberg.cli.output import styled_console
from konigsberg.engine import Engine
from konigsberg.files import replace_file, require_writable
from konigsberg.study import puzzles as library
from konigsberg.study.course.principles import Idea
from konigsberg.study.puzzles import Kind, Puzzle
from konigsberg.study.puzzles.collection import as_text
from konigsberg.study.puzzles.labels import ideas_in
from konigsberg.study.puzzles.mining import DEFAULT_PER_KIND, DEFAULT_SEED, puzzle_at
from konigsberg.study.puzzles.puzzle import GRADES


def list_puzzles(
    kind: Annotated[Kind | None, Option(help="Only this kind.")] = None,
    grade: Annotated[
        int | None, Option(min=GRADES[0], max=GRADES[-1], help="Only this grade.")
    ] = None,
    as_json: JsonOption = False,
    idea: Annotated[Idea | None, Option(help="Only those on this idea of the course.")] = None,
    rules: Annotated[str | None, Option(help="Only those under this rule set.")] = None,
) -> None:
    """List the puzzles, easiest first."""
    for puzzle in library.puzzles(kind, grade, idea, Rules.parse(rules) if rules else None):
        _show(puzzle, as_json)


def daily(
    date: Annotated[
        datetime.datetime | None, Option(formats=["%Y-%m-%d"], help="Default: today.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the puzzle of the day."""
    _show(library.daily(date.date() if date else datetime.date.today()), as_json)


def answer(puzzle_id: Annotated[str, Argument(metavar="ID")], as_json: JsonOption = False) -> None:
    """Show a puzzle's answer against the best defence."""
    line = library.solution(Engine(threads=1), library.find(puzzle_id))
    if as_json:
        print_json({"id": puzzle_id, "line": line})
    else:
        print(" ".join(line))


def check() -> None:
    """Solve, grade and tag every puzzle again, and fail if any differs from the collection."""
    engine, puzzles = Engine(threads=1), library.puzzles()
    faulty = [
        puzzle.id
        for puzzle in _with_progress(puzzles, len(puzzles), "Checking")
        if puzzle_at(engine, puzzle.kind, puzzle.position) != puzzle
        or ideas_in(engine, puzzle) != puzzle.ideas
    ]
    if faulty:
        raise KonigsbergError(f"these puzzles are not as stated: {', '.join(faulty)}")
    print(f"All {len(puzzles)} puzzles are as stated.")


def mine(
    output: Annotated[Path, Option("--output", "-o", dir_okay=False, help="The file to write.")],
    per_kind: Annotated[
        int, Option(min=1, max=10_000, help="How many of each kind.")
    ] = DEFAULT_PER_KIND,
    seed: Annotated[int, Option(help="The same seed gives the same file.")] = DEFAULT_SEED,
    rules: RulesOption = DEFAULT_RULES,
) -> None:
    """Mine puzzles from random games."""
    mining = library.mine(Engine(threads=1), per_kind, seed, Rules.parse(rules))
    require_writable(output)
    found = list(_with_progress(mining, per_kind * len(Kind), "Mining"))
    replace_file(output, as_text(found).encode())
    print(f"Wrote {len(found)} puzzles to {output}.")


def _show(puzzle: Puzzle, as_json: bool) -> None:
    if as_json:
        print_json(puzzle.as_json())
    else:
        rules = str(puzzle.position.rules)
        unusual = "" if rules == DEFAULT_RULES else f"  {rules}"
        print(f"{puzzle.id}  {puzzle.kind:<8}  grade {puzzle.grade}  {puzzle.position}{unusual}")


def _with_progress(puzzles: Iterable[Puzzle], total: int, label: str) -> Iterable[Puzzle]:
    from rich.progress import track

    console = styled_console(stderr=True)
    quiet = not console.is_interactive
    return track(puzzles, label, total, console=console, transient=True, disable=quiet)


command = Group(
    "List, answer, check and mine puzzles.",
    {"list": list_puzzles, "daily": daily, "answer": answer, "check": check, "mine": mine},
)
