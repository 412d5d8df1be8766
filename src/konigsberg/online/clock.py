"""A game's clock, and the server time that it runs on."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from konigsberg.game.board import Player
from konigsberg.online.errors import InvalidClockError

MAX_SECONDS = 30 * 24 * 3600
# A guest may join hours after the invitation, so each side's first move is free.
FREE_PLIES = 2


@dataclass(frozen=True, slots=True)
class Clock:
    """Both players' time, in seconds."""

    initial: float
    increment: float
    # Cube's and Cylinder's time as each turn began, so that a takeback can restore them.
    history: tuple[tuple[float, float], ...]
    running: Player | None = None
    since: float = 0.0

    @classmethod
    def set_to(cls, initial: float, increment: float = 0) -> "Clock":
        if not 1 <= initial <= MAX_SECONDS:
            raise InvalidClockError(f"a clock starts with 1 to {MAX_SECONDS:,} seconds")
        if not 0 <= increment <= MAX_SECONDS:
            raise InvalidClockError(f"an increment is 0 to {MAX_SECONDS:,} seconds")
        return cls(initial, increment, ((initial, initial),))

    @property
    def deadline(self) -> float | None:
        """The moment at which the player to move has no time left."""
        return self.since + self.history[-1][self.running - 1] if self.running else None

    def left(self, now: float, bonus: float = 0) -> tuple[float, float]:
        times = list(self.history[-1])
        if self.running:
            spent = max(0.0, now - self.since)
            times[self.running - 1] = round(max(0.0, times[self.running - 1] - spent) + bonus, 3)
        return times[0], times[1]

    def pressed(self, mover: Player, now: float) -> "Clock":
        return self._begin_turn(
            (*self.history, self.left(now, self.increment)), mover.opponent, now
        )

    def rewound(self, plies: int, turn: Player, now: float) -> "Clock":
        return self._begin_turn(self.history[:-plies], turn, now)

    def stopped(self, now: float) -> "Clock":
        return replace(self, history=(*self.history[:-1], self.left(now)), running=None)

    def _begin_turn(
        self, history: tuple[tuple[float, float], ...], turn: Player, now: float
    ) -> "Clock":
        running = turn if len(history) > FREE_PLIES else None
        return replace(self, history=history, running=running, since=now)


class ServerTime:
    """Seconds that pass only while the server can take moves.

    It resumes from the last moment saved, and stands still when `confirm` has not been called for
    `PATIENCE` seconds. So a crash, a sleeping laptop and a full disk are all charged to nobody.
    """

    PATIENCE = 2.0

    def __init__(self, saved: float, monotonic: Callable[[], float] = time.monotonic) -> None:
        self._monotonic = monotonic
        self._confirmed, self._confirmed_at = saved, monotonic()

    def now(self) -> float:
        return self._confirmed + min(self._monotonic() - self._confirmed_at, self.PATIENCE)

    def confirm(self) -> None:
        self._confirmed, self._confirmed_at = self.now(), self._monotonic()
