"""What a study asks and what it found, as tables of plain rows."""

from collections import defaultdict
from dataclasses import asdict, dataclass, field, fields
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, get_args, get_type_hints

from konigsberg import Board, Game, KonigsbergError, Position, Rules
from konigsberg.engine import Level
from konigsberg.lab.cases import Placement, all_supplies, largest_board, require_comparable

FORMAT = "konigsberg-lab 1"
MOST_RULE_SETS = 8
PEOPLE = "people"

# The designer's three rule sets. Capture has two readings only where building is compulsory.
DESIGNERS_RULES = (
    "2025-01",
    "2025-06",
    "2025-06,early-capture=yes",
    "2023",
    "2023,early-capture=yes",
)


@dataclass(frozen=True)
class Plan:
    """The first rule set is the one under study, and the others are compared with it."""

    rules: tuple[str, ...] = DESIGNERS_RULES
    survey_all: bool = False  # Solve supplies and starts under every rule set, not only the first.
    supplies: tuple[int, ...] = ()  # By default, every one that the board can hold.
    games: int = 100  # For each pairing of levels.
    lines: int = 20  # Of faultless play, for each rule set.
    seed: int = 1
    game_plies: int = 200
    line_plies: int = 16
    levels: tuple[str, ...] = ("easy", "medium", "hard", "perfect")

    def __post_init__(self) -> None:
        rules = tuple(dict.fromkeys(str(Rules.parse(text)) for text in self.rules))
        if not 1 <= len(rules) <= MOST_RULE_SETS:
            raise KonigsbergError(
                f"a report compares from 1 to {MOST_RULE_SETS} rule sets, not {len(rules)}"
            )
        require_comparable(map(Rules.parse, rules))
        by_rung = {level.rung: str(level) for level in map(Level.parse, self.levels)}
        if len(by_rung) < 2:
            raise KonigsbergError("the lab needs at least two different levels")
        object.__setattr__(self, "rules", rules)
        supplies = sorted(self.supplies or all_supplies(self.board))
        object.__setattr__(self, "supplies", tuple(supplies))
        object.__setattr__(self, "levels", tuple(by_rung[rung] for rung in sorted(by_rung)))

    @property
    def board(self) -> Board:
        """The largest."""
        return largest_board(map(Rules.parse, self.rules))

    def supplies_of(self, rules: str) -> list[int]:
        """Those that its board can hold, or failing any, its own."""
        parsed = Rules.parse(rules)
        return [wood for wood in self.supplies if wood <= len(parsed.board.slots)] or [parsed.wood]

    @property
    def fallible(self) -> list[str]:
        return [level for level in self.levels if Level(level).rung < Level.PERFECT.rung]

    @property
    def rungs(self) -> list[tuple[str, str]]:
        """Each level with the next stronger one."""
        return list(pairwise(self.levels))

    @property
    def subject(self) -> str:
        return self.rules[0]

    @property
    def games_a_side(self) -> int:
        """On a rung of the ladder."""
        return (self.games + 1) // 2

    @property
    def surveyed(self) -> tuple[str, ...]:
        return self.rules if self.survey_all else self.rules[:1]


QUICK = Plan()
FULL = Plan(survey_all=True, games=300, lines=50)
SEARCH = Plan(games=60, levels=("1", "3", "5", "7", "9"))
SEARCH_NODES = 5_000_000


class FirstMove(NamedTuple):
    rules: str
    move: str
    value: str


class Supply(NamedTuple):
    rules: str
    wood: int
    value: str


class Start(NamedTuple):
    rules: str
    pawns: str
    value: str


class Played(NamedTuple):
    rules: str
    first: str
    second: str
    avoid_repetition: bool
    seed: int
    result: str
    reason: str
    plies: int
    first_iron: int | None
    moves: str

    def game(self) -> Game:
        return Game(Position(rules=self.rules), self.moves)


class Step(NamedTuple):
    """A position on a line of faultless play. `good` is 0 where the mover is lost."""

    rules: str
    seed: int
    ply: int
    position: str
    value: str
    legal: int
    safe: int
    good: int


class Reviewed(NamedTuple):
    """A game of PEOPLE with its number in their file, or of a level with its seed.

    `signs` has one for each move, as `tasks.mistakes` gives them.
    """

    rules: str
    players: str
    number: int
    result: str
    moves: str
    signs: str


@dataclass(frozen=True)
class Study:
    """Every value in `first_moves`, `supplies` and `starts` is exact, and is Cube's."""

    plan: Plan
    version: str
    first_moves: list[FirstMove]
    supplies: list[Supply]
    starts: list[Start]
    games: list[Played]
    steps: list[Step]
    reviews: list[Reviewed] = field(default_factory=list)

    def first_move_values(self, rules: str) -> list[str]:
        return [row.value for row in self.first_moves if row.rules == rules]

    def value(self, rules: str) -> str:
        values = self.first_move_values(rules)
        return next((best for best in ("win", "draw") if best in values), "loss")

    def supply_values(self, rules: str) -> dict[int, str]:
        return {row.wood: row.value for row in self.supplies if row.rules == rules}

    def start_values(self, rules: str) -> dict[str, str]:
        return {row.pawns: row.value for row in self.starts if row.rules == rules}

    def placement(self, rules: str) -> Placement:
        return Placement.solve(self.start_values(rules))

    def between(self, rules: str, first: str, second: str, avoid: bool = True) -> list[Played]:
        return self._pairings[rules, first, second, avoid]

    @cached_property
    def _pairings(self) -> dict[tuple[str, str, str, bool], list[Played]]:
        pairings = defaultdict(list)
        for game in self.games:
            pairings[game[:4]].append(game)
        return pairings

    def tables(self) -> dict[str, list[dict[str, Any]]]:
        names = (table.name for table in fields(self)[2:] if getattr(self, table.name))
        return {name: [row._asdict() for row in getattr(self, name)] for name in names}

    def to_json(self) -> dict[str, Any]:
        head = {"format": FORMAT, "version": self.version, "plan": asdict(self.plan)}
        return head | self.tables()

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Study":
        if data.get("format") != FORMAT:
            raise KonigsbergError(f"the data is not in the format {FORMAT}")
        hints = get_type_hints(cls)
        tables = (
            [get_args(hints[table.name])[0](**row) for row in data.get(table.name, ())]
            for table in fields(cls)[2:]
        )
        return cls(Plan(**data["plan"]), data["version"], *tables)
