"""Reading the other program's lines, whatever it sends."""

from collections.abc import Iterator
from typing import IO

MAX_LINE_BYTES = 1 << 16
NO_MOVE = "0000"


def lines_of(stream: IO[bytes]) -> Iterator[tuple[list[str], bool]]:
    """Each line's words as it arrives, and whether they are all: a long line is cut short."""
    while line := stream.readline(MAX_LINE_BYTES):
        rest = line
        while not _is_whole(rest):
            rest = stream.readline(MAX_LINE_BYTES)
        if words := line.decode("utf-8-sig", errors="replace").split():
            yield words, _is_whole(line)


def _is_whole(line: bytes) -> bool:
    return len(line) < MAX_LINE_BYTES or line.endswith(b"\n")
