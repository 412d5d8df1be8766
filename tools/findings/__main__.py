from dataclasses import replace
from typing import Annotated

from konigsberg.cli.declare import Option
from konigsberg.cli.program import run_script
from konigsberg.cli.running import SchedulerOption, StoreOption, WorkersOption, job_runner
from konigsberg.lab import experiments, tasks
from konigsberg.lab.study import FULL
from konigsberg.lab.variants import tasks as variant_tasks
from tools.findings import data
from tools.findings.pages import pages


def main(
    study: Annotated[bool, Option("--study", help="Redo the designer's rule sets.")] = False,
    games: Annotated[bool, Option("--games", help="Redo only their sampled games.")] = False,
    search: Annotated[bool, Option("--search", help="Redo the search.")] = False,
    large: Annotated[bool, Option("--large", help="Redo the supplies of 4-5-4.")] = False,
    variants: Annotated[
        list[str] | None, Option(metavar="PART", help="Redo 2v1, 2v2, 3 or together. Repeat it.")
    ] = None,
    scheduler: SchedulerOption = None,
    workers: WorkersOption = None,
    store: StoreOption = None,
) -> None:
    """Redo the parts that are named, and draw the findings from their data."""
    with job_runner("Studying", tasks.version, scheduler, workers, store) as runner:
        if study:
            data.save_study(experiments.conduct(runner, FULL))
        elif games:
            data.save_study(replace(data.load_study(), games=experiments.play_games(runner, FULL)))
        if search:
            data.run_search(runner)
        if large:
            data.run_large_board(runner)
    if variants:
        with job_runner("Variants", variant_tasks.version, scheduler, workers, store) as runner:
            data.run_variants(runner, variants)
    made = pages(data.load_study())
    for old in data.FOLDER.glob("*.svg"):
        old.unlink()
    for name, text in made.items():
        (data.DOCS / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    run_script(main)
