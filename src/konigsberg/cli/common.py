"""The options that commands share, and their input and output."""

from collections.abc import Iterator
from typing import Annotated

from konigsberg import Position, Rules
from konigsberg.cli import streams
from konigsberg.cli.declare import Argument, Option
from konigsberg.cli.streams import print_json, warn

__all__ = [
    "DEFAULT_RULES",
    "START",
    "JsonOption",
    "MemoryOption",
    "PositionArgument",
    "RulesOption",
    "ThreadsOption",
    "print_json",
    "read_positions",
    "warn",
]

START = "start"  # Stands for the start of whichever board the rules name.
DEFAULT_RULES = str(Rules())
LEVELS_HELP = "easy, medium, hard, perfect, or 1 to 12"

_POSITION_HELP = "Such as FG/2/ED,FE/-, or - for one a line from standard input."
_RULES_HELP = (
    "2025-01, 2025-06 or 2023, then any of ,wood=N ,early-capture=yes "
    "and the unofficial ,board=4-5-4 ,steps=N ,through=no ,players=2v1|2v2|3 "
    ",sudden-death=yes ,turns=together"
)

PositionArgument = Annotated[str, Argument(metavar="POSITION", help=_POSITION_HELP)]
RulesOption = Annotated[str, Option("--rules", help=_RULES_HELP)]
JsonOption = Annotated[bool, Option("--json", help="Print one JSON object a line.")]
ThreadsOption = Annotated[
    int | None, Option("--threads", min=1, max=64, help="Default: one a core, up to 8.")
]
MemoryOption = Annotated[
    int, Option("--memory", min=1, max=65536, metavar="MB", help="The search table's size.")
]


def read_position(argument: str, rules: str) -> Position:
    if argument == START:
        return Position(rules=Rules.parse(rules))
    return Position.parse(argument, rules)


def read_positions(argument: str, rules: str) -> Iterator[Position]:
    """The argument's position, or for `-` each one on standard input, as it arrives."""
    if argument == "-":
        yield from streams.input_positions(Rules.parse(rules))
    else:
        yield read_position(argument, rules)
