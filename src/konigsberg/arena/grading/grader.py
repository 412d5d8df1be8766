"""The sets carry their own answers, so grading runs no search."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib.resources import files
from typing import NamedTuple

from konigsberg.game.errors import KonigsbergError
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.game.text import quoted

# Each set's name, and how many bridges stand in its positions.
BRIDGES = {"early": range(3, 6), "middle": range(6, 10), "late": range(10, 16)}
SETS = tuple(BRIDGES)


class Question(NamedTuple):
    position: Position
    value: str
    keeping: list[str]  # Every move that keeps the value.


@dataclass(frozen=True)
class Grade:
    """`mistakes` holds each position where the agent gave value away, with its move."""

    total: int
    mistakes: dict[Position, Move] = field(repr=False)

    @property
    def kept(self) -> int:
        return self.total - len(self.mistakes)

    @property
    def share(self) -> float:
        return self.kept / self.total

    def __str__(self) -> str:
        return f"{self.kept} of {self.total} moves keep the value ({self.share:.1%})"


def grade(agent: Callable[[Position], Move | str], *sets: str) -> Grade:
    """Ask the agent for a move in each position of the named sets, or of all three.

    An illegal move is a fault in the agent and not a weak move, so it raises the usual refusal.
    """
    asked = [question for name in dict.fromkeys(sets or SETS) for question in questions(name)]
    mistakes = {}
    for position, _, keeping in asked:
        answer = agent(position)
        try:
            if not isinstance(answer, str):
                raise TypeError(f"an agent returns a move such as 'DEF', not {answer!r}")
            position.play(answer)
        except (KonigsbergError, TypeError) as error:
            error.add_note(f"The agent was asked about {position}")
            raise
        if Move(answer) not in keeping:
            mistakes[position] = Move(answer)
    return Grade(len(asked), mistakes)


def questions(name: str) -> Iterator[Question]:
    if name not in SETS:
        raise KonigsbergError(f"unknown set {quoted(str(name))}: choose from {', '.join(SETS)}")
    table = files(__package__) / "sets" / f"{name}.tsv"
    for row in table.read_text(encoding="utf-8").splitlines()[1:]:
        rules, position, value, keeping = row.split("\t")
        yield Question(Position.parse(position, rules), value, keeping.split())
