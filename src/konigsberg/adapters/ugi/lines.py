"""Reading the other program's lines, whatever it sends."""

from collections.abc import Iterator
from typing import IO

MAX_LINE_BYTES = 1 << 16
NO_MOVE = "0000"


def lines_of(stream: IO[bytes]) -> Iterator[str | None]:
    """Each line as it arrives, and None in place of one that is too long."""
    while line := stream.readline(MAX_LINE_BYTES):
        if _is_whole(line):
            yield line.decode("utf-8-sig", errors="replace")
            continue
        while not _is_whole(stream.readline(MAX_LINE_BYTES)):
            pass
        yield None


def _is_whole(line: bytes) -> bool:
    return len(line) < MAX_LINE_BYTES or line.endswith(b"\n")
