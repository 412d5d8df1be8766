"""Sweeps rule sets, and ranks them beside the designer's game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from konigsberg import KonigsbergError, Rules
from konigsberg.jobs import Job, JobRunner
from konigsberg.lab import cases, experiments, tasks
from konigsberg.lab.scorecards import FirstMoves, Scorecard, Trade, beats
from konigsberg.lab.statistics import Estimate
from konigsberg.lab.study import Plan, Study

YARDSTICK = str(Rules())
MOST_RULE_SETS = 5000


class Sweep(NamedTuple):
    """The options of `lab search`. Lists are as typed, and None keeps each rule set's own."""

    rules: Sequence[str] = (YARDSTICK,)
    boards: str | None = None
    wood: str | None = None
    steps: str | None = None
    through: str | None = None

    def rule_sets(self) -> list[Rules]:
        """Every combination. A supply that a board cannot hold is left out on that board."""
        found = list(map(Rules.parse, self.rules))
        found = _varied(found, "board", self.boards, _on_board)
        cases.require_comparable(found)
        if self.wood is not None:
            supplies = product(found, cases.parse_supplies(self.wood, cases.largest_board(found)))
            found = [replace(r, wood=wood) for r, wood in supplies if wood <= len(r.board.slots)]
        found = _varied(found, "steps", self.steps, _with_option)
        found = _varied(found, "through", self.through, _with_option)
        if len(found) > MOST_RULE_SETS:
            raise KonigsbergError(
                f"a search takes up to {MOST_RULE_SETS:,} rule sets, not {len(found):,}"
            )
        return found


def _varied(
    found: list[Rules], option: str, text: str | None, change: Callable[[Rules, str], Rules]
) -> list[Rules]:
    if text is None:
        return found
    pairs = product(found, dict.fromkeys(cases.parse_list(text)))
    return list(dict.fromkeys(change(rules, f"{option}={value}") for rules, value in pairs))


def _with_option(rules: Rules, option: str) -> Rules:
    kept = (part for part in str(rules).split(",") if part.split("=")[0] != option.split("=")[0])
    return Rules.parse(",".join([*kept, option]))


def _on_board(rules: Rules, option: str) -> Rules:
    """Another board brings its own usual supply."""
    return _with_option(replace(rules, wood=rules.board.wood), option)


def search(
    runner: JobRunner, rule_sets: Iterable[Rules], plan: Plan, most_nodes: int
) -> list[Scorecard]:
    """Best first. Only balanced rule sets are measured further, by the plan's games."""
    names = list(dict.fromkeys([YARDSTICK, *(str(cases.plainest(each)) for each in rule_sets)]))
    jobs = (Job(tasks.value_within, rules, most_nodes) for rules in names)
    values = dict(zip(names, runner.stream(jobs, "starts (part 1 of 3)"), strict=True))
    balanced = [rules for rules in names if values[rules] == "draw"]
    counting = (Job(tasks.holding_moves, rules, most_nodes) for rules in balanced)
    counts = list(runner.stream(counting, "first moves (part 2 of 3)"))
    matches = [
        (rules, first, second, avoid, count)
        for rules in balanced
        for first, second, avoid, count in experiments.pairings(plan)
        if avoid and (first != second or first in plan.fallible)
    ]
    games = experiments.play(runner, plan, matches, "games (part 3 of 3)")
    study = Study(plan, tasks.version(), [], [], [], games, [])
    measured = [
        Scorecard(rules, "draw", FirstMoves(*count)).with_games_of(study)
        for rules, count in zip(balanced, counts, strict=True)
    ]
    return ranked(measured) + [Scorecard(r, values[r]) for r in names if r not in balanced]


def ranked(cards: list[Scorecard]) -> list[Scorecard]:
    """Sound ones first, then by the sum of their places for few draws and for a long ladder."""
    marks = {c.rules: (c.draws.value, -c.ladder.value) for c in cards if c.draws and c.ladder}

    def place(card: Scorecard) -> tuple[bool, int, tuple[float, float]]:
        mine = marks[card.rules]
        ahead = sum((each[0] < mine[0]) + (each[1] < mine[1]) for each in marks.values())
        return not card.sound, ahead, mine

    return sorted(cards, key=place)


def yardstick(cards: Iterable[Scorecard]) -> Scorecard:
    return next(card for card in cards if card.rules == YARDSTICK)


def to_json(cards: list[Scorecard]) -> list[dict[str, Any]]:
    def fields(**parts: FirstMoves | Estimate | None) -> dict[str, Any]:
        return {
            name: part and {key: round(number, 4) for key, number in part._asdict().items()}
            for name, part in parts.items()
        }

    designers = yardstick(cards)
    return [
        {
            "rules": card.rules,
            "rank": rank if card.balanced else None,
            "exact": {"value": card.value} | fields(first_moves=card.first_moves),
            "sampled": fields(draws=card.draws, ladder=card.ladder, length=card.length),
            "beats": beats(card, designers),
            **Trade.between(card, designers)._asdict(),
        }
        for rank, card in enumerate(cards, start=1)
    ]


def from_json(row: dict[str, Any]) -> Scorecard:
    moves = row["exact"]["first_moves"]
    sampled = {name: Estimate(**part) for name, part in row["sampled"].items() if part}
    return Scorecard(row["rules"], row["exact"]["value"], moves and FirstMoves(**moves), **sampled)
