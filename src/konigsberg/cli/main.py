"""The `konigsberg` program: finds the command, and turns refusals into one line and a status."""

import io
import os
import sys

from konigsberg import KonigsbergError
from konigsberg.cli.streams import warn

# Each is a module here with a function `command`, or a Typer `app` where it has subcommands.
COMMANDS = (
    *("serve", "play", "moves", "perft", "solve", "prove", "verify"),
    *("replay", "review", "diagram", "lab", "match", "ugi", "games", "book", "puzzles"),
)
_PROGRAM_FLAGS = ("--help", "-h", "--version", "--install-completion", "--show-completion")
_INTERRUPTED = 130


def _speak_utf8() -> None:
    """Pipes carry UTF-8 on every system, and no character can stop the output."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def _dispatch(arguments: list[str]) -> None:
    """Loading only the command that was asked for keeps the start quick."""
    completing = "_KONIGSBERG_COMPLETE" in os.environ
    first = arguments[0] if arguments else "--"
    if first.startswith("-") and first not in _PROGRAM_FLAGS and not completing:
        first, arguments = "serve", ["serve", *arguments]
    if first == "solve":
        from konigsberg.cli import solve

        solve.run(arguments[1:])
    else:
        from konigsberg.cli import program

        program.build((first,) if first in COMMANDS else COMMANDS)(
            arguments, prog_name="konigsberg"
        )


def main() -> None:
    _speak_utf8()
    try:
        _dispatch(sys.argv[1:])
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
