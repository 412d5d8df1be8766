"""What the commands that read .kgn files share."""

import sys
from pathlib import Path
from typing import Annotated

from konigsberg.cli.common import warn
from konigsberg.cli.declare import Argument, Option
from konigsberg.records import Reading, load, read, save
from konigsberg.records.format import LIMITS

FileArgument = Annotated[
    str, Argument(metavar="FILE", help="A .kgn record, or - for standard input.")
]
EncodingOption = Annotated[
    str | None,
    Option("--encoding", help="The file's, such as big5 or gb18030. Default: detected."),
]


def read_records(file: str, encoding: str | None, rules: str) -> Reading:
    """The games in a file, or for `-` on standard input. Warnings go to standard error."""
    if file == "-":
        data = sys.stdin.buffer.read(LIMITS["bytes"] + 1) if sys.stdin else b""
        reading = read(data, encoding=encoding, rules=rules, skip_bad=True)
    else:
        reading = load(file, encoding=encoding, rules=rules, skip_bad=True)
    for notice in reading.warnings:
        warn(str(notice))
    return reading


def save_or_fail(reading: Reading, output: Path | None) -> None:
    """Name each bad game and fail. Nothing is saved then, since the copy would lack those games."""
    for error in reading.errors.values():
        warn(f"{error} [{error.code}]", kind="error")
    if reading.errors:
        if output:
            warn(f"{output} was not written, since it would lack a game")
        sys.exit(1)
    if output:
        save(reading.records, output)
