"""Typer reads the command lines that the shortcut leaves, and gives help and shell completion."""

import inspect
import pkgutil
import sys
from collections.abc import Callable, Iterable
from functools import partial, wraps
from importlib.metadata import version
from typing import Annotated, Any

import typer

from konigsberg import cli
from konigsberg.cli.declare import Action, Group, Option, UsageError, find, parameters


def parse(words: list[str]) -> Callable[[], None]:
    """The command, ready to run. Help and completion are given here, and end the program."""
    app = build(words[:1] if words and find(words[0]) else ())
    try:
        chosen: Callable[[], None] | int = app(words, prog_name="konigsberg", standalone_mode=False)
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        hint = f" Try '{context.command_path} --help'." if context else ""
        if message := error.format_message():  # Empty where a group has shown its help instead.
            raise UsageError(message + "." * (message[-1] not in ".?") + hint) from None
        chosen = error.exit_code
    return chosen if callable(chosen) else sys.exit(chosen)


def build(names: Iterable[str] = ()) -> typer.Typer:
    """With the named commands, or by default with all."""
    app = typer.Typer(
        pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
    )
    app.callback()(_program)
    for name in names or (module.name for module in pkgutil.iter_modules(cli.__path__)):
        command = find(name)
        if isinstance(command, Group):
            group = typer.Typer(help=command.summary, no_args_is_help=True)
            for inner_name, action in command.actions.items():
                group.command(inner_name)(_for_typer(action))
            app.add_typer(group, name=name)
        elif command:
            app.command(name)(_for_typer(command))
    return app


def run_script(action: Action) -> None:
    """Run a function that is declared as a command is, as a script of its own."""
    binder = _for_typer(action)
    typer.run(wraps(binder)(lambda **values: binder(**values)()))


def _for_typer(action: Action) -> Callable[..., Any]:
    """A function with Typer's annotations, which binds the action's arguments and runs nothing."""

    def bind(**values: Any) -> Callable[[], None]:
        return partial(action, **values)

    translated = []
    for parameter, kind, form in parameters(action):
        settings: dict[str, Any] = {"readable": False, **form.settings}  # The command says why not.
        if isinstance(form, Option):
            info = typer.Option(*form.flags, **settings)
        else:
            info = typer.Argument(**settings)
        translated.append(parameter.replace(annotation=Annotated[kind, info]))
    bind.__doc__ = action.__doc__
    bind.__signature__ = inspect.Signature(translated)  # type: ignore[attr-defined]
    return bind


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
