"""The levels: twelve rungs, four of which also have names. `ladder.json` gives their styles.

| Column | Meaning |
| --- | --- |
| `rating` | Among these programs, as `benchmarks.levels` measures it |
| `tries` | How many walks the level looks at, or 0 for all |
| `step_cost` | Each step makes a walk less likely to be looked at, by e ** (-step_cost / 1000) |
| `greed` | A walk is liked in proportion to (its safe replies + 1) ** (-greed / 100) |
| `oversight` | How often it misses a capture, for either side, in hundredths of a beginner's rate |
| `attack`, `defence` | The plies within which it sees its own wins, and the opponent's |
| `care` | The thousandths of its moves on which it solves the position, and does not lose it |
| `mastery` | The thousandths of those on which it also keeps a win that lies out of sight |
| `rivals` | How many drawing moves it compares, to set the hardest problem |
"""

import json
from enum import StrEnum
from pathlib import Path

from konigsberg.game.errors import KonigsbergError
from konigsberg.game.text import quoted, tidy

_DATA = json.loads(Path(__file__).with_name("ladder.json").read_bytes())


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    PERFECT = "perfect"
    ONE, TWO, THREE, FOUR, FIVE, SIX = "1", "2", "3", "4", "5", "6"
    SEVEN, EIGHT, NINE, TEN, ELEVEN, TWELVE = "7", "8", "9", "10", "11", "12"

    @classmethod
    def parse(cls, text: str | int) -> "Level":
        try:
            return cls(tidy(str(text)).lower())
        except ValueError:
            known = f"{', '.join(_DATA['names'])}, or 1 to {len(LADDER)}"
            raise KonigsbergError(f"unknown level {quoted(str(text))}: choose {known}") from None

    @property
    def rung(self) -> int:
        """From 1 to 12. A named level plays exactly as its rung does."""
        return int(_DATA["names"].get(self, self))


LADDER = tuple(level for level in Level if level.isdecimal())
STYLES: dict[Level, dict[str, int]] = {
    level: dict(zip(_DATA["columns"], _DATA["rungs"][level.rung - 1], strict=True))
    for level in Level
}
RATINGS = {level: style.pop("rating") for level, style in STYLES.items()}
