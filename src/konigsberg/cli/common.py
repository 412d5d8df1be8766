"""The options that commands share, and their input and output."""

from typing import Annotated

from konigsberg.cli import streams
from konigsberg.cli.declare import Argument, Option
from konigsberg.cli.streams import DEFAULT_RULES, START, print_json, read_positions, warn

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

LEVELS_HELP = "easy, medium, hard, perfect, or 1 to 12"

PositionArgument = Annotated[str, Argument(metavar="POSITION", help=streams.POSITION_HELP)]
RulesOption = Annotated[str, Option("--rules", help=streams.RULES_HELP)]
JsonOption = Annotated[bool, Option("--json", help=streams.JSON_HELP)]
ThreadsOption = Annotated[
    int | None, Option("--threads", min=1, max=streams.MAX_THREADS, help=streams.THREADS_HELP)
]
MemoryOption = Annotated[
    int,
    Option("--memory", min=1, max=streams.MAX_MEMORY_MB, metavar="MB", help=streams.MEMORY_HELP),
]
