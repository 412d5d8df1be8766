"""The `konigsberg` program: finds the command, and turns refusals into one line and a status."""

import gc
import os
import re
import sys
from collections.abc import Callable

from konigsberg import KonigsbergError
from konigsberg.cli import output, shortcut
from konigsberg.cli.declare import UsageError
from konigsberg.cli.streams import warn

_PROGRAM_FLAGS = ("--help", "-h", "--version", "--install-completion", "--show-completion")
_INTERRUPTED = 130
_POSITION_WITHOUT_CUBE = re.compile("-[-A-Za-z]{2,3}/[1-4]/[-A-Za-z,]+/[-A-Za-z,]+")


def _parse(words: list[str]) -> Callable[[], None]:
    # A space keeps such a position from being read as an option.
    words = [f" {word}" if _POSITION_WITHOUT_CUBE.fullmatch(word) else word for word in words]
    if "_KONIGSBERG_COMPLETE" not in os.environ:
        if not words or (words[0].startswith("-") and words[0] not in _PROGRAM_FLAGS):
            words = ["serve", *words]
        if command := shortcut.parse(words):
            return command
    from konigsberg.cli import program

    return program.parse(words)


def main() -> None:
    gc.disable()  # What a command imports lasts, so no collection need ever go over it.
    output.speak_utf8()
    try:
        try:
            command = _parse(sys.argv[1:])
        finally:  # Only now, since help comes in colour.
            output.defuse_streams()
            gc.freeze()
            gc.enable()
        try:
            command()
        finally:
            print(end="", flush=True)  # A full disk is reported here, and not as Python ends.
    except UsageError as error:
        warn(str(error), kind="error")
        sys.exit(2)
    except KonigsbergError as error:
        warn(f"{error} [{error.code}]" if error.code != "error" else str(error), kind="error")
        sys.exit(1)
    except BrokenPipeError:  # The reader has left, as `head` does. Nothing more can be flushed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        warn(f"{place}{error.strerror or error}", kind="error")
        sys.exit(1)
    except MemoryError:
        warn("there is not enough memory", kind="error")
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
