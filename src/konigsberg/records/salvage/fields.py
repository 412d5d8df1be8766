"""Fields such as `Rules: 2023`, however many a line has, and the rules that prose names."""

import re

from konigsberg.records.format import SEAT_TAGS
from konigsberg.records.salvage.claims import claims_in
from konigsberg.records.salvage.items import Row
from konigsberg.records.salvage.words import (
    WORDS,
    fold,
    has,
    is_a,
    is_name,
    number_in,
    pattern,
    residue,
    trimmed,
    without,
)

_LONGEST_VALUE = 200


def field_named(key: str) -> str:
    """The field that a key or a tag's name stands for, if any."""
    return next((name for name in WORDS["fields"] if is_a(name, key)), "")


def key_of(text: str) -> str:
    """A field's key, without the signs after it."""
    return text.partition("(")[0].rstrip('-|>是為为]"*:=,;\t ')


def field_at(text: str, start: int, after: int) -> tuple[str, str, int] | None:
    """The field, its value and the value's end, for the key in this span.

    A key with no colon may be a word of a sentence, so its value has to look right.
    """
    key = text[start:after]
    firm = pattern("firm-key").match(text, start) is not None
    name = field_named(key_of(key))
    rest = text[after : after + _LONGEST_VALUE]
    begin = len(rest) - len(rest.lstrip(' \t\n"*[('))
    form = {"Rules": "rules-value", "Position": "position", "Date": "date"}.get(name)
    form = "whole-name" if firm and name in SEAT_TAGS else form
    if form and (match := pattern(form).match(text, after + begin)):
        closed = "(" in rest[:begin] and text.startswith(")", match.end())
        return name, match[0], match.end() + closed
    end = pattern("value-end").search(rest, begin + 1)
    value = rest[: end.start() if end else None]
    if name in SEAT_TAGS and (cut := pattern("han-value-end").search(value, begin)):
        value = value[: cut.start() + 1]
    after, value = after + len(value), trimmed(value) or value.strip()
    if value.count(")") > value.count("("):
        value = value.rpartition(")")[0]
    if name in SEAT_TAGS:
        in_table = key.strip(" ")[-1] in "\t|>"
        fits = firm or (not has("column", value) and (in_table or (is_name(value) and key > "z")))
    elif name == "Position":
        fits = firm and has("broken-position", value)
    elif name == "Result":
        fits = bool(claims_in(value)) or (firm and bool(value))
    else:
        fits = firm and bool(value) and not pattern("option").match(value)
    return (name, value, after) if fits else None


def is_name_given(value: str) -> bool:
    """Whether what follows `First:` can be a name, and is not what that side says or does."""
    if has("no-name-given", value):
        return False
    claims = [] if is_a("han-name", value) else claims_in(value)
    if claims and not all(claim.subject and residue(claim.subject) for claim in claims):
        return False
    return bool(residue(value)) or is_name(value) or is_a("me", value) or is_a("side", value)


def rules_in(text: str) -> str:
    """The rules that a value or a phrase names, in their notation. The unknown stays as it is."""
    text = fold(text).strip()
    if is_a("option", text) or is_a("any-option", text):
        return _option_in(text)
    edition = pattern("edition").search(text)
    if not (is_a("rules-value", text) or is_a("rules-named", text) or is_a("edition", text)):
        return text
    options = "".join(f",{option}" for option in pattern("any-option").findall(text))
    if edition and "2023" in edition[0]:
        return "2023" + options
    return ("2025-06" if edition and has("june", edition[0]) else "2025-01") + options


def placing_in(text: str) -> str:
    """The position that `Cube on A, Cylinder on J` stands for."""
    islands = re.findall(r"\b[A-Z]\b", text.upper(), re.ASCII)
    return "".join(islands if pattern("cube").match(text) else islands[::-1]) + "/1/-/-"


def _option_in(text: str) -> str:
    for name in WORDS["options"]:
        if is_a(name, text):
            if rows := pattern("rows").search(text):
                return f"{name}={rows[0]}"
            switch = "no" if has("switched-off", text) else "yes"
            return f"{name}={number_in(text) if name in ('wood', 'steps') else switch}"
    return next((each for name, each in WORDS["settings"].items() if is_a(name, text)), text)


def spell_out_tables(rows: list[Row]) -> None:
    """Put each column's heading before its cells, unless the table only has moves in order."""
    columns: list[str] = []
    for row in rows:
        sign = re.search("[,;\t|]", row.text) if len(row.text) < 4000 else None
        cells = _cells(row.text, sign[0]) if sign and not row.kept else []
        moves = [is_a("moves-column", cell) for cell in cells]
        names = [name for name in map(field_named, cells) if name]
        is_head = len(set(names)) * 2 > len(cells) > 1 and tuple(names) != SEAT_TAGS[: len(names)]
        if is_head or (any(moves) and names):
            columns = ["moves" if m else field_named(c) for m, c in zip(moves, cells, strict=True)]
            row.text = ""
        elif len(cells) == len(columns) > 0:
            named = list(zip(columns, cells, strict=True))
            fields = [
                f"{name}: {cell}" for name, cell in named if cell and name not in ("", "moves")
            ]
            played = [cell for name, cell in named if name == "moves"]
            row.text = " | ".join(["Game 1"] * len(played) + fields + played)
        else:
            columns = []


def _cells(text: str, sign: str) -> list[str]:
    cell = f' ?("(?:[^"]|"")*"|[^{sign}]*) ?[{sign}]'
    return [trimmed(each) for each in re.findall(cell, text + sign)]


def is_column_headings(text: str) -> bool:
    return (
        len(text) < _LONGEST_VALUE
        and not is_a("everyday", trimmed(text))
        and ":" not in text
        and has("column", text)
        and not without("spacing", without("column", text))
    )
