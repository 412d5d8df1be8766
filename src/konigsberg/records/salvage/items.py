"""What a line says, before it is known which game that belongs to."""

from dataclasses import dataclass
from enum import IntEnum

from konigsberg.records.problems import RecordError


class Odds(IntEnum):
    """How the words round a walk rate it as a move. The board settles all but the sure ones."""

    UNLIKELY = 0
    DOUBTFUL = 1
    LIKELY = 2
    SURE = 3


@dataclass(slots=True)
class Item:
    # walk, number, mark, open, close; tag, field, player, heading; result, remark, comment, fault
    kind: str
    text: str
    line: int
    # A tag's, field's or player's name; a walk's form; or for a remark, the cause of its warning.
    name: str = ""
    odds: Odds = Odds.SURE
    fault: RecordError | None = None

    # Where it stands: the line's text, its span there, and the run of quoted lines, if any.
    source: str = ""
    start: int = 0
    end: int = 0
    quote: int = 0
    gap: bool = False  # Whether it is the first after an empty line.
    speaker: str = ""

    # Of a walk.
    letters: str = ""
    breaks: tuple[int, ...] = ()  # Where in its letters another move may begin.
    number: int | None = None
    opens: bool = False  # Whether that is a `1.`, and not a `1...`.
    leads: bool = False  # Whether it is its line's first.
    follows: bool = False  # Whether it comes straight after another.
    supposed: bool = False  # Whether it stands after an "if", in brackets or in a regret.
    cited: bool = False  # Whether its line may cite an earlier message.
    spent: bool = False  # Whether it has been accounted for, as a repeat or as part of a name.
