"""The `konigsberg` program: finds the command, and turns refusals into one line and a status."""

import io
import os
import sys
from importlib import import_module

import typer

from konigsberg import KonigsbergError
from konigsberg.cli.common import warn

# Each is a module here with a function `command`, or a Typer `app` where it has subcommands.
COMMANDS = (
    *("serve", "play", "moves", "perft", "solve", "prove", "verify"),
    *("replay", "review", "diagram", "lab", "match", "ugi", "games", "book", "puzzles"),
)
_PROGRAM_FLAGS = ("--help", "-h", "--version", "--install-completion", "--show-completion")
_INTERRUPTED = 130


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"konigsberg {version('konigsberg')}")
        raise typer.Exit


def _program(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, is_eager=True, help="Show the version."
    ),
) -> None:
    """Play, study and solve Königsberg (哥尼斯堡). With no command, open the page."""


def _build(names: tuple[str, ...]) -> typer.Typer:
    app = typer.Typer(
        pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
    )
    app.callback()(_program)
    for name in names:
        module = import_module(f"konigsberg.cli.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(module.command)
    return app


def _speak_utf8() -> None:
    """Pipes carry UTF-8 on every system, and no character can stop the output."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def main() -> None:
    _speak_utf8()
    arguments = sys.argv[1:]
    completing = "_KONIGSBERG_COMPLETE" in os.environ
    first = arguments[0] if arguments else "--"
    if first.startswith("-") and first not in _PROGRAM_FLAGS and not completing:
        first, arguments = "serve", ["serve", *arguments]
    try:
        # Loading only the command that was asked for keeps the start quick.
        _build((first,) if first in COMMANDS else COMMANDS)(arguments, prog_name="konigsberg")
    except KonigsbergError as error:
        warn(f"{error} [{error.code}]" if error.code != "error" else str(error), kind="error")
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
