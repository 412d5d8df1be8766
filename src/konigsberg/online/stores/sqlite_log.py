"""Noticing that SQLite's write-ahead log has lost commits.

SQLite takes damage in its log for a write that a crash cut short, and drops all that follows
without a word. So a running server counts its commits both in the database and in a small file
beside it. Where a crash has left no such file, the log's own checksums are all there is to go by.
"""

import logging
import struct
from contextlib import suppress
from pathlib import Path

_LOG_HEADER, _FRAME_HEADER = 32, 24
LOG_MAGIC = b"\x37\x7f\x06"  # and a byte whose last bit gives the checksums' byte order
_log = logging.getLogger(__name__)


def log_of(path: Path) -> Path:
    return path.with_name(path.name + "-wal")


def witness_of(path: Path) -> Path:
    return path.with_name(path.name + "-count")


class CommitWitness:
    """Written after each commit, so it may fall behind the database but never runs ahead."""

    def __init__(self, path: Path) -> None:
        self._database = path
        self._file = witness_of(path).open("wb", buffering=0)

    def note(self, commits: int) -> None:
        with suppress(OSError):  # The commit stands, whatever becomes of its witness.
            self._file.seek(0)
            self._file.write(b"%20d\n" % commits)

    def close(self) -> None:
        self._file.close()
        if not log_of(self._database).exists():
            witness_of(self._database).unlink(missing_ok=True)


def witnessed(path: Path) -> int | None:
    """How many commits the database must hold at least."""
    try:
        return int(witness_of(path).read_bytes())
    except (FileNotFoundError, ValueError):
        return None


def log_is_damaged(path: Path) -> bool:
    """Whether the log holds commits that SQLite would drop."""
    # Twice, since a server that is writing the log could make one reading look broken.
    dropped = _commits_dropped(path) and _commits_dropped(path)
    if dropped == 1:
        _log.warning(
            "warning: the last change in %s is incomplete and is left out. A crash during a write "
            "does that, before anyone is told of the change; so does damage to the file.",
            log_of(path),
        )
    return dropped > 1


def _commits_dropped(path: Path) -> int:
    """The format is in "Database File Format", section 4, of SQLite's manual."""
    try:
        data = log_of(path).read_bytes()
    except FileNotFoundError:
        return 0
    if not data:
        return 0
    order = ">" if data[3:4] == b"\x83" else "<"
    whole = len(data) >= _LOG_HEADER and data.startswith(LOG_MAGIC)
    if not whole or (sums := _checksum(order, data[:24], (0, 0))) != _stored(data, 24):
        return 2 if len(data) > _LOG_HEADER else 1
    size = _FRAME_HEADER + int.from_bytes(data[8:12])
    broken, dropped = False, 0
    for start in range(_LOG_HEADER, len(data), size):
        frame = data[start : start + size]
        current = frame[8:16] == data[16:24]  # Other frames are left from an earlier log.
        if broken or not current or len(frame) < size:
            broken = True
        else:
            sums = _checksum(order, frame[:8] + frame[_FRAME_HEADER:], sums)
            broken = sums != _stored(frame, 16)
        dropped += broken and current and any(frame[4:8])
    return dropped


def _stored(data: bytes, offset: int) -> tuple[int, ...]:
    return struct.unpack_from(">II", data, offset)


def _checksum(order: str, data: bytes, sums: tuple[int, int]) -> tuple[int, int]:
    first, second = sums
    for even, odd in struct.iter_unpack(f"{order}II", data):
        first = (first + even + second) & 0xFFFFFFFF
        second = (second + odd + first) & 0xFFFFFFFF
    return first, second
