from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from textwrap import fill
from typing import Annotated

from konigsberg import Game, KonigsbergError, Player, Position, Rules
from konigsberg.cli.common import DEFAULT_RULES, JsonOption, print_json, warn
from konigsberg.cli.declare import Group, Option
from konigsberg.cli.record_files import EncodingOption, read_records
from konigsberg.cli.running import SchedulerOption, StoreOption, WorkersOption, job_runner
from konigsberg.files import prepare_folder
from konigsberg.game.text import tidy
from konigsberg.lab import cases, experiments, people, proving, tasks
from konigsberg.lab.study import DESIGNERS_RULES, FULL, QUICK, SEARCH, SEARCH_NODES, Plan
from konigsberg.study.analysis import require_values

_WOOD_HELP = "Supplies of wood to solve, such as 8,10-12, or all."
_REPORT_LEVELS, _SEARCH_LEVELS = ",".join(QUICK.levels), ",".join(SEARCH.levels)

LanguageOption = Annotated[str, Option("--lang", help="en, zh-Hant or zh-Hans.")]
LevelsOption = Annotated[str, Option(help="The levels that play, by name or from 1 to 12.")]
SeedOption = Annotated[int, Option(help="Decides the sampled games.")]


def solve(
    rules: Annotated[
        list[str] | None,
        Option(metavar="R", help=f"A rule set; repeat for more. Default: {DEFAULT_RULES}"),
    ] = None,
    wood: Annotated[str | None, Option(metavar="RANGE", help=_WOOD_HELP)] = None,
    starts: Annotated[
        str | None, Option(help="all, or the pawns' islands in order, such as DG,AJ.")
    ] = None,
    prove: Annotated[
        Path | None, Option(metavar="DIR", help="Write proofs there, for verify to check.")
    ] = None,
    most_lines: Annotated[
        int, Option(min=1, max=10_000_000, metavar="N", help="Give up a proof that is longer.")
    ] = 200_000,
    scheduler: SchedulerOption = None,
    workers: WorkersOption = None,
    store: StoreOption = None,
    as_json: JsonOption = False,
) -> None:
    """Solve the start under each rule set, supply and placing of the pawns."""
    asked: list[Position] = []
    for rule_set in map(Rules.parse, rules or [DEFAULT_RULES]):
        require_values(rule_set)
        pawns = () if starts is None else cases.parse_starts(starts, rule_set)
        supplies = () if wood is None else cases.parse_supplies(wood, rule_set.board)
        asked += cases.cases(rule_set, supplies, pawns)
    positions = list(dict.fromkeys(asked))

    if prove:
        prepare_folder(prove)
    with job_runner("Solving", tasks.version, scheduler, workers, store) as runner:
        solved: Iterable[tuple[Position, str]]
        solved = zip(positions, experiments.solve(runner, positions), strict=True)
        if prove:
            values = dict(solved)
            files = proving.prove(runner, values, prove, most_lines)
            _print_proofs(zip(values.items(), files, strict=True), most_lines, as_json)
        elif as_json:
            for position, value in solved:
                print_json(cases.to_json(position, value))
        elif starts and tidy(starts).lower() == "all":
            for rule_set, group in groupby(solved, lambda pair: pair[0].rules):
                print((_tally if rule_set.lineup.teams else _grid)(rule_set, group), flush=True)
        else:
            width = max(len(str(position.rules)) for position in positions)
            for position, value in solved:
                print(
                    f"{position.rules!s:{width}}  {position}  {_verdict(position.rules, value)}",
                    flush=True,
                )


def _print_proofs(
    proved: Iterable[tuple[tuple[Position, str], dict[Player, Path | None]]],
    most_lines: int,
    as_json: bool,
) -> None:
    for (position, value), files in proved:
        if as_json:
            paths = {f"{player:d}": file and str(file) for player, file in files.items()}
            print_json(cases.to_json(position, value) | {"proofs": paths})
            continue
        print(f"{position.rules}  {position}  {_verdict(position.rules, value)}")
        for player, file in files.items():
            missing = f"no proof written, since it takes more than {most_lines:,} lines"
            print(f"  {position.rules.lineup.label(player)}: {file or missing}", flush=True)


def _verdict(rules: Rules, value: str) -> str:
    if value == "draw":
        return value
    side = Player.CUBE if value == "win" else Player.CYLINDER
    return f"{rules.lineup.label(side)} win{'' if rules.lineup.pawns_of(side)[1:] else 's'}"


def _tally(rules: Rules, solved: Iterable[tuple[Position, str]]) -> str:
    """Each value's count of starts, with the starts themselves for all but the commonest."""
    starts = defaultdict(list)
    for position, value in solved:
        starts[value].append(position.pawns)
    commonest = max(starts, key=lambda value: len(starts[value]))
    lines = [f"{rules}: {sum(map(len, starts.values()))} starts"]
    for value in sorted(starts, key=lambda value: len(starts[value])):
        listed = " ".join(starts[value]) if value != commonest else "all the rest"
        told = listed if len(starts) > 1 else "every start"
        lines.append(fill(f"{_verdict(rules, value)} ({len(starts[value])}): {told}", 100))
    return "\n".join([*lines, ""])


