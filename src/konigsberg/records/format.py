"""What the format fixes: its limits, marks, and the spellings of its tags and endings."""

import json
from importlib.resources import files
from typing import Any

from konigsberg import Reason
from konigsberg.game.text import plain_signs, tidy


def shared_data(name: str) -> Any:
    """One of the files that the page's reader reads too."""
    return json.loads((files("konigsberg.records") / "data" / f"{name}.json").read_bytes())


def _by_spelling(table: dict[str, str]) -> dict[str, str]:
    return {each: name for name, spellings in table.items() for each in spellings.split()}


_FORMAT = shared_data("format")
_TAGS, _REASONS = _by_spelling(_FORMAT["tags"]), _by_spelling(_FORMAT["reasons"])

LIMITS: dict[str, int] = _FORMAT["limits"]
MARKS: tuple[str, ...] = tuple(_FORMAT["marks"])  # In the order of PGN's $1 to $6.
LEADING_TAGS: tuple[str, ...] = tuple(_FORMAT["tags"])
TAG_NAME = r"\w[\w-]{0,63}"
SEAT_TAGS: tuple[str, ...] = tuple(_FORMAT["seats"])  # Who played each pawn.
DRAW = "1/2-1/2"
RESULTS = ("1-0", "0-1", DRAW, "*")
THREE_RESULTS: tuple[str, ...] = (*_FORMAT["three-results"], "*")


def tag_name(name: str) -> str:
    """The standard spelling of a known tag. Any other is kept as it is."""
    return _TAGS.get(tidy(name).lower(), name)


def reason_named(text: str) -> Reason | None:
    name = _REASONS.get("-".join(plain_signs(text).lower().removeprefix("by ").split()))
    return Reason(name) if name else None
