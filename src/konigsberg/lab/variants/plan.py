"""What the experiments ask."""

from collections.abc import Iterator
from dataclasses import replace

from konigsberg import Board, Position, Rules
from konigsberg.lab.cases import all_starts, all_supplies, cases

BY_TURNS, TOGETHER, THREE = "2025-01", "2025-01,turns=together", "2025-01,players=3"
ALLIES = ("2025-01,players=2v1", "2025-01,players=2v1,sudden-death=yes")
PAIRS = ("2025-01,players=2v2", "2025-01,players=2v2,sudden-death=yes")
SMALL_BOARDS = ("2-3-2", "3-2-3")
OUSTING_RULES = (THREE, *(f"2025-01,board={board},players=3" for board in SMALL_BOARDS))
OUSTING_PLIES = 7

NODES = 3_000_000  # For one start.
SEED, GAME_PLIES = 1, 200
LEVELS, GAMES = ("easy", "medium", "hard"), 200
TOP, TOP_GAMES = "perfect", 80
CHALLENGERS = ("1", *LEVELS)

OTHER_RULES = (
    *("2025-06", "2023", "2025-01,through=no", "2025-01,steps=2", "2025-01,steps=3"),
    *("2025-01,steps=4", "2025-01,board=2-3-4", "2025-01,board=4-3-4"),
    *("2025-01,board=2-3-2,steps=2", "2025-01,board=3-2-3,steps=2"),
)
# Beside the usual games: a start of each kind that was found drawn, and one that is not solved.
FAIR_CANDIDATES = {
    "2025-01,steps=2,players=2v1": "AGH",
    "2025-01,board=2-3-2,steps=2,players=2v1": "AEF",
    "2025-01,board=3-2-3,steps=2,players=2v1": "AEF",
    "2025-01,board=3-2-3,wood=13,players=2v1": "AEF",
    "2025-01,wood=4,players=2v1,sudden-death=yes": "ECF",
}


def allies_starts() -> Iterator[Position]:
    """Every start and every supply in turn, then both at once, and other rule sets."""
    for rules in map(Rules.parse, ALLIES):
        yield from cases(rules, starts=all_starts(rules.board, 3))
        yield from cases(rules, all_supplies(rules.board))
        for each, supplies in surveys(rules):
            yield from cases(each, supplies, all_starts(each.board, 3))
        yield from (Position(rules=other) for other in with_other_rules(rules))


def surveys(rules: Rules) -> list[tuple[Rules, tuple[int, ...]]]:
    """Where every start is solved with each of some supplies. More wood takes much longer."""
    little = tuple(range(5 if rules.sudden_death else 9))
    return [(rules, little), *((each, all_supplies(each.board)) for each in on_small_boards(rules))]


def pairs_starts() -> Iterator[Position]:
    """Every supply, but on the standard board only under sudden death, which is quick."""
    for rules in map(Rules.parse, PAIRS):
        for each in [*on_small_boards(rules), *[rules] * rules.sudden_death]:
            yield from cases(each, all_supplies(each.board))


def on_small_boards(rules: Rules) -> list[Rules]:
    return [
        replace(rules, board=board, wood=board.wood) for board in map(Board.parse, SMALL_BOARDS)
    ]


def with_other_rules(rules: Rules) -> list[Rules]:
    others = map(Rules.parse, OTHER_RULES)
    return [
        replace(each, players=rules.players, sudden_death=rules.sudden_death) for each in others
    ]
