from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from konigsberg import Game, KonigsbergError, Player
from konigsberg.cli.common import DEFAULT_RULES, JsonOption, RulesOption, ThreadsOption, print_json
from konigsberg.cli.declare import Option
from konigsberg.cli.record_files import EncodingOption, FileArgument, read_records, save_or_fail
from konigsberg.files import require_writable
from konigsberg.records import Ply, Record, RecordError
from konigsberg.records.format import SEAT_TAGS
from konigsberg.records.trail import labels

if TYPE_CHECKING:
    from konigsberg.study.review import ReviewedMove

OutputOption = Annotated[
    Path | None,
    Option("--output", "-o", dir_okay=False, help="Also save the games with the mistakes marked."),
]

# One row of the graph, by who wins with best play.
_GRAPH = {Player.CUBE: "*  |   ", None: "   *   ", Player.CYLINDER: "   |  *"}
_HEADING = f"{'':19}Cube <-----> Cylinder"
_TOTALS = ("games", "moves", "tested", "wins_thrown", "draws_thrown")


def command(
    file: FileArgument,
    rules: RulesOption = DEFAULT_RULES,
    encoding: EncodingOption = None,
    output: OutputOption = None,
    totals: Annotated[bool, Option("--totals", help="Give only each player's totals.")] = False,
    threads: ThreadsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find each move of a game that threw away a win or a draw, and a better one."""
    from konigsberg.cli.progress import watched_search
    from konigsberg.engine import Engine
    from konigsberg.study.analysis import require_values
    from konigsberg.study.review import review

    reading = read_records(file, encoding, rules)
    if output:
        require_writable(output)
    engine = Engine(threads=threads)
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    shown = not (as_json or totals)
    for number, record in reading.numbered().items():
        try:
            require_values(record.rules)
        except KonigsbergError as error:
            reading.errors[number] = RecordError(
                f"{error}, so it has no review", error.code, number
            )
            continue
        game = record.game()
        numbers = labels(game)
        reviewed: list[ReviewedMove] = []
        if shown:
            print(_title(number, game), flush=True)
        with watched_search() as stop:
            for each in review(engine, game, stop):
                if shown:
                    print(_row(numbers[len(reviewed)], each), flush=True)
                reviewed.append(each)
        if shown:
            print(_summary(game, reviewed), flush=True)
        elif not totals:
            print_json({"moves": [each.as_json() for each in reviewed]})
        _annotate(record, reviewed)
        _add_up(tallies, record.tags, game, reviewed)
    if totals or (shown and tallies and len(reading.records) > 1):
        print(end="\n" * shown)
        _report_totals(tallies, as_json)
    save_or_fail(reading, output)


def _title(number: int, game: Game) -> str:
    gap = "\n" if number > 1 else ""
    title = f"{gap}Game {number} ({game.rules}): {game.outcome or 'unfinished'}"
    return f"{title}\n{_HEADING}" if game.moves else title


def _row(label: str, each: "ReviewedMove") -> str:
    move = each.move + ("?" if each.threw_away else "")
    return f"{label:<7} {move:<16}{_GRAPH[each.winner]}   {'; '.join(_remarks(each))}".rstrip()


def _remarks(each: "ReviewedMove") -> Iterator[str]:
    if each.threw_away:
        result = "loses" if each.winner else "only draws"
        if each.game_after is not each.after:
            result = "draws by repetition" if each.repeats else "allows a draw by repetition"
        yield f"threw away a {each.threw_away} and {result}"
        yield f"better is {each.best}"
    elif each.game_after is not each.after:
        yield f"a draw by repetition, though the position alone is a {each.after}"


def _summary(game: Game, reviewed: list["ReviewedMove"]) -> str:
    def count(player: Player) -> str:
        mistakes = sum(1 for each in reviewed if each.threw_away and each.player is player)
        return f"{game.rules.lineup.label(player)} {mistakes}"

    return f"Mistakes: {', '.join(map(count, Player))}"


def _add_up(
    tallies: dict[str, Counter[str]],
    tags: dict[str, str],
    game: Game,
    reviewed: list["ReviewedMove"],
) -> None:
    """A lost position cannot be spoilt, so only the other moves are `tested`."""
    names = {pawn: tags.get(SEAT_TAGS[pawn - 1]) or pawn.label for pawn in game.rules.lineup.pawns}
    for name in dict.fromkeys(names.values()):
        tallies[name]["games"] += 1
    for each, position in zip(reviewed, game.positions, strict=False):
        tallies[names[position.mover]].update(
            moves=1,
            tested=int(each.game_before != "loss"),
            wins_thrown=int(each.threw_away == "win"),
            draws_thrown=int(each.threw_away == "draw"),
        )


def _report_totals(tallies: dict[str, Counter[str]], as_json: bool) -> None:
    if not as_json:
        print("Games  Moves  Tested  Wins thrown  Draws thrown    Kept  Player")
    for name, tally in tallies.items():
        counts = {column: tally[column] for column in _TOTALS}
        thrown = tally["wins_thrown"] + tally["draws_thrown"]
        kept = 1 - thrown / tally["tested"] if tally["tested"] else None
        if as_json:
            print_json({"player": name, **counts, "kept": kept})
        else:
            cells = [f"{count:{len(column)}}" for column, count in counts.items()]
            print(*cells, f"{'-' if kept is None else f'{kept:.1%}':>6}", name, sep="  ")


def _annotate(record: Record, reviewed: list["ReviewedMove"]) -> None:
    """Mark each mistake and add the better move, keeping whatever the author wrote."""
    for ply, each in zip(record.plies, reviewed, strict=True):
        if each.threw_away:
            ply.mark = ply.mark or "?"
            if each.best != each.move and all(line[0].move != each.best for line in ply.variations):
                ply.variations.append([Ply(each.best, comment=f"keeps the {each.threw_away}")])
