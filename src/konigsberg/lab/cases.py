"""Which starting positions to solve, and which of them are the same game."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from konigsberg import Board, KonigsbergError, Position, Rules
from konigsberg.game.rules import NAMES
from konigsberg.game.symmetry import canonical
from konigsberg.game.text import MAX_LENGTH, quoted, tidy
from konigsberg.study.analysis import require_values

# Cube's value in one character: the number of the player who wins.
SIGNS = {"win": "1", "draw": "=", "loss": "2"}

_SPAN = re.compile(r"([0-9]+)(?:\s*[-–~]\s*([0-9]+))?")
_WORST_FIRST = ("loss", "draw", "win")


def is_comparable(rules: Rules) -> bool:
    return rules.solvable and not (rules.lineup.teams or rules.board.large)


def require_comparable(rule_sets: Iterable[Rules]) -> None:
    """Reports and searches set rule sets beside the designer's, by measures of a game for two."""
    for rules in rule_sets:
        rules.require_two_by_turns(
            "lab solve takes teams, but reports and searches compare games of"
        )
        require_values(rules)


def largest_board(rule_sets: Iterable[Rules]) -> Board:
    return max((rules.board for rules in rule_sets), key=lambda board: len(board.slots))


def all_starts(board: Board, pawns: int = 2) -> tuple[str, ...]:
    return tuple(map("".join, permutations(board.islands, pawns)))


def all_supplies(board: Board) -> tuple[int, ...]:
    return tuple(range(len(board.slots) + 1))


def parse_supplies(text: str, board: Board) -> tuple[int, ...]:
    """Numbers of wooden bridges, `all` or as in `12`, `0-19` or `8,10-12`."""
    if tidy(text).lower() == "all":
        return all_supplies(board)
    supplies: list[int] = []
    for part in parse_list(text):
        span = _SPAN.fullmatch(part)
        if not span or not int(span[1]) <= int(span[2] or span[1]) <= len(board.slots):
            raise KonigsbergError(
                f"a supply of wood is a number from 0 to {len(board.slots)}, "
                f"or a rising range such as 8-14, not {quoted(part)}"
            )
        supplies += range(int(span[1]), int(span[2] or span[1]) + 1)
    return tuple(dict.fromkeys(supplies))


def parse_starts(text: str, rules: Rules) -> tuple[str, ...]:
    """`all`, or lists of the pawns' islands with Cube's first, as in `DG,AJ`."""
    parts = [part.upper() for part in parse_list(text)]
    starts = all_starts(rules.board, len(rules.start))
    if parts == ["ALL"]:
        return starts
    for part in parts:
        if part not in starts:
            raise KonigsbergError(
                f"the starts are all, or different islands for the {len(rules.start)} pawns as in "
                f"{rules.start},{rules.start[::-1]}, not {quoted(part)}"
            )
    return tuple(dict.fromkeys(parts))


def parse_list(text: str) -> list[str]:
    if len(text) > MAX_LENGTH:
        raise KonigsbergError(f"a list has at most {MAX_LENGTH} characters")
    return [part.strip() for part in tidy(text).split(",")]


def cases(rules: Rules, supplies: Iterable[int] = (), starts: Iterable[str] = ()) -> list[Position]:
    """Each start with each supply of wood. Both default to the rule set's own."""
    starts = tuple(starts) or (rules.start,)
    return [
        Position(pawns=start, rules=replace(rules, wood=wood))
        for wood in tuple(supplies) or (rules.wood,)
        for start in starts
    ]


def to_json(position: Position, value: str) -> dict[str, object]:
    return {"rules": str(position.rules), "position": str(position), "value": value}


def plainest(rules: Rules) -> Rules:
    """One name for all the rule sets that allow the same moves."""
    named = (replace(rules, name=name) for name in NAMES)
    same = next(each for each in named if each.compulsory_bridges == rules.compulsory_bridges)
    return replace(same, early_capture=rules.early_capture and rules.compulsory_bridges > 0)


def representative(position: Position) -> Position:
    """One position for all that have the same value by symmetry or by equal rules."""
    return canonical(Position.parse(str(position), plainest(position.rules)))


class Placement(NamedTuple):
    """The game in which Cube picks an island, Cylinder picks another, and Cube moves first."""

    value: str
    by_pick: dict[str, str]
    replies: dict[str, str]

    @classmethod
    def solve(cls, values: Mapping[str, str]) -> "Placement":
        """From Cube's value of every start. `replies` holds Cylinder's best islands."""
        by_pick, replies = {}, {}
        islands = sorted({start[0] for start in values})
        for pick in islands:
            answers = {reply: values[pick + reply] for reply in islands if reply != pick}
            by_pick[pick] = min(answers.values(), key=_WORST_FIRST.index)
            replies[pick] = "".join(reply for reply in answers if answers[reply] == by_pick[pick])
        return cls(max(by_pick.values(), key=_WORST_FIRST.index), by_pick, replies)

    @property
    def best_picks(self) -> list[str]:
        return [pick for pick, value in self.by_pick.items() if value == self.value]
