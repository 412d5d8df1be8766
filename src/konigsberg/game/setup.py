"""An unchecked set-up: reading one from text, and the faults that keep it from being a position."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from konigsberg.game.errors import InvalidPositionError
from konigsberg.game.lineup import GONE
from konigsberg.game.move import slot_of
from konigsberg.game.rules import Rules
from konigsberg.game.text import MAX_LENGTH, clipped, plain_signs, quoted


class Setup(NamedTuple):
    pawns: Sequence[str]
    turn: int
    wood: Collection[str]
    iron: Collection[str]

    @classmethod
    def parse(cls, text: str, rules: Rules) -> "Setup":
        if len(text) > MAX_LENGTH:
            raise invalid_position("format", f"it has more than {MAX_LENGTH} characters")
        fields = [field.strip() for field in plain_signs(text).upper().split("/")]
        if len(fields) != 4:
            sentence = f"{quoted(text)} is not PAWNS/SIDE/WOOD/IRON, as in {rules.start}/1/-/-"
            raise invalid_position("format", sentence)
        pawns, side, wood, iron = fields
        _check_count(pawns, rules)
        if side not in map(str, _places(rules)):
            raise _bad_side(side, rules)
        return cls(pawns, int(side), _arrows_in(wood), _arrows_in(iron))

    @property
    def bridges(self) -> tuple[frozenset[str], frozenset[str]]:
        return frozenset(self.wood), frozenset(self.iron)

    def check(self, rules: Rules) -> None:
        self._check_pawns(rules)
        if self.turn not in _places(rules):
            raise _bad_side(str(self.turn), rules)
        self._check_bridges(rules)

    def _check_pawns(self, rules: Rules) -> None:
        _check_count(self.pawns, rules)
        board, crowd = rules.board, len(self.pawns) > 2
        for island in self.pawns:
            if crowd and island == GONE:
                continue
            if island not in board.neighbours:
                sentence = f"{quoted(island)} is not one of the islands A to {board.last}"
                raise invalid_position("pawns", sentence, last=board.last)
            if (crowd or rules.together) and self.pawns.count(island) > 1:
                raise invalid_position("shared", f"two pawns stand on {island}", island=island)

    def _check_bridges(self, rules: Rules) -> None:
        board = rules.board
        laid_so_far = set()
        for arrow in (*self.wood, *self.iron):
            if arrow not in board.arrows:
                sentence = f"there is no slot {quoted(arrow)}"
                raise invalid_position("no-such-slot", sentence, slot=clipped(arrow))
            if arrow in laid_so_far or arrow[::-1] in laid_so_far:
                slot = slot_of(arrow)
                raise invalid_position("slot-twice", f"the slot {slot} is named twice", slot=slot)
            laid_so_far.add(arrow)
        counts = {"wood": len(self.wood), "supply": rules.wood}
        laid = f"{len(self.wood)} wooden bridges stand and the supply is {rules.wood}"
        shared_last_piece = rules.together and rules.wood > 0
        if len(self.wood) > rules.wood + shared_last_piece:
            raise invalid_position("too-much-wood", laid, **counts)
        if self.iron and len(self.wood) < rules.wood:
            raise invalid_position(
                "early-iron", f"it has iron while wood is left: {laid}", **counts
            )


def _arrows_in(field: str) -> list[str]:
    if not field:
        raise invalid_position("format", "a list of bridges is empty; write - for none")
    return [] if field == "-" else list(map(str.strip, field.split(",")))


def _check_count(pawns: Sequence[str], rules: Rules) -> None:
    count, typed = len(rules.lineup.pawns), quoted("".join(pawns))
    if len(pawns) != count == 2:
        sentence = f"the pawns are two islands, as in {rules.start}, not {typed}"
        raise invalid_position("pawns", sentence, last=rules.board.last)
    if len(pawns) != count:
        sentence = f"the {count} pawns are each an island or -, as in {rules.start}, not {typed}"
        raise invalid_position("pawn-count", sentence, count=count, start=rules.start)


def _places(rules: Rules) -> range:
    return range(1, 2 if rules.together else len(rules.lineup.order) + 1)


def _bad_side(side: str, rules: Rules) -> InvalidPositionError:
    last = _places(rules)[-1]
    allowed = {1: "always 1 in simultaneous play", 2: "1 or 2"}.get(last, f"from 1 to {last}")
    sentence = f"the side to move is {allowed}, not {quoted(side)}"
    return (
        invalid_position("side", sentence)
        if last == 2
        else invalid_position("place", sentence, last=last)
    )


def invalid_position(cause: str, sentence: str, **details: object) -> InvalidPositionError:
    return InvalidPositionError(f"invalid position: {sentence}", cause=cause, **details)
