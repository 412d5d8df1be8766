"""What the experiments found, as tables of plain rows. They take too long to redo for a report."""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_type_hints

from konigsberg import Position, Rules
from konigsberg.game.symmetry import canonical

KEPT = Path(__file__).with_name("answers.json.gz")
PRESET = Path(__file__).with_name("fairest.json")
"""The fairest `2v1` that was found, for the page."""


class Solved(NamedTuple):
    """The value is that of pawn 1's side, or None where the search ran out of nodes."""

    rules: str
    pawns: str
    value: str | None


class Ousted(NamedTuple):
    """Under `3`, the moves within which the other two force the victim out first."""

    rules: str
    victim: int
    plies: int | None


class Clashing(NamedTuple):
    """The pairs of first picks in simultaneous play, and those that clash."""

    rules: str
    pairs: int
    clashes: int


class Sample(NamedTuple):
    """A game between levels, which are listed by side."""

    rules: str
    pawns: str
    levels: str
    seed: int
    result: str
    reason: str
    moves: str
    clashes: int
    first_out: int | None  # The pawn, with three or four.
    out_at: int | None  # The number of moves until then.
    bridges: int | None  # That stood then.
    duel: str | None  # Under `3`, the exact value then for the one to move.

    @property
    def plies(self) -> int:
        return len(self.moves.split())

    @property
    def drawn(self) -> bool:
        return "1" not in self.result.split("-")

    def score(self, side: int) -> float:
        above, _, below = self.result.split("-")[side - 1].partition("/")
        return int(above) / int(below or 1)


@dataclass(frozen=True)
class Answers:
    solved: list[Solved]
    ousted: list[Ousted]
    clashing: list[Clashing]
    games: list[Sample]

    def value(self, start: Position) -> str | None:
        return self._values.get((str(start.rules), canonical(start).pawns))

    def tally(self, rule_sets: Iterable[str]) -> Counter[str | None]:
        """The values of the starts under these rule sets, counting mirror images too."""
        symmetries = {rules: Rules.parse(rules).board.symmetries for rules in rule_sets}
        rows = (row for row in self.solved if row.rules in symmetries)
        return Counter(
            row.value for row in rows for _ in set(map(row.pawns.translate, symmetries[row.rules]))
        )

    def between(self, rules: str, *levels: str) -> list[Sample]:
        return [
            game for game in self.games if (game.rules, game.levels) == (rules, " ".join(levels))
        ]

    def games_by_start(self, players: str) -> dict[Position, list[Sample]]:
        by_name = defaultdict(list)
        for game in self.games:
            by_name[game.rules, game.pawns].append(game)
        starts = {Position(pawns=name[1], rules=name[0]): games for name, games in by_name.items()}
        return {start: games for start, games in starts.items() if start.rules.players == players}

    @cached_property
    def _values(self) -> dict[tuple[str, str], str | None]:
        return {(row.rules, row.pawns): row.value for row in self.solved}

    def to_json(self) -> dict[str, Any]:
        return {t.name: [row._asdict() for row in getattr(self, t.name)] for t in fields(self)}

    def keep(self) -> None:
        KEPT.write_bytes(gzip.compress(json.dumps(self.to_json()).encode(), mtime=0))
        kept.cache_clear()


@cache
def kept() -> Answers:
    data, hints = json.loads(gzip.decompress(KEPT.read_bytes())), get_type_hints(Answers)
    return Answers(*([get_args(hints[name])[0](**row) for row in data[name]] for name in hints))
