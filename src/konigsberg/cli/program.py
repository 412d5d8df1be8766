"""The Typer application, with just the commands that are asked for."""

from importlib import import_module
from importlib.metadata import version
from typing import Annotated

import typer


def _show_version(asked: bool) -> None:
    if asked:
        print(f"konigsberg {version('konigsberg')}")
        raise typer.Exit


def _program(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play, study and solve Königsberg (哥尼斯堡). With no command, open the page."""


def build(names: tuple[str, ...]) -> typer.Typer:
    app = typer.Typer(
        pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
    )
    app.callback()(_program)
    for name in names:
        module = import_module(f"konigsberg.cli.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        elif hasattr(module, "command"):
            app.command(name)(module.command)
        else:  # It reads its own arguments, and is here only to be listed.
            app.command(name, help=module.run.__doc__)(lambda: None)
    return app
