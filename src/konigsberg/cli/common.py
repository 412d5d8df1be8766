"""The options, input and output that commands share."""

import codecs
import io
import json
import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from konigsberg import InvalidPositionError, Position, Rules
from konigsberg.game.rules import DEFAULT_RULES as _DEFAULT_RULES
from konigsberg.game.text import MAX_LENGTH, tidy

START = str(Position())
DEFAULT_RULES = str(_DEFAULT_RULES)

PositionArgument = Annotated[
    str,
    typer.Argument(
        metavar="POSITION", help="Such as FG/2/ED,FE/-, or - for one a line from standard input."
    ),
]
RulesOption = Annotated[
    str, typer.Option("--rules", help="2025-01, 2025-06 or 2023, then ,wood=N ,early-capture=yes")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
ThreadsOption = Annotated[
    int | None, typer.Option("--threads", min=1, max=64, help="Default: one a core, up to 8.")
]
MemoryOption = Annotated[
    int, typer.Option("--memory", min=1, max=65536, metavar="MB", help="The search table's size.")
]


def print_json(fields: object) -> None:
    print(json.dumps(fields, ensure_ascii=False), flush=True)


def warn(message: str, kind: str = "warning") -> None:
    print(f"{kind}: {message}", file=sys.stderr, flush=True)


def read_positions(argument: str, rules: str) -> Iterator[Position]:
    """The argument's position, or for `-` each one on standard input, as it arrives."""
    rule_set = Rules.parse(rules)
    if argument != "-":
        yield Position.parse(argument, rule_set)
        return
    for number, line in enumerate(_input_lines(), start=1):
        try:
            if len(line) > MAX_LENGTH or tidy(line):
                yield Position.parse(_unquoted(line.rstrip("\n")), rule_set)
        except InvalidPositionError as error:
            raise InvalidPositionError(f"line {number}: {error}", **error.details) from None


def _unquoted(line: str) -> str:
    """A spreadsheet puts quotes round a cell that holds commas."""
    cell = tidy(line)
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] == '"' else line


def _input_lines() -> Iterator[str]:
    # Its own reader, since a thread that waits on sys.stdin's lock would crash the exit.
    source = io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False))
    wide = source.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(source, "utf-16" if wide else "utf-8-sig", errors="replace")
    return iter(lambda: text.readline(MAX_LENGTH + 2), "")
