"""A game's clock, and the server time that it runs on."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from konigsberg.game.board import Player
from konigsberg.online.errors import InvalidClockError

DAY = 24 * 3600
MAX_SECONDS = 30 * DAY
MAX_DAYS_A_MOVE = 14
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
    days: int | None = None  # If set, every move has this long, and nothing is carried over.

    @classmethod
    def set_to(cls, initial: float, increment: float = 0) -> "Clock":
        if not 1 <= initial <= MAX_SECONDS:
            raise InvalidClockError(f"a clock starts with 1 to {MAX_SECONDS:,} seconds")
        if not 0 <= increment <= MAX_SECONDS:
            raise InvalidClockError(f"an increment is 0 to {MAX_SECONDS:,} seconds")
        return cls(initial, increment, ((initial, initial),))

    @classmethod
    def days_a_move(cls, days: int) -> "Clock":
        if not 1 <= days <= MAX_DAYS_A_MOVE:
            raise InvalidClockError(f"a move has 1 to {MAX_DAYS_A_MOVE} days")
        return replace(cls.set_to(days * DAY), days=days)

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
        times = self.history[0] if self.days else self.left(now, self.increment)
        return self._begin_turn((*self.history, times), mover.opponent, now)

    def rewound(self, plies: int, turn: Player, now: float) -> "Clock":
        return self._begin_turn(self.history[:-plies], turn, now)

    def stopped(self, now: float) -> "Clock":
        return replace(self, history=(*self.history[:-1], self.left(now)), running=None)

    def reset(self) -> "Clock":
        return replace(self, history=((self.initial, self.initial),), running=None, since=0.0)

    def _begin_turn(
        self, history: tuple[tuple[float, float], ...], turn: Player, now: float
    ) -> "Clock":
        running = turn if len(history) > FREE_PLIES else None
        return Clock(self.initial, self.increment, history, running, now, self.days)


class ServerTime:
    """Seconds that pass only while the server can take moves.

    It resumes from the last moment saved, and stands still from `stop`, or when `confirm` has not
    been called for `PATIENCE` seconds. So a crash, a sleeping laptop, a full disk and a database
    that is away are all charged to nobody. Servers that share a database follow whichever of
    them is furthest on, so their wall clocks need not agree.
    """

    PATIENCE = 2.0

    def __init__(self, saved: float, monotonic: Callable[[], float] = time.monotonic) -> None:
        self._monotonic = monotonic
        self._confirmed, self._confirmed_at = saved, monotonic()
        self._patience = self.PATIENCE

    @property
    def running(self) -> bool:
        return self._monotonic() - self._confirmed_at < self._patience

    @property
    def stopped(self) -> bool:
        return not self._patience

    def now(self) -> float:
        return self._confirmed + min(self._monotonic() - self._confirmed_at, self._patience)

    def confirm(self) -> None:
        self._restart(self.PATIENCE)

    def stop(self) -> None:
        self._restart(0)

    def catch_up(self, elsewhere: float) -> None:
        self._confirmed += max(0.0, elsewhere - self.now())

    def _restart(self, patience: float) -> None:
        self._confirmed, self._confirmed_at = self.now(), self._monotonic()
        self._patience = patience