def _grid(rules: Rules, solved: Iterable[tuple[Position, str]]) -> str:
    values = {position.pawns: value for position, value in solved}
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
            f"Free placement (unofficial): {_verdict(rules, placement.value)}.{picks}\n",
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
    records: Annotated[
        str | None,
        Option(metavar="FILE", help="People's test games, to set beside the computer's."),
    ] = None,
    encoding: EncodingOption = None,
    lang: LanguageOption = "en",
    full: Annotated[
        bool,
        Option("--full", help="Sample more, and solve every rule set's supplies and starts."),
    ] = False,
    wood: Annotated[str, Option(metavar="RANGE", help=_WOOD_HELP)] = "all",
    levels: LevelsOption = _REPORT_LEVELS,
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
    seed: SeedOption = QUICK.seed,
    scheduler: SchedulerOption = None,
    workers: WorkersOption = None,
    store: StoreOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write an HTML report on rule sets, with its data and example games."""
    base = FULL if full else QUICK
    played = _test_games(records, encoding, rules[0] if rules else DEFAULT_RULES) if records else {}
    theirs = [str(game.rules) for game in played.values() if cases.is_comparable(game.rules)]
    rule_sets = tuple(rules or theirs or DESIGNERS_RULES)
    plan = replace(
        base,
        rules=rule_sets,
        supplies=cases.parse_supplies(wood, cases.largest_board(map(Rules.parse, rule_sets))),
        levels=tuple(cases.parse_list(levels)),
        games=games or base.games,
        lines=lines or base.lines,
        seed=seed,
    )
    if played:
        _name_games_left_out(plan, played)

    from konigsberg.lab.report import Words, write_report

    words = Words(lang)
    prepare_folder(output)  # Refuse a bad folder now, not after minutes of work.
    with job_runner("Studying", tasks.version, scheduler, workers, store) as runner:
        study = experiments.conduct(runner, plan)
        if played:
            study = people.with_reviews(runner, study, played)
    path = write_report(study, words, output)
    if as_json:
        print_json({"report": str(path)})
    else:
        print(f"Wrote {path}")


def _test_games(file: str, encoding: str | None, rules: str) -> dict[int, Game]:
    reading = read_records(file, encoding, rules)
    for error in reading.errors.values():
        warn(f"a game is left out: {error}")
    if not reading.records:
        raise KonigsbergError(f"{file} holds no game that can be read")
    return {number: record.game() for number, record in reading.numbered().items()}


def _name_games_left_out(plan: Plan, games: dict[int, Game]) -> None:
    left_out = [number for number, game in games.items() if not people.studied_rules(plan, game)]
    wanted = f"played from the usual start under {' or '.join(plan.rules)}"
    if len(left_out) == len(games):
        raise KonigsbergError(f"none of the games was {wanted}")
    for number in left_out:
        warn(f"game {number} is left out, since it was not {wanted}")


def search(
    rules: Annotated[
        list[str] | None,
        Option(metavar="R", help=f"A rule set to vary; repeat for more. Default: {DEFAULT_RULES}"),
    ] = None,
    boards: Annotated[str | None, Option(metavar="LIST", help="Such as 2-3-2,3-4-3.")] = None,
    wood: Annotated[str | None, Option(metavar="RANGE", help=_WOOD_HELP)] = None,
    steps: Annotated[str | None, Option(metavar="LIST", help="Such as none,3,4.")] = None,
    through: Annotated[str | None, Option(metavar="LIST", help="yes, no or yes,no.")] = None,
    nodes: Annotated[
        int, Option(min=1, metavar="N", help="The most that one exact question may search.")
    ] = SEARCH_NODES,
    levels: LevelsOption = _SEARCH_LEVELS,
    games: Annotated[
        int, Option(min=2, max=2000, metavar="N", help="Games a pairing.")
    ] = SEARCH.games,
    seed: SeedOption = SEARCH.seed,
    lang: LanguageOption = "en",
    scheduler: SchedulerOption = None,
    workers: WorkersOption = None,
    store: StoreOption = None,
    as_json: JsonOption = False,
) -> None:
    """Sweep boards, wood and switches, and rank them beside the designer's game."""
    from konigsberg.lab import search as searching
    from konigsberg.lab.report import Words, ranking

    sweep = searching.Sweep(rules or [DEFAULT_RULES], boards, wood, steps, through)
    if not any((rules, boards, wood, steps, through)):
        sweep = sweep._replace(boards="2-3-2,3-2-3,3-4-3", wood="all")
    rule_sets, words = sweep.rule_sets(), Words(lang)
    plan = replace(SEARCH, levels=tuple(cases.parse_list(levels)), games=games, seed=seed)
    with job_runner("Searching", tasks.version, scheduler, workers, store) as runner:
        cards = searching.search(runner, rule_sets, plan, nodes)
    if as_json:
        for row in searching.to_json(cards):
            print_json(row)
    else:
        print(ranking.as_text(cards, plan, nodes, words))


command = Group(
    "Find out what a change of rules does.", {"solve": solve, "report": report, "search": search}
)
