"""What a line says, before it is known which game that belongs to."""

from dataclasses import dataclass, field
from enum import IntEnum

from konigsberg.records.problems import RecordError

KEPT = "\ue000"


class Odds(IntEnum):
    """How the words round something rate it as meant. Of walks, the board settles the unsure."""

    UNLIKELY = 0
    DOUBTFUL = 1
    LIKELY = 2
    SURE = 3


@dataclass(slots=True, eq=False)
class Row:
    """A line in plain signs, or two where a walk is broken between them."""

    line: int = 0
    text: str = ""  # With KEPT in the place of each of `kept`.
    kept: list["Item"] = field(default_factory=list)  # Tags, comments and faults.
    quote: int = 0  # Which run of quoted lines it is in, if any.
    gap: bool = False  # Whether an empty line stands before it.


_NOWHERE = Row()


@dataclass(slots=True, eq=False)
class Item:
    """`kind` is one of: walk, number, mark, open, close, correction; tag, field, player, heading;
    result, remark, hint, comment, fault; or name, once it proves to be part of one.
    """

    kind: str
    text: str
    line: int
    name: str = ""  # Of a tag, field, player or hint; a walk's form; or the cause of a warning.
    odds: Odds = Odds.SURE
    fault: RecordError | None = None
    row: Row = _NOWHERE
    start: int = 0
    end: int = 0
    gap: bool = False  # Whether it is the first after an empty line.
    speaker: str = ""

    # Of a walk.
    letters: str = ""
    breaks: tuple[int, ...] = ()  # Where in its letters another move may begin.
    number: int | None = None
    opens: bool = False  # Whether that is a `1.`, and not a `1...`.
    leads: bool = False  # Whether it is its row's first.
    follows: bool = False  # Whether it comes straight after another.
    joined: bool = False  # Whether it does so after a +, as the second half of a round.
    supposed: bool = False  # Whether it stands after an "if", in brackets or in a regret.
    cited: bool = False  # Whether its row may cite an earlier message.
    repeats: bool = False  # Whether it only says again what has been played.

    @property
    def is_sure(self) -> bool:
        return self.odds is Odds.SURE

    @property
    def is_move(self) -> bool:
        """Whether it is a walk that both its spelling and the words round it make a move."""
        return self.kind == "walk" and self.name == "walk" and self.odds >= Odds.LIKELY

    @property
    def tells_result(self) -> bool:
        return self.kind == "result" or (self.kind == "hint" and self.name == "Result")

    @property
    def has_value(self) -> bool:
        return self.kind in ("tag", "field")

    @property
    def is_header(self) -> bool:
        return self.has_value or self.kind in ("heading", "player")
