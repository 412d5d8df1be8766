from pathlib import Path
from typing import Annotated

from konigsberg import Position, Rules
from konigsberg.cli.common import DEFAULT_RULES, RulesOption
from konigsberg.cli.declare import Option
from konigsberg.cli.running import SchedulerOption, StoreOption, WorkersOption, job_runner
from konigsberg.engine import Engine, book, book_builder
from konigsberg.engine.version import engine_version
from konigsberg.files import replace_file, require_writable


def command(
    output: Annotated[Path, Option("-o", "--output", help="The book to write.")],
    bridges: Annotated[
        int, Option(min=0, max=6, help="Cover positions with up to so many bridges.")
    ] = book.BRIDGES,
    scheduler: SchedulerOption = None,
    workers: WorkersOption = None,
    store: StoreOption = None,
    rules: RulesOption = DEFAULT_RULES,
    further: Annotated[
        bool, Option("--further", help="Instead, go past those, as far as two moves reach.")
    ] = False,
) -> None:
    """Rebuild a volume of the opening book. A run that is killed resumes where it was."""
    chosen = Rules.parse(rules)
    chosen.require_two_by_turns("an opening book is for")
    require_writable(output)
    Engine().safe_moves(Position(rules=chosen))  # Compile once, and refuse a board too large.
    positions = book_builder.book_positions(chosen, bridges, further)
    with job_runner("Solving", engine_version, scheduler, workers, store) as runner:
        entries = book_builder.build(runner, chosen, positions)
    replace_file(output, book.pack(entries, chosen))
    moves = sum(map(len, entries.values()))
    print(f"{output}: {len(entries):,} positions, {moves:,} moves, {output.stat().st_size:,} bytes")
