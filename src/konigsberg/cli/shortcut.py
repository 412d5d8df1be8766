"""Reads a plain, correct command line without loading Typer.

Scripts call `solve` once a position, and Typer would double the time that takes. Whatever is not
plainly right, from `--help` to any mistake, is left to Typer, so nothing here words an error.
"""

import os
from collections.abc import Callable
from enum import EnumMeta
from functools import partial
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin

from konigsberg.cli.declare import Argument, Declared, Group, find, parameters

_UNDERSTOOD = {"help", "metavar", "min", "max", "envvar", "dir_okay"}


def parse(words: list[str]) -> Callable[[], None] | None:
    """The command, ready to run, or None where Typer must read the words."""
    action, words = find(words[0]), words[1:]
    if isinstance(action, Group):
        action, words = action.actions.get(words[0]) if words else None, words[1:]
    if action is None:
        return None
    declared = parameters(action)
    try:
        given = _share_out(words, declared)
        values = {
            each.parameter.name: _value(each, given[each.parameter.name]) for each in declared
        }
    except (LookupError, ValueError):
        return None
    return partial(action, **values)


def _share_out(words: list[str], declared: list[Declared]) -> dict[str, list[str]]:
    """The words that belong to each parameter."""
    given: dict[str, list[str]] = {each.parameter.name: [] for each in declared}
    places, flags = [], {}
    for parameter, kind, form in declared:
        if isinstance(form, Argument):
            places.append(parameter.name)
        elif form.flags or kind is not bool:
            for flag in form.flags or ["--" + parameter.name.replace("_", "-")]:
                flags[flag] = parameter.name, _bare(kind) is bool
    words = list(words)
    while words:
        word = words.pop(0)
        if word.startswith("-") and word != "-":
            flag, joined, value = word.partition("=") if word[1] == "-" else (word, "", "")
            name, is_switch = flags[flag]
            if is_switch and joined:
                raise ValueError(word)
            given[name].append(flag if is_switch else value if joined else words.pop(0))
        else:
            given[places.pop(0)].append(word)
    return given


def _value(declared: Declared, words: list[str]) -> Any:
    parameter, kind, settings = declared.parameter, _bare(declared.type), declared.form.settings
    if not words and (preset := os.environ.get(settings.get("envvar", ""))):
        words = [preset]
    if not words:
        if parameter.default is parameter.empty:
            raise LookupError(parameter.name)
        return parameter.default
    if settings.keys() - _UNDERSTOOD:
        raise LookupError(parameter.name)
    if get_origin(kind) is list:
        return [_converted(word, get_args(kind)[0], settings) for word in words]
    return _converted(words[-1], kind, settings)


def _converted(word: str, kind: Any, settings: dict[str, Any]) -> Any:
    if kind in (int, float) and word.isascii() and word.replace(".", "", 1).isdecimal():
        number = kind(word)
        if settings.get("min", number) <= number <= settings.get("max", number):
            return number
    elif kind is bool and word.startswith("-"):
        return True
    elif kind is Path:
        if settings.get("dir_okay", True) or not Path(word).is_dir():
            return Path(word)
    elif kind is str or isinstance(kind, EnumMeta):
        return kind(word)
    raise ValueError(word)


def _bare(kind: Any) -> Any:
    """`int` for `int | None`."""
    return get_args(kind)[0] if isinstance(kind, UnionType) else kind
