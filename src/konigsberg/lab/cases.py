"""Which starting positions to solve, and which of them are the same game."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from konigsberg import KonigsbergError, Position, Rules
from konigsberg.game.board import ISLANDS, SLOTS
from konigsberg.game.rules import NAMES
from konigsberg.game.symmetry import canonical
from konigsberg.game.text import MAX_LENGTH, quoted, tidy

USUAL_START = Position().cube + Position().cylinder
ALL_STARTS = tuple(map("".join, permutations(ISLANDS, 2)))
ALL_SUPPLIES = tuple(range(len(SLOTS) + 1))
# Cube's value in one character: the number of the player who wins.
SIGNS = {"win": "1", "draw": "=", "loss": "2"}

_SPAN = re.compile(r"([0-9]+)(?:\s*[-–~]\s*([0-9]+))?")
_WORST_FIRST = ("loss", "draw", "win")


def parse_supplies(text: str) -> tuple[int, ...]:
    """Numbers of wooden bridges, as in `12`, `0-19` or `8,10-12`."""
    supplies: list[int] = []
    for part in _parts(text):
        span = _SPAN.fullmatch(part)
        if not span or not int(span[1]) <= int(span[2] or span[1]) <= len(SLOTS):
            raise KonigsbergError(
                f"a supply of wood is a number from 0 to {len(SLOTS)}, "
                f"or a rising range such as 8-14, not {quoted(part)}"
            )
        supplies += range(int(span[1]), int(span[2] or span[1]) + 1)
    return tuple(dict.fromkeys(supplies))


def parse_starts(text: str) -> tuple[str, ...]:
    """`all`, or pairs of islands with Cube's first, as in `DG,AJ`."""
    parts = [part.upper() for part in _parts(text)]
    if parts == ["ALL"]:
        return ALL_STARTS
    for part in parts:
        if part not in ALL_STARTS:
            raise KonigsbergError(
                f"the starts are all, or pairs of different islands as in DG,AJ, not {quoted(part)}"
            )
    return tuple(dict.fromkeys(parts))


def _parts(text: str) -> list[str]:
    if len(text) > MAX_LENGTH:
        raise KonigsbergError(f"a list has at most {MAX_LENGTH} characters")
    return [part.strip() for part in tidy(text).split(",")]


def cases(
    rule_sets: Iterable[Rules], supplies: Iterable[int] = (), starts: Iterable[str] = (USUAL_START,)
) -> list[Position]:
    """Each start under each rule set, with each supply in place of the rule set's own."""
    supplies, starts = tuple(supplies), tuple(starts)
    varied = (replace(rules, wood=wood) for rules in rule_sets for wood in supplies or [rules.wood])
    return [
        Position(start[0], start[1], rules=rules)
        for rules in dict.fromkeys(varied)
        for start in starts
    ]


def plainest(rules: Rules) -> Rules:
    """One name for all the rule sets that allow the same moves."""
    named = (replace(rules, name=name) for name in NAMES)
    same = next(each for each in named if each.compulsory_bridges == rules.compulsory_bridges)
    return replace(same, early_capture=rules.early_capture and rules.compulsory_bridges > 0)


def representative(position: Position) -> Position:
    """One position for all that have the same value by symmetry or by equal rules."""
    return canonical(replace(position, rules=plainest(position.rules)))


class Placement(NamedTuple):
    """The game in which Cube picks an island, Cylinder picks another, and Cube moves first."""

    value: str
    by_pick: dict[str, str]
    replies: dict[str, str]

    @classmethod
    def solve(cls, values: Mapping[str, str]) -> "Placement":
        """From Cube's value of all 90 starts. `replies` holds Cylinder's best islands."""
        by_pick, replies = {}, {}
        for pick in ISLANDS:
            answers = {reply: values[pick + reply] for reply in ISLANDS if reply != pick}
            by_pick[pick] = min(answers.values(), key=_WORST_FIRST.index)
            replies[pick] = "".join(reply for reply in answers if answers[reply] == by_pick[pick])
        return cls(max(by_pick.values(), key=_WORST_FIRST.index), by_pick, replies)

    @property
    def best_picks(self) -> list[str]:
        return [pick for pick, value in self.by_pick.items() if value == self.value]
