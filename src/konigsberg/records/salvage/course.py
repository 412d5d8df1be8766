"""Where the pawns stand as a text goes on. This is what tells a move from a mention of one."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from konigsberg import Board, Position
from konigsberg.records.salvage.items import Item, Odds

_HORIZON = 60  # Items. Looking no further keeps reading linear.


class Pawns(NamedTuple):
    mover: str
    waiting: str
    board: Board

    @classmethod
    def of(cls, position: Position) -> "Pawns":
        turn = position.turn
        return cls(position.pawn(turn), position.pawn(turn.opponent), position.rules.board)

    def after(self, moves: tuple[str, ...]) -> "Pawns":
        mover, waiting = self.mover, self.waiting
        for move in moves:
            mover, waiting = waiting, move[-1]
        return Pawns(mover, waiting, self.board)

    def readings(self, item: Item) -> list[tuple[str, ...]]:
        """The ways to take the item as moves from here: none if it does not fit, and a few at most."""
        letters = item.letters
        if letters[0] != self.mover or item.name in ("odd", "letter"):
            return []
        if not item.breaks:
            return [(letters,)]
        ends = [*item.breaks, len(letters)]
        paths: dict[int, list[tuple[str, ...]]] = {0: [()]}
        for start in (0, *item.breaks):
            for path in paths.get(start, [])[:8]:
                if self.after(path).mover != letters[start]:
                    continue
                for end in ends:
                    if start + 1 < end <= start + len(self.board.islands) and self.is_walk(letters[start:end]):
                        paths.setdefault(end, []).append((*path, letters[start:end]))
        return paths.get(len(letters), [])[:8] or [(letters,)]

    def is_walk(self, letters: str) -> bool:
        steps = (letters[at : at + 2] for at in range(len(letters) - 1))
        return len(set(letters)) == len(letters) and all(step in self.board.arrows for step in steps)


def _reached(states: set[Pawns], item: Item) -> set[Pawns]:
    return {pawns.after(moves) for pawns in states for moves in pawns.readings(item)}


class Outlook:
    """What comes after an item, in the same line of play."""

    def __init__(self, items: list[Item], index: int) -> None:
        self._items, self._index = items, index
        self.item = items[index]

    def _ahead(self) -> Iterator[Item]:
        depth = 0
        for item in self._items[self._index + 1 : self._index + _HORIZON]:
            depth += (item.kind == "open") - (item.kind == "close" and (depth > 0 or item.odds is Odds.SURE))
            if depth < 0:
                return
            if not depth and not item.spent and item.quote in (0, self.item.quote):
                yield item

    def walks(self) -> Iterator[Item]:
        """The walks that follow, as far as a sign of another game."""
        for item in self._ahead():
            if _begins_game(item):
                return
            if item.kind == "walk" and item.name in ("walk", "word", "scattered"):
                yield item

    def moves(self, count: int) -> list[Item]:
        return list(islice((item for item in self.walks() if item.odds >= Odds.LIKELY), count))

    def game_below(self) -> Item | None:
        """What begins a game, if one begins before any other move."""
        for item in self._ahead():
            if _begins_game(item) or (item.kind == "field" and item.name == "Rules"):
                return item
            if item.kind == "walk" and item.name == "walk" and item.odds >= Odds.LIKELY:
                break
        return None

    def run_from(self, pawns: Pawns) -> int:
        """How many moves in a row fit from here, this one included, counting up to three."""
        states, count = {pawns}, 0
        for item in [self.item, *self.moves(2)]:
            states = _reached(states, item)
            if not states:
                break
            count += 1
        return count

    def favours(self, one: Pawns, other: Pawns) -> bool | None:
        """Whether the moves to come fit the one, or the other. None if they do not tell."""
        ones, others = {one}, {other}
        for item in self.walks():
            next_ones, next_others = _reached(ones, item), _reached(others, item)
            if item.odds >= Odds.LIKELY and item.name == "walk" and bool(next_ones) != bool(next_others):
                return bool(next_ones)
            if item.odds is Odds.SURE and item.name == "walk":
                if not next_ones:
                    return None
                ones, others = next_ones, next_others
            else:
                ones, others = ones | next_ones, others | next_others
        return None


def _begins_game(item: Item) -> bool:
    if item.kind == "walk":
        return item.opens and item.odds >= Odds.LIKELY and item.name == "walk"
    return item.kind in ("tag", "heading") or (item.kind == "field" and item.name == "Position")
