"""Where the pawns stand as a text goes on. This is what tells a move from a mention of one."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import islice
from typing import NamedTuple

from konigsberg import Board, KonigsbergError, Position
from konigsberg.game.move import steps_of
from konigsberg.records.salvage.items import Item, Odds

_HORIZON = 60  # Items. Looking no further keeps reading linear.
_MOST_READINGS = 8


class Pawns(NamedTuple):
    """Two pawns that take turns are followed by their islands alone, whatever is legal.

    Where pawns can leave or clash, it takes the `position`, which an illegal move does not change.
    In simultaneous play each pick counts as a move, and `pick` is Cube's until Cylinder's is in.
    """

    mover: str
    waiting: str
    board: Board
    position: Position | None = None
    pick: str = ""

    @classmethod
    def of(cls, position: Position) -> "Pawns":
        rules, pawns, at = position.rules, position.pawns, position.mover - 1
        followed = position if len(pawns) > 2 or rules.together else None
        return cls(pawns[at], pawns[:at] + pawns[at + 1 :], rules.board, followed)

    @property
    def three_are_in(self) -> bool:
        return self.position is not None and len(self.position.sides_in) > 2

    def after(self, moves: tuple[str, ...]) -> "Pawns":
        return reduce(Pawns._after, moves, self)

    def _after(self, move: str) -> "Pawns":
        position = self.position
        if not position:
            return Pawns(self.waiting, move[-1], self.board)
        if position.rules.together and not self.pick:
            return Pawns(self.waiting, move[-1], self.board, position, move)
        with suppress(KonigsbergError):
            position = position.play(f"{self.pick}+{move}" if self.pick else move)
        return Pawns.of(position)

    def readings(self, item: Item) -> list[tuple[str, ...]]:
        """The ways to take the item as moves from here. There is none if it does not fit."""
        letters = item.letters
        fits = self.three_are_in if ":" in letters else letters[0] == self.mover
        if not fits or item.name in ("odd", "letter"):
            return []
        edges = [0, *item.breaks, len(letters)]
        paths: dict[int, list[tuple[str, ...]]] = {0: [()]}
        for index, start in enumerate(edges[:-1] if item.breaks else []):
            known = paths.get(start, [])[:_MOST_READINGS]
            here = [path for path in known if self.after(path).mover == letters[start]]
            for end in edges[index + 1 : index + len(self.board.islands) + 1] if here else []:
                if end > start + 1 and self.is_walk(move := letters[start:end]):
                    paths.setdefault(end, []).extend((*path, move) for path in here)
        return paths.get(len(letters), [(letters,)])[:_MOST_READINGS]

    def is_walk(self, letters: str) -> bool:
        return len(set(letters)) == len(letters) and self.board.arrows.issuperset(steps_of(letters))


def _reached(states: set[Pawns], item: Item) -> set[Pawns]:
    return {pawns.after(moves) for pawns in states for moves in pawns.readings(item)}


def _begins_game(item: Item) -> bool:
    is_start = item.kind == "field" and item.name == "Position"
    return is_start or item.kind in ("tag", "heading") or (item.is_move and item.opens)


class Outlook:
    """What comes after an item, in the same line of play."""

    def __init__(self, items: list[Item], index: int) -> None:
        self._items, self._index = items, index
        self.item = items[index]

    def _ahead(self) -> Iterator[Item]:
        depth = 0
        for item in self._items[self._index + 1 : self._index + _HORIZON]:
            depth += (item.kind == "open") - (item.kind == "close" and (depth > 0 or item.is_sure))
            if depth < 0:
                return
            if not depth and not item.repeats and item.row.quote in (0, self.item.row.quote):
                yield item

    def walks(self) -> Iterator[Item]:
        """The walks that follow, as far as a sign of another game."""
        for item in self._ahead():
            if _begins_game(item):
                return
            if item.kind == "walk" and item.name not in ("odd", "letter"):
                yield item

    def moves(self, count: int) -> list[Item]:
        return list(islice((item for item in self.walks() if item.odds >= Odds.LIKELY), count))

    def game_below(self) -> Item | None:
        """What begins a game, if one begins before any other move."""
        for item in self._ahead():
            if _begins_game(item) or (item.kind == "field" and item.name == "Rules"):
                return item
            if item.is_move:
                break
        return None

    def run_from(self, pawns: Pawns) -> int:
        """How many moves in a row fit from here, this one included, counting up to three."""
        states, count = _reached({pawns}, self.item), 0
        for item in self.moves(2) if states else []:
            states, count = _reached(states, item), count + bool(states)
        return count + bool(states)

    def favours(self, one: Pawns, other: Pawns) -> bool | None:
        """Whether the moves to come fit the one, or the other. None if they do not tell."""
        ones, others = {one}, {other}
        for item in self.walks():
            next_ones, next_others = _reached(ones, item), _reached(others, item)
            if item.is_move and bool(next_ones) != bool(next_others):
                return bool(next_ones)
            if not (item.is_move and item.is_sure):
                ones, others = ones | next_ones, others | next_others
            elif next_ones:
                ones, others = next_ones, next_others
            else:
                break
        return None
