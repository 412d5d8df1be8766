import io
import sys
from contextlib import suppress
from enum import StrEnum
from getpass import getpass
from pathlib import Path
from typing import Annotated

from rich.console import Console

from konigsberg import Game, Pawn
from konigsberg.cli.common import (
    DEFAULT_RULES,
    LEVELS_HELP,
    START,
    MemoryOption,
    RulesOption,
    ThreadsOption,
    read_position,
)
from konigsberg.cli.declare import Argument, Option, UsageError
from konigsberg.cli.output import styled_console
from konigsberg.cli.record_files import EncodingOption
from konigsberg.cli.terminal.saving import latest_autosave
from konigsberg.cli.terminal.session import HUMAN, Seats, TerminalGame
from konigsberg.engine import DEFAULT_MEMORY_MB, Engine, Level

Seat = StrEnum("Seat", [HUMAN, *Level])  # type: ignore[misc]


def command(
    position: Annotated[str, Argument(metavar="POSITION", help="Where to start.")] = START,
    first: Annotated[
        Seat | None, Option(metavar="WHO", help=f"Cube: human (the default), {LEVELS_HELP}.")
    ] = None,
    second: Annotated[
        Seat | None,
        Option(metavar="WHO", help="Cylinder, likewise. Default: medium, or human if Cube is not."),
    ] = None,
    third: Annotated[
        Seat | None, Option(metavar="WHO", help="Pyramid, with more pawns. Default: medium.")
    ] = None,
    fourth: Annotated[Seat | None, Option(metavar="WHO", help="Sphere, likewise.")] = None,
    rules: RulesOption = DEFAULT_RULES,
    load: Annotated[Path | None, Option(help="Go on with the last game in a .kgn file.")] = None,
    resume: Annotated[bool, Option("--resume", help="Go on with the latest game.")] = False,
    save: Annotated[Path | None, Option(help="Keep the game in this file as it goes.")] = None,
    encoding: EncodingOption = None,
    colour: Annotated[
        bool | None,
        Option("--color/--no-color", help="Default: on in a terminal, unless NO_COLOR is set."),
    ] = None,
    seed: Annotated[int | None, Option(help="Fixes the computer's choices.")] = None,
    threads: ThreadsOption = None,
    memory: MemoryOption = DEFAULT_MEMORY_MB,
) -> None:
    """Play a game in the terminal."""
    if (load is not None) + resume + (position != START) > 1:
        raise UsageError("give only one of POSITION, --load and --resume")
    seats: Seats = dict.fromkeys(Pawn, Level.MEDIUM) | {Pawn.CUBE: None}
    if _level(first):
        seats[Pawn.CYLINDER] = None
    game = Game(read_position(position, rules))
    terminal = TerminalGame(game, seats, Engine(threads, memory), _console(colour), seed)
    if source := latest_autosave() if resume else load:
        terminal.load(source, encoding)
    for pawn, seat in zip(Pawn, (first, second, third, fourth), strict=True):
        if seat and pawn not in terminal.pawns:
            raise UsageError(f"these rules have no {pawn.label}: add an option such as players=2v2")
        if seat:
            terminal.seats[pawn] = _level(seat)
    if save:
        terminal.keep_in(save)
    _prepare_input()
    terminal.run(input, getpass if sys.stdin.isatty() else input)


def _level(seat: str | None) -> Level | None:
    return None if seat in (None, HUMAN) else Level(str(seat))


def _console(colour: bool | None) -> Console:
    if colour is None:
        return styled_console()
    return styled_console(color_system="standard" if colour else None, no_color=not colour)


def _prepare_input() -> None:
    if not isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin = io.StringIO()  # Closed input is input that has ended.
    elif sys.stdin.isatty():
        sys.stdin.reconfigure(errors="replace")
        with suppress(ImportError):
            import readline  # noqa: F401  # Importing it gives `input` editing and history.
    else:
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
