"""Simultaneous play. Each player picks a walk as if it were their turn, and both are shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from konigsberg.game.board import Player
from konigsberg.game.move import Move, Round, slot_of, steps_of
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.game.position import Position, crossed, game_over
from konigsberg.game.rules import Rules
from konigsberg.game.setup import Setup


@dataclass(frozen=True, slots=True, init=False, repr=False)
class _BarredPosition(Position):
    _bars: tuple[str, ...]

    @property
    def bars(self) -> tuple[str, ...]:
        return self._bars

    @property
    def _closed(self) -> frozenset[str]:
        return frozenset(arrow for bar in self._bars if len(bar) == 2 for arrow in (bar, bar[::-1]))


class _PickerView(_BarredPosition):
    """One player's view of a round. Its moves are that player's picks."""

    def _walks(self, begun: str = "", may_build: bool = True) -> Iterator[str]:
        return (walk for walk in super()._walks(begun, may_build) if walk[-1] not in self._bars)


@dataclass(frozen=True, slots=True, init=False, repr=False)
class RoundPosition(_BarredPosition):
    """Its moves are `Round`s. Its text shows neither the bars nor a capture."""

    _captors: tuple[Player, ...]
    _kind_of_move = Round

    def view(self, side: int) -> Position:
        pawns, bridges = (self.cube, self.cylinder), (self.wood, self.iron)
        return _PickerView._made(*pawns, Player(side), *bridges, self.rules, self._bars)

    @property
    def outcome(self) -> Outcome | None:
        winners = self._captors or [side for side in Player if any(self.view(side).walks())]
        if len(winners) == 2 and not self._captors:
            return None
        reason = Reason.CAPTURE if self._captors else Reason.TRAPPED
        return Outcome(reason, winners[0] if len(winners) == 1 else None)

    def can_capture(self) -> bool:
        """Whether either player can."""
        return not self._captors and any(self.view(side).can_capture() for side in Player)

    def captures(self) -> list[Move]:
        """The picks of either player that capture."""
        return [] if self._captors else [*self.view(1).captures(), *self.view(2).captures()]

    def clash(self, move: str) -> tuple[str, ...]:
        """The bars that this round adds: the island where both walks end, and slots both cross."""
        first, second = move.split("+")
        if first[-1] == self.cylinder or second[-1] == self.cube:
            return ()
        touched = [{walk[-1], *map(slot_of, steps_of(walk))} for walk in (first, second)]
        return tuple(sorted(touched[0] & touched[1]))

    def play(self, move: Move | str) -> Position:
        move = self.read(move)
        if outcome := self.outcome:
            raise game_over(outcome, move)
        for side, walk in zip(Player, move.walks, strict=True):
            self.view(side).play(walk)
        return self.after(move)

    def after(self, walk: str) -> Position:
        first, second = walk.split("+")
        ends = {Player.CUBE: first[-1], Player.CYLINDER: second[-1]}
        captors = tuple(side for side, end in ends.items() if end == self.pawn(side.opponent))
        wood, iron, bars = self.wood, self.iron, tuple(sorted(self._bars + self.clash(walk)))
        if captors or bars != self._bars:
            return self._made(*self.pawns, self.turn, wood, iron, self.rules, bars, captors)
        for steps in zip_longest(steps_of(first), steps_of(second), fillvalue=""):
            # The last piece of wood does for both.
            supply = self.rules.wood + 1 if len(wood) < self.rules.wood else 0
            for step in filter(None, steps):
                wood, iron = crossed(wood, iron, step, supply)
        return self._made(*ends.values(), self.turn, wood, iron, self.rules, (), ())

    def perft(self, depth: int) -> int:
        if depth != 1 or self._captors:
            return Position.perft(self, depth)
        return self.view(1).perft(1) * self.view(2).perft(1)

    @classmethod
    def _set_up(cls, setup: Setup, rules: Rules) -> Position:
        return cls._made(*setup.pawns, Player.CUBE, *setup.bridges, rules, (), ())

    def _walks(self, begun: str = "", may_build: bool = True) -> Iterator[str]:
        for first in () if self._captors else self.view(1).walks(begun):
            yield from (f"{first}+{second}" for second in self.view(2).walks())
