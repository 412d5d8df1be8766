import textwrap
from pathlib import Path
from typing import Annotated

from konigsberg import Game
from konigsberg.cli.common import DEFAULT_RULES, JsonOption, RulesOption, print_json
from konigsberg.cli.declare import Option
from konigsberg.cli.record_files import EncodingOption, FileArgument, read_records, save_or_fail
from konigsberg.records import Record
from konigsberg.records.format import SEAT_TAGS
from konigsberg.records.trail import labels


def command(
    file: FileArgument,
    encoding: EncodingOption = None,
    rules: RulesOption = DEFAULT_RULES,
    output: Annotated[
        Path | None, Option("--output", "-o", help="Also save the games as a clean .kgn.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Check each game of a record and show how it ends. A Rules tag outranks --rules."""
    reading = read_records(file, encoding, rules)
    try:
        _show(reading.numbered(), as_json)
    finally:  # Even if nobody reads the output to its end.
        save_or_fail(reading, output)


def _show(records: dict[int, Record], as_json: bool) -> None:
    for number, record in records.items():
        game = record.game()
        if as_json:
            outcome = game.outcome
            print_json(
                {
                    "rules": str(game.rules),
                    "tags": record.tags,
                    "moves": game.moves,
                    "position": str(game.position),
                    "result": game.result,
                    "reason": outcome.reason if outcome else None,
                }
                | ({"bars": game.position.bars} if game.rules.together else {})
            )
        else:
            print(_summary(number, record, game))


def _summary(number: int, record: Record, game: Game) -> str:
    position, lineup = game.position, game.rules.lineup
    names = {
        pawn: " ".join(record.tags.get(tag, "").split()) or pawn.label
        for pawn, tag in zip(lineup.pawns, SEAT_TAGS, strict=False)
    }
    sides = (" and ".join(names[pawn] for pawn in lineup.pawns_of(side)) for side in lineup.sides)
    moves = " ".join(
        move if index and label.endswith("...") else label + move
        for index, (label, move) in enumerate(zip(labels(game), game.moves, strict=True))
    )
    due = "both to pick" if game.rules.together else f"{position.mover.label} to move"
    bars = f", barred {','.join(position.bars)}" if position.bars else ""
    lines = [
        *textwrap.wrap(moves, 98),
        f"{position}{bars}",
        f"{game.result} ({game.outcome or due})",
    ]
    return "\n  ".join([f"Game {number}: {' v '.join(sides)}, rules {game.rules}", *lines])
