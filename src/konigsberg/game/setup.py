"""An unchecked set-up: reading one from text, and the faults that keep it from being a position."""

from collections.abc import Collection
from typing import NamedTuple

from konigsberg.game.board import Board, Player
from konigsberg.game.errors import InvalidPositionError
from konigsberg.game.rules import Rules
from konigsberg.game.signs import clipped, plain_signs
from konigsberg.game.text import MAX_LENGTH, quoted


class Setup(NamedTuple):
    cube: str
    cylinder: str
    turn: int
    wood: Collection[str]
    iron: Collection[str]

    @classmethod
    def parse(cls, text: str, board: Board) -> "Setup":
        if len(text) > MAX_LENGTH:
            raise _invalid("format", f"it has more than {MAX_LENGTH} characters")
        fields = [field.strip() for field in plain_signs(text).upper().split("/")]
        if len(fields) != 4:
            sentence = f"{quoted(text)} is not PAWNS/SIDE/WOOD/IRON, as in {board.start}/1/-/-"
            raise _invalid("format", sentence)
        pawns, side, wood, iron = fields
        if len(pawns) != 2:
            sentence = f"the pawns are two islands, as in {board.start}, not {quoted(pawns)}"
            raise _invalid("pawns", sentence, last=board.last)
        if side not in ("1", "2"):
            raise _bad_side(side)
        return cls(pawns[0], pawns[1], int(side), _arrows_in(wood), _arrows_in(iron))

    def check(self, rules: Rules) -> None:
        board = rules.board
        for island in (self.cube, self.cylinder):
            if island not in board.neighbours:
                sentence = f"{quoted(island)} is not one of the islands A to {board.last}"
                raise _invalid("pawns", sentence, last=board.last)
        if self.turn not in tuple(Player):
            raise _bad_side(str(self.turn))
        slots = set()
        for arrow in (*self.wood, *self.iron):
            if arrow not in board.arrows:
                sentence = f"there is no slot {quoted(arrow)}"
                raise _invalid("no-such-slot", sentence, slot=clipped(arrow))
            slot = min(arrow, arrow[::-1])
            if slot in slots:
                raise _invalid("slot-twice", f"the slot {slot} is named twice", slot=slot)
            slots.add(slot)
        counts = {"wood": len(self.wood), "supply": rules.wood}
        laid = f"{len(self.wood)} wooden bridges stand and the supply is {rules.wood}"
        if len(self.wood) > rules.wood:
            raise _invalid("too-much-wood", laid, **counts)
        if self.iron and len(self.wood) < rules.wood:
            raise _invalid("early-iron", f"it has iron while wood is left: {laid}", **counts)


def _arrows_in(field: str) -> list[str]:
    if not field:
        raise _invalid("format", "a list of bridges is empty; write - for none")
    return [] if field == "-" else [arrow.strip() for arrow in field.split(",")]


def _bad_side(side: str) -> InvalidPositionError:
    return _invalid("side", f"the side to move is 1 or 2, not {quoted(side)}")


def _invalid(cause: str, sentence: str, **details: object) -> InvalidPositionError:
    return InvalidPositionError(f"invalid position: {sentence}", cause=cause, **details)
