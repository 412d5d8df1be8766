import textwrap
from pathlib import Path
from typing import Annotated

from konigsberg import Game, Player
from konigsberg.cli.common import DEFAULT_RULES, JsonOption, RulesOption, print_json
from konigsberg.cli.declare import Option
from konigsberg.cli.record_files import EncodingOption, FileArgument, read_records, save_or_fail
from konigsberg.records import Record
from konigsberg.records.trail import Trail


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
            )
        else:
            print(_summary(number, record, game))


def _summary(number: int, record: Record, game: Game) -> str:
    first, second = (
        " ".join(record.tags.get(tag, "").split()) or player.label
        for tag, player in (("First", Player.CUBE), ("Second", Player.CYLINDER))
    )
    labels = map(Trail(game.start).label, range(len(game.moves)))
    moves = " ".join(
        move if index and label.endswith("...") else label + move
        for index, (label, move) in enumerate(zip(labels, game.moves, strict=True))
    )
    ending = game.outcome or f"{game.position.turn.label} to move"
    lines = [*textwrap.wrap(moves, width=98), str(game.position), f"{game.result} ({ending})"]
    return "\n  ".join([f"Game {number}: {first} v {second}, rules {game.rules}", *lines])
