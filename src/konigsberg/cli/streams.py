"""Standard input and output, as every command uses them."""

import io
import json
import sys
from collections.abc import Iterator

from konigsberg import InvalidPositionError, KonigsbergError, Position, Rules
from konigsberg.game.text import MAX_LENGTH, plain_signs, text_stream

_OLDER_ENCODINGS = ("gb18030", "cp950", "cp1252", "cp932")
_CELL_SIGNS = "\"'“”‘’「」,;。 \t\0\x1a"


def print_json(fields: object) -> None:
    print(json.dumps(fields, ensure_ascii=False), flush=True)


def warn(message: str, kind: str = "warning") -> None:
    print(f"{kind}: {message}", file=sys.stderr, flush=True)


def input_positions(rules: Rules) -> Iterator[Position]:
    """Each position on standard input, as it arrives."""
    for number, line in enumerate(_input_lines(), start=1):
        try:
            if text := line if len(line) > MAX_LENGTH else _cell(line):
                yield Position.parse(text, rules)
        except InvalidPositionError as error:
            raise InvalidPositionError(f"line {number}: {error}", **error.details) from None


def _cell(line: str) -> str:
    """The line without a spreadsheet's quotes and empty cells.

    Notation is ASCII once its signs are plain, and that shows a line's encoding.
    """
    data = line.encode(errors="surrogateescape")
    texts = (data.decode(encoding, "replace") for encoding in ("utf-8", *_OLDER_ENCODINGS))
    cells = [plain_signs(text).strip(_CELL_SIGNS) for text in texts]
    return next((cell for cell in cells if cell.isascii()), cells[0])


def _input_lines() -> Iterator[str]:
    if sys.stdin is None:
        raise KonigsbergError("there is no standard input to read positions from")
    # Its own reader, since a thread that waits on sys.stdin's lock would crash the exit.
    source = io.FileIO(sys.stdin.fileno(), closefd=False)
    text = text_stream(io.BufferedReader(source), keep_bytes=True)
    return iter(lambda: text.readline(MAX_LENGTH + 2), "")
