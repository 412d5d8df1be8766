from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Annotated

from konigsberg import Position, Rules
from konigsberg.cli.common import DEFAULT_RULES, JsonOption, print_json
from konigsberg.cli.declare import Group, Option
from konigsberg.cli.running import SchedulerOption, StoreOption, WorkersOption, job_runner
from konigsberg.game.text import tidy
from konigsberg.lab import cases
from konigsberg.lab.study import DESIGNERS_RULES, FULL, QUICK

_VERDICTS = {"win": "Cube wins", "draw": "draw", "loss": "Cylinder wins"}
_WOOD_HELP = "Supplies of wood to solve, such as 8,10-12, or all."


def solve(
    rules: Annotated[
        list[str] | None,
        Option(metavar="R", help=f"A rule set; repeat for more. Default: {DEFAULT_RULES}"),
    ] = None,
    wood: Annotated[str | None, Option(metavar="RANGE", help=_WOOD_HELP)] = None,
    starts: Annotated[
        str | None, Option(help="all, or pairs of islands with Cube's first, such as DG,AJ.")
    ] = None,
    scheduler: SchedulerOption = None,
    workers: WorkersOption = None,
    store: StoreOption = None,
    as_json: JsonOption = False,
) -> None:
    """Solve the start under each rule set, supply and placing of the pawns."""
    asked: list[Position] = []
    for rule_set in map(Rules.parse, rules or [DEFAULT_RULES]):
        pawns = () if starts is None else cases.parse_starts(starts, rule_set.board)
        supplies = () if wood is None else cases.parse_supplies(wood, rule_set.board)
        asked += cases.cases(rule_set, supplies, pawns)
    positions = list(dict.fromkeys(asked))

    from konigsberg.lab import experiments, tasks

    with job_runner("Solving", tasks.version, scheduler, workers, store) as runner:
        solved = zip(positions, experiments.solve(runner, positions), strict=True)
        if as_json:
            for position, value in solved:
                print_json(
                    {"rules": str(position.rules), "position": str(position), "value": value}
                )
        elif starts and tidy(starts).lower() == "all":
            for rule_set, group in groupby(solved, lambda pair: pair[0].rules):
                print(_grid(rule_set, group), flush=True)
        else:
            width = max(len(str(position.rules)) for position in positions)
            for position, value in solved:
                print(f"{position.rules!s:{width}}  {position}  {_VERDICTS[value]}", flush=True)


def _grid(rules: Rules, solved: Iterable[tuple[Position, str]]) -> str:
    values = {position.cube + position.cylinder: value for position, value in solved}
    placement = cases.Placement.solve(values)
    picks = "" if placement.value == "loss" else f" Best picks: {' '.join(placement.best_picks)}"
    islands = rules.board.islands
    rows = (
        " ".join([cube, *(cases.SIGNS.get(values.get(cube + other, ""), ".") for other in islands)])
        for cube in islands
    )
    return "\n".join(
        [
            f"{rules}: Cube's island by row, Cylinder's by column",
            " ".join(" " + islands),
            *rows,
            "1 Cube wins, = draw, 2 Cylinder wins",
            f"Free placement (unofficial): {_VERDICTS[placement.value]}.{picks}\n",
        ]
    )


def report(
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="Where to write.")],
    rules: Annotated[
        list[str] | None,
        Option(
            metavar="R",
            help="A rule set; repeat to compare others with the first. Default: the designer's.",
        ),
    ] = None,
    lang: Annotated[str, Option(help="en, zh-Hant or zh-Hans.")] = "en",
    full: Annotated[
        bool,
        Option("--full", help="Sample more, and solve every rule set's supplies and starts."),
    ] = False,
    wood: Annotated[str, Option(metavar="RANGE", help=_WOOD_HELP)] = "all",
    levels: Annotated[
        str, Option(help="The levels that play, by name or from 1 to 12.")
    ] = ",".join(QUICK.levels),
    games: Annotated[
        int | None,
        Option(
            min=2,
            max=2000,
            metavar="N",
            help=f"Games a pairing. Default: {QUICK.games}, or {FULL.games} full.",
        ),
    ] = None,
    lines: Annotated[
        int | None,
        Option(
            min=2,
            max=2000,
            metavar="N",
            help=f"Faultless lines. Default: {QUICK.lines}, or {FULL.lines} full.",
        ),
    ] = None,
    seed: Annotated[int, Option(help="Decides the sampled games.")] = QUICK.seed,
    scheduler: SchedulerOption = None,
    workers: WorkersOption = None,
    store: StoreOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write an HTML report on rule sets, with its data and example games."""
    base = FULL if full else QUICK
    rule_sets = tuple(rules or DESIGNERS_RULES)
    plan = replace(
        base,
        rules=rule_sets,
        supplies=cases.parse_supplies(wood, Rules.parse(rule_sets[0]).board),
        levels=tuple(tidy(levels).split(",")),
        games=games or base.games,
        lines=lines or base.lines,
        seed=seed,
    )

    from konigsberg.lab import experiments, tasks
    from konigsberg.lab.report import Words, prepare_folder, write_report

    words = Words(lang)
    prepare_folder(output)  # Refuse a bad folder now, not after minutes of work.
    with job_runner("Studying", tasks.version, scheduler, workers, store) as runner:
        study = experiments.conduct(runner, plan)
    path = write_report(study, words, output)
    if as_json:
        print_json({"report": str(path)})
    else:
        print(f"Wrote {path}")


command = Group("Find out what a change of rules does.", {"solve": solve, "report": report})
