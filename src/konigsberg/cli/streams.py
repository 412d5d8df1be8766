"""Standard input and output, as every command uses them."""

import io
import json
import sys
from collections.abc import Iterator

from konigsberg import InvalidPositionError, KonigsbergError, Position, Rules
from konigsberg.game.text import MAX_LENGTH, text_stream, tidy

START = str(Position())
DEFAULT_RULES = str(Rules())
POSITION_HELP = "Such as FG/2/ED,FE/-, or - for one a line from standard input."
RULES_HELP = "2025-01, 2025-06 or 2023, then ,wood=N ,early-capture=yes"
JSON_HELP = "Print one JSON object a line."
THREADS_HELP = "Default: one a core, up to 8."
MEMORY_HELP = "The search table's size."
MAX_THREADS, MAX_MEMORY_MB = 64, 65536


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
    if sys.stdin is None:
        raise KonigsbergError("there is no standard input to read positions from")
    # Its own reader, since a thread that waits on sys.stdin's lock would crash the exit.
    text = text_stream(io.BufferedReader(io.FileIO(sys.stdin.fileno(), closefd=False)))
    return iter(lambda: text.readline(MAX_LENGTH + 2), "")
