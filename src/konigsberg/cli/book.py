from pathlib import Path
from typing import Annotated

from konigsberg.cli.declare import Option
from konigsberg.cli.running import SchedulerOption, StoreOption, WorkersOption, job_runner
from konigsberg.engine import Engine, book, book_builder
from konigsberg.engine.version import engine_version
from konigsberg.files import replace_file, require_writable


def command(
    output: Annotated[Path, Option("-o", "--output", help="The book to write.")],
    bridges: Annotated[
        int, Option(min=0, max=6, help="Cover positions with up to so many bridges.")
    ] = book_builder.BRIDGES,
    scheduler: SchedulerOption = None,
    workers: WorkersOption = None,
    store: StoreOption = None,
) -> None:
    """Rebuild the opening book. A run that is killed resumes where it was."""
    require_writable(output)
    Engine().warm_up()
    with job_runner("Solving", engine_version, scheduler, workers, store) as runner:
        entries = book_builder.build(runner, book_builder.book_positions(bridges))
    replace_file(output, book.pack(entries))
    moves = sum(map(len, entries.values()))
    print(f"{output}: {len(entries):,} positions, {moves:,} moves, {output.stat().st_size:,} bytes")
