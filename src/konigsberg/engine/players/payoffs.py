"""What each pair of picks is worth to one player: a win, a loss, a draw, or else a guess.

A round has up to a million pairs, so this follows the arrows in bit masks and makes no positions.
Tests hold its wins and losses to the rules.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from konigsberg.game.game import REPETITIONS_TO_DRAW, Game
from konigsberg.game.move import slot_of, steps_of
from konigsberg.game.position import crossed

WIN, DRAW = 1000, -20  # It would rather play on than draw.
_LEAD, _STALE = 600, 50
_ENOUGH = 32  # More picks than this are no better.


class _Pick(NamedTuple):
    walk: str
    end: int  # Its last island's bit.
    touched: int  # That island, and its slots.
    builds: int  # A bit for each step that builds.


class Payoffs:
    """Rows are the player's picks, and columns the opponent's. None of them captures."""

    def __init__(self, game: Game, side: int, mine: list[str], theirs: list[str]) -> None:
        self.work = 0
        self._game, self._side, self._rules = game, side, game.rules
        self._position, self._bridges = game.position, game.position.bridges
        board = game.rules.board
        self._size = size = len(board.islands)
        self._bits = {name: 1 << at for at, name in enumerate((*board.islands, *board.slots))}
        self._shifts = {1 << at: at * size for at in range(size)}
        self._picks = [list(map(self._pick, walks)) for walks in (mine, theirs)]
        self._touching = [
            {
                bar: sum(1 << at for at, pick in enumerate(picks) if pick.touched & bar)
                for bar in self._bits.values()
            }
            for picks in self._picks
        ]
        # A map has a mask for each island: first where its bridges lead, then where it can step.
        self._map = self._mapped(self._bridges) ^ sum(map(self._arrow, board.arrows)) << size**2
        self._clash, self._change = cache(self._clashed), cache(self._changed)
        self._shares = cache(self._shared)

    def row(self, index: int) -> list[int]:
        return [self._payoff(self._picks[0][index], theirs) for theirs in self._picks[1]]

    def column(self, index: int) -> list[int]:
        return [self._payoff(mine, self._picks[1][index]) for mine in self._picks[0]]

    def _payoff(self, mine: _Pick, theirs: _Pick) -> int:
        if bars := mine.touched & theirs.touched:
            return self._clash(bars)
        self.work += 1
        rules, (own_wood, their_wood, built) = self._rules, self._shares(mine.builds, theirs.builds)
        after = (
            self._map ^ self._change(mine.walk, own_wood) ^ self._change(theirs.walk, their_wood)
        )
        must_build = len(self._bridges) + built < rules.compulsory_bridges
        if rules.early_capture or not must_build:
            wins = self._flood(after, mine.end, 0, rules.steps) & theirs.end
            loses = self._flood(after, theirs.end, 0, rules.steps) & mine.end
            if wins or loses:
                return _ending(wins, loses)
        own = self._room(after, mine.end, theirs.end, must_build)
        other = self._room(after, theirs.end, mine.end, must_build)
        visits = 0 if built or not (own and other) else self._visits(mine.walk, theirs.walk)
        return DRAW if visits + 1 >= REPETITIONS_TO_DRAW else _lead(own, other) - _STALE * visits

    def _clashed(self, bars: int) -> int:
        """By how many picks the bars leave each side."""
        self.work += 1
        left = []
        for picks, touching in zip(self._picks, self._touching, strict=True):
            barred, rest = 0, bars
            while rest:
                barred |= touching[rest & -rest]
                rest &= rest - 1
            left.append(min(len(picks) - barred.bit_count(), _ENOUGH))
        return _lead(left[0], left[1])

    def _room(self, after: int, pawn: int, other: int, must_build: bool) -> int:
        """The islands where the pawn can go, or where it can build if it must."""
        ways = after >> self._size**2
        room = self._flood(ways, pawn, 0 if self._rules.through else other, None)
        if not must_build:
            return (room & ~(pawn | other)).bit_count()
        empty, row = ways & ~after, (1 << self._size) - 1
        return sum(bool(room & bit and empty >> at & row) for bit, at in self._shifts.items())

    def _flood(self, ways: int, start: int, barrier: int, steps: int | None) -> int:
        """The islands that these masks lead to."""
        shifts, unseen = self._shifts, (1 << self._size) - 1 & ~(start | barrier)
        found = front = start
        for _ in range(steps or self._size):
            ahead = 0
            while front:
                ahead |= ways >> shifts[front & -front]
                front &= front - 1
            if not (front := ahead & unseen & ~found):
                break
            found |= front
        return found

    def _visits(self, mine: str, theirs: str) -> int:
        self.work += 4
        picks = (mine, theirs) if self._side == 1 else (theirs, mine)
        return self._game.visits(self._position.after("+".join(picks)))

    def _shared(self, mine: int, theirs: int) -> tuple[int, int, int]:
        """The wood that each walk gets when they build side by side, and the bridges built."""
        own = other = 0
        for step in range(self._size):
            if own + other < self._position.wood_left:
                own, other = own + (mine >> step & 1), other + (theirs >> step & 1)
        return own, other, mine.bit_count() + theirs.bit_count()

    def _changed(self, walk: str, pieces: int) -> int:
        """The bits of the map that a walk flips, if it gets so many pieces of wood."""
        position = self._position
        wood, iron = crossed(position.wood, position.iron, walk, len(position.wood) + pieces)
        return self._mapped((wood | iron) ^ self._bridges)

    def _mapped(self, arrows: Iterable[str]) -> int:
        return sum(self._arrow(each) | self._arrow(each[::-1]) << self._size**2 for each in arrows)

    def _arrow(self, arrow: str) -> int:
        return self._bits[arrow[1]] << self._shifts[self._bits[arrow[0]]]

    def _pick(self, walk: str) -> _Pick:
        steps, end = steps_of(walk), self._bits[walk[-1]]
        builds = sum((step not in self._bridges) << at for at, step in enumerate(steps))
        return _Pick(walk, end, end + sum(self._bits[slot_of(step)] for step in steps), builds)


def _lead(own: int, other: int) -> int:
    """For counts of which none means trapped."""
    return _LEAD * (own - other) // (own + other) if own and other else _ending(own, other)


def _ending(mine: int, theirs: int) -> int:
    return DRAW if bool(mine) == bool(theirs) else WIN if mine else -WIN
