"""The options that `setoption` changes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from konigsberg.engine import Level
from konigsberg.game.errors import KonigsbergError, UnsupportedRulesError
from konigsberg.game.rules import Rules
from konigsberg.game.text import quoted

# A whole-number option's name, then its field and its range.
_SPINS = {
    "Threads": ("threads", 1, 64),
    "Hash": ("memory_mb", 1, 65536),
    "Seed": ("seed", 0, 2**31 - 1),
    "MoveOverhead": ("overhead_ms", 0, 5000),
}
_SETTING = re.compile(r"name (.+?)(?: value(?: (.*))?)?", re.IGNORECASE)


def require_two_sides(rules: Rules) -> None:
    if not rules.solvable:
        sentence = f"UGI knows only two sides that take turns, so it cannot carry {rules}"
        raise UnsupportedRulesError(sentence, cause="ugi")


@dataclass(frozen=True)
class UgiOptions:
    level: Level
    rules: Rules
    threads: int
    memory_mb: int
    book: bool = True
    seed: int = 0
    overhead_ms: int = 30

    def __post_init__(self) -> None:
        require_two_sides(self.rules)

    def declarations(self) -> Iterator[str]:
        levels = " ".join(f"var {level}" for level in Level)
        yield f"option name Level type combo default {self.level} {levels}"
        yield f"option name Rules type string default {self.rules}"
        yield f"option name OwnBook type check default {str(self.book).lower()}"
        for name, (field, low, high) in _SPINS.items():
            default = getattr(self, field)
            yield f"option name {name} type spin default {default} min {low} max {high}"

    def changed_by(self, words: list[str]) -> "UgiOptions":
        if not (setting := _SETTING.fullmatch(" ".join(words))):
            raise KonigsbergError("the form is: setoption name NAME value VALUE")
        name, value = setting[1].lower().replace(" ", ""), (setting[2] or "").lower()
        if name == "level":
            return replace(self, level=Level.parse(value))
        if name == "rules":
            return replace(self, rules=Rules.parse(value))
        if name == "ownbook":
            if value not in ("true", "false"):
                raise KonigsbergError(f"OwnBook is true or false, not {quoted(value)}")
            return replace(self, book=value == "true")
        for spin, (field, low, high) in _SPINS.items():
            if spin.lower() == ("hash" if name == "memory" else name):
                if not re.fullmatch("[0-9]{1,10}", value) or not low <= int(value) <= high:
                    raise KonigsbergError(f"{spin} is from {low} to {high}, not {quoted(value)}")
                return replace(self, **{field: int(value)})  # type: ignore[arg-type]
        raise KonigsbergError(f"there is no option {quoted(setting[1])}")
