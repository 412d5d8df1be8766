import sys
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from konigsberg import Game, Player
from konigsberg.cli.common import DEFAULT_RULES, JsonOption, RulesOption, print_json, warn
from konigsberg.records import Record, load, read, save
from konigsberg.records.limits import MAX_BYTES
from konigsberg.records.trail import Trail

FileArgument = Annotated[
    str, typer.Argument(metavar="FILE", help="A .kgn record, or - for standard input.")
]
EncodingOption = Annotated[
    str | None,
    typer.Option("--encoding", help="The file's, such as big5 or gb18030. Default: detected."),
]


def read_records(file: str, encoding: str | None, rules: str) -> list[Record]:
    """The games in a file, or for `-` on standard input. Warnings go to standard error."""
    if file == "-":
        reading = read(sys.stdin.buffer.read(MAX_BYTES + 1), encoding=encoding, rules=rules)
    else:
        reading = load(file, encoding=encoding, rules=rules)
    for notice in reading.warnings:
        warn(str(notice))
    return reading.records


def command(
    file: FileArgument,
    encoding: EncodingOption = None,
    rules: RulesOption = DEFAULT_RULES,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Also save the games as a clean .kgn.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Check each game of a record and show how it ends. A Rules tag outranks --rules."""
    records = read_records(file, encoding, rules)
    if output:
        save(records, output)
    for number, record in enumerate(records, start=1):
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
        _printable(record.tags.get(tag) or player.label)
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


def _printable(name: str) -> str:
    """A name must not be able to send commands to the terminal."""
    return "".join(char if char.isprintable() else " " for char in name)
