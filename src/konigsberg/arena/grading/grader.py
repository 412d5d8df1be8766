"""The sets carry their own answers, so grading runs no search."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, NamedTuple

from konigsberg.adapters.steps import move_by_steps
from konigsberg.arena.stages import BRIDGES
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.game.text import quoted

SETS = tuple(BRIDGES)
EASY_SETS = ("capture", "forgiving")


class Question(NamedTuple):
    position: Position
    value: str
    keeping: list[str]  # Every move that keeps the value.


@dataclass(frozen=True)
class Grade:
    """`mistakes` holds each position where the agent gave value away, with its move."""

    total: int
    mistakes: dict[Position, Move]

    @property
    def kept(self) -> int:
        return self.total - len(self.mistakes)

    @property
    def share(self) -> float:
        return self.kept / self.total

    def __str__(self) -> str:
        return f"{self.kept} of {self.total} moves keep the value ({self.share:.1%})"

    def __repr__(self) -> str:
        return f"<Grade: {self}>"


def grade(agent: Callable[..., Any], *sets: str, steps: bool = False) -> Grade:
    """Ask the agent for a move in each position of the named sets, or of all in `SETS`.

    An agent is a function from a position to a move. With `steps` it is a policy instead: a
    function from an observation and its mask of legal actions to an action.
    An illegal move is a fault in the agent and not a weak move, so it raises the usual refusal.
    """
    asked = [question for name in dict.fromkeys(sets or SETS) for question in questions(name)]
    mistakes = {}
    for position, _, keeping in asked:
        try:
            answer = move_by_steps(agent, Game(position)) if steps else agent(position)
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
    if name not in (known := (*SETS, *EASY_SETS)):
        raise KonigsbergError(f"unknown set {quoted(str(name))}: choose from {', '.join(known)}")
    table = files(__package__) / "sets" / f"{name}.tsv"
    for row in table.read_text(encoding="utf-8").splitlines()[1:]:
        rules, position, value, keeping = row.split("\t")
        yield Question(Position.parse(position, rules), value, keeping.split())
