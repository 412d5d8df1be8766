"""A game's clock, and the server time that it runs on."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from konigsberg.game.lineup import Pawn
from konigsberg.online.errors import InvalidClockError

DAY = 24 * 3600
MAX_SECONDS = 30 * DAY
MAX_DAYS_A_MOVE = 14


@dataclass(frozen=True, slots=True)
class Clock:
    """Each seat's time, in seconds."""

    initial: float
    increment: float
    times: tuple[float, ...]  # at the moment `since`
    history: tuple[tuple[float, ...], ...]  # as each turn began, for a takeback to restore
    running: tuple[Pawn, ...] = ()
    since: float = 0.0
    days: int | None = None  # If set, every move has this long, and nothing is carried over.

    @classmethod
    def set_to(cls, initial: float, increment: float = 0) -> "Clock":
        if not 1 <= initial <= MAX_SECONDS:
            raise InvalidClockError(f"a clock starts with 1 to {MAX_SECONDS:,} seconds")
        if not 0 <= increment <= MAX_SECONDS:
            raise InvalidClockError(f"an increment is 0 to {MAX_SECONDS:,} seconds")
        return cls(initial, increment, (), ()).reset(2)

    @classmethod
    def days_a_move(cls, days: int) -> "Clock":
        if not 1 <= days <= MAX_DAYS_A_MOVE:
            raise InvalidClockError(f"a move has 1 to {MAX_DAYS_A_MOVE} days")
        return replace(cls.set_to(days * DAY), days=days)

    @property
    def deadline(self) -> float | None:
        """The first moment at which a running clock has no time left."""
        return self.since + self._least if self.running else None

    @property
    def first_to_fall(self) -> list[Pawn]:
        return [seat for seat in self.running if self.times[seat - 1] == self._least]

    def left(self, now: float) -> tuple[float, ...]:
        times, spent = list(self.times), max(0.0, now - self.since)
        for seat in self.running:
            times[seat - 1] = round(max(0.0, times[seat - 1] - spent), 3)
        return tuple(times)

    def pressed(self, seat: Pawn, now: float) -> "Clock":
        """The seat has moved or picked. Any other clock runs on."""
        if seat not in self.running:
            return self
        times = list(self.left(now))
        times[seat - 1] = self.initial if self.days else round(times[seat - 1] + self.increment, 3)
        others = tuple(each for each in self.running if each != seat)
        return self._with(tuple(times), self.history, others, now)

    def next_turn(self, running: tuple[Pawn, ...], now: float) -> "Clock":
        times = self.left(now)
        return self._with(times, (*self.history, times), running, now)

    def rewound(self, plies: int, running: tuple[Pawn, ...], now: float) -> "Clock":
        history = self.history[:-plies]
        return self._with(history[-1], history, running, now)

    def stopped(self, now: float) -> "Clock":
        return self._with(self.left(now), self.history, (), now)

    def reset(self, seats: int) -> "Clock":
        times = (self.initial,) * seats
        return self._with(times, (times,), (), 0.0)

    @property
    def _least(self) -> float:
        return min([self.times[seat - 1] for seat in self.running])

    def _with(
        self,
        times: tuple[float, ...],
        history: tuple[tuple[float, ...], ...],
        running: tuple[Pawn, ...],
        since: float,
    ) -> "Clock":
        return Clock(self.initial, self.increment, times, history, running, since, self.days)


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
