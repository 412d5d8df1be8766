"""What good play consists of. Each principle is something that a person can see on the board.

All of it is computed from the plain rules. `measuring` tells how often each one holds.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from konigsberg.game.apart import region
from konigsberg.game.board import Player
from konigsberg.game.move import Move
from konigsberg.game.position import Position

SafeMoves = Callable[[Position], list[Move]]

_FAR_CORNERS = "CJ"
_FEW_SHELTERS = 2
_LITTLE_WOOD = 4


class Idea(StrEnum):
    """The lessons, in order."""

    REACH = "reach"
    DOOR = "door"
    EXITS = "exits"
    THROUGH = "through"
    OPENING = "opening"
    LAST_WOOD = "last-wood"
    IRON = "iron"
    PEN = "pen"
    FORTRESS = "fortress"
    ROOM = "room"
    SHELTERS = "shelters"
    HOLD = "hold"


def room(position: Position, player: Player) -> set[str]:
    """The islands to which the player's pawn can walk, building as it goes, its own included."""
    return region(position, position.pawn(player))


def safe_moves(position: Position) -> list[Move]:
    return [move for move, after in position.successors() if not after.can_capture()]


class Prospect:
    """A move that its player is thinking of, and the board as it would then stand.

    `Engine.safe_moves` may stand in for the plain rules where there are many to look at.
    """

    def __init__(self, before: Position, move: Move, list_safe: SafeMoves = safe_moves) -> None:
        self._list_safe = list_safe
        self.before, self.move, self.after = before, move, before.after(move)
        self.opponent = before.pawn(before.turn.opponent)

    @cached_property
    def is_safe(self) -> bool:
        return not self.after.can_capture()

    @cached_property
    def own_room(self) -> set[str]:
        return room(self.after, self.before.turn)

    @cached_property
    def their_room(self) -> set[str]:
        return room(self.after, self.after.turn)

    @cached_property
    def safe_replies(self) -> list[Move]:
        return self._list_safe(self.after)

    @property
    def shelters(self) -> set[str]:
        """The islands on which the opponent can stop without being captured."""
        return {reply.end for reply in self.safe_replies}

    def shuts_the_door(self) -> bool:
        return self.move.steps[-1] not in self.after.iron

    def keeps_an_exit(self) -> bool:
        return len(self.own_room) > 1

    def threatens_through(self) -> bool:
        return self.opponent in self.move and self.opponent in self.after.reach(self.before.turn)

    def opens_well(self) -> bool:
        return len(self.move.steps) == 1 or self.move.end in _FAR_CORNERS

    def is_near_the_last_wood(self) -> bool:
        return self.before.wood_left > 0 and self.after.wood_left <= _LITTLE_WOOD

    def takes_the_last_wood(self) -> bool:
        return self.before.wood_left > 0 == self.after.wood_left

    def bars_with_iron(self) -> bool:
        return any(arrow[1] == self.opponent for arrow in self.after.iron - self.before.iron)

    def pens_in(self) -> bool:
        return 2 * len(self.their_room) <= len(self.before.rules.board.islands)

    def is_a_fortress(self) -> bool:
        return self.move.end not in self.their_room

    def has_as_much_room(self) -> bool:
        return len(self.own_room) >= len(self.their_room)

    def leaves_few_shelters(self) -> bool:
        return len(self.shelters) <= _FEW_SHELTERS

    def stands_firm(self) -> bool:
        """It keeps an exit, and a walk through it could only end in the opponent's capture."""
        return self.keeps_an_exit() and all(self.move.end not in each for each in self.safe_replies)


@dataclass(frozen=True)
class Principle:
    """`is_followed` by some of the moves that it `concerns`, and not by the others."""

    is_followed: Callable[[Prospect], bool]
    concerns: Callable[[Prospect], bool] = lambda prospect: prospect.is_safe


PRINCIPLES = {
    Idea.REACH: Principle(lambda each: each.is_safe, lambda _: True),
    Idea.DOOR: Principle(Prospect.shuts_the_door),
    Idea.EXITS: Principle(Prospect.keeps_an_exit),
    Idea.THROUGH: Principle(Prospect.threatens_through),
    Idea.OPENING: Principle(Prospect.opens_well, lambda each: not each.before.bridges),
    Idea.LAST_WOOD: Principle(
        Prospect.takes_the_last_wood, lambda each: each.is_safe and each.is_near_the_last_wood()
    ),
    Idea.IRON: Principle(Prospect.bars_with_iron),
    Idea.PEN: Principle(Prospect.pens_in),
    Idea.FORTRESS: Principle(Prospect.is_a_fortress),
    Idea.ROOM: Principle(Prospect.has_as_much_room, Prospect.is_a_fortress),
    Idea.SHELTERS: Principle(Prospect.leaves_few_shelters),
    Idea.HOLD: Principle(Prospect.stands_firm),
}


def divide(idea: Idea, prospects: list[Prospect]) -> tuple[list[Move], list[Move]]:
    """Of the moves that the principle concerns: those that follow it, and those that do not."""
    principle = PRINCIPLES[idea]
    sorts: dict[bool, list[Move]] = {True: [], False: []}
    for prospect in filter(principle.concerns, prospects):
        sorts[principle.is_followed(prospect)].append(prospect.move)
    return sorts[True], sorts[False]


def prospects_in(position: Position, list_safe: SafeMoves = safe_moves) -> list[Prospect]:
    return [Prospect(position, move, list_safe) for move in position.legal_moves()]
