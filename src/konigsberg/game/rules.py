"""Rule sets: a name, then options, as in `2025-06,early-capture=yes`."""

from dataclasses import dataclass

from konigsberg.game.board import SLOTS
from konigsberg.game.errors import InvalidRulesError
from konigsberg.game.text import MAX_LENGTH, quoted, tidy

NAMES = ("2025-01", "2025-06", "2023")
DEFAULT_WOOD = 12


@dataclass(frozen=True, slots=True)
class Rules:
    name: str = NAMES[0]
    wood: int = DEFAULT_WOOD
    early_capture: bool = False

    def __post_init__(self) -> None:
        if self.name not in NAMES:
            raise InvalidRulesError(
                f"unknown rule set {quoted(str(self.name))}: choose from {', '.join(NAMES)}"
            )
        if type(self.wood) is not int or not 0 <= self.wood <= len(SLOTS):
            raise _bad_wood(str(self.wood))

    @classmethod
    def parse(cls, text: str) -> "Rules":
        if len(text) > MAX_LENGTH:
            raise InvalidRulesError(f"a rule set has at most {MAX_LENGTH} characters")
        name, *options = (part.strip() for part in tidy(text).lower().split(","))
        given: dict[str, str] = {}
        for option in options:
            key, _, value = (part.strip() for part in option.partition("="))
            if key not in ("wood", "early-capture"):
                raise InvalidRulesError(
                    f"unknown option {quoted(option)}: use wood=N or early-capture=yes"
                )
            if key in given:
                raise InvalidRulesError(f"the option {key} is given twice")
            given[key] = value
        wood = given.get("wood", str(DEFAULT_WOOD))
        if not wood.isdecimal():
            raise _bad_wood(wood)
        early_capture = given.get("early-capture", "no")
        if early_capture not in ("yes", "no"):
            raise InvalidRulesError(f"early-capture is yes or no, not {quoted(early_capture)}")
        return cls(name, int(wood), early_capture == "yes")

    @property
    def iron(self) -> int:
        return len(SLOTS) - self.wood

    @property
    def compulsory_bridges(self) -> int:
        """Every move must build while fewer bridges than this stand."""
        if self.name == "2023":
            return len(SLOTS)
        return self.wood if self.name == "2025-06" else 0

    def __str__(self) -> str:
        wood = f",wood={self.wood}" if self.wood != DEFAULT_WOOD else ""
        return self.name + wood + (",early-capture=yes" if self.early_capture else "")

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"


DEFAULT_RULES = Rules()


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.parse(rules)


def _bad_wood(text: str) -> InvalidRulesError:
    return InvalidRulesError(f"wood is a whole number from 0 to {len(SLOTS)}, not {quoted(text)}")
