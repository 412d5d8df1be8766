"""How a command is declared.

A module in this package that has a `command` is a command of the same name. `command` is a
function, whose docstring is its help and whose parameters are annotated as for Typer, or a `Group`
of such functions. Nothing here imports Typer, which takes longer to load than most commands take
to run.
"""

import inspect
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Annotated, Any, NamedTuple, get_args, get_origin

Action = Callable[..., None]


class UsageError(Exception):
    """Arguments that cannot be right, whatever the input. The exit status is 2."""


class Option:
    """Takes the flags and keywords of `typer.Option`."""

    def __init__(self, *flags: str, **settings: Any) -> None:
        self.flags, self.settings = flags, settings


class Argument:
    """Takes the keywords of `typer.Argument`."""

    def __init__(self, **settings: Any) -> None:
        self.settings = settings


class Group:
    def __init__(self, summary: str, actions: Mapping[str, Action]) -> None:
        self.summary, self.actions = summary, actions


class Declared(NamedTuple):
    parameter: inspect.Parameter
    type: Any
    form: Option | Argument


def parameters(action: Action) -> list[Declared]:
    declared = []
    for parameter in inspect.signature(action).parameters.values():
        if get_origin(parameter.annotation) is Annotated:
            declared.append(Declared(parameter, *get_args(parameter.annotation)))
        else:
            form = Argument() if parameter.default is parameter.empty else Option()
            declared.append(Declared(parameter, parameter.annotation, form))
    return declared


def find(name: str) -> Action | Group | None:
    """The command of this name. Only its own module is loaded."""
    module = f"{__package__}.{name}"
    if not (name.isascii() and name.isidentifier()):
        return None
    try:
        return getattr(import_module(module), "command", None)
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        return None
