"""What a server allows, and the counting that holds each client to it.

A client is any string that names one visitor. None is the host's own machine, which is not counted.
"""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields

from konigsberg.game.errors import KonigsbergError
from konigsberg.game.text import quoted, tidy
from konigsberg.online.errors import TooManyGamesError, TooManySocketsError

_HOUR = 3600
_LARGEST = 1_000_000


@dataclass(frozen=True, slots=True)
class Limits:
    games_per_hour: int = 60
    sockets_per_client: int = 64
    searches_per_client: int = 16
    watchers_per_game: int = 100
    sockets: int = 5000
    plies: int = 1000
    invitation_hours: int = 168

    @classmethod
    def names(cls) -> list[str]:
        return [field.name.replace("_", "-") for field in fields(cls)]

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Limits":
        """The defaults, changed by settings such as `games-per-hour=10`."""
        given = {}
        for setting in settings:
            name, _, value = (part.strip() for part in tidy(setting).partition("="))
            if name not in cls.names():
                choices = ", ".join(cls.names())
                raise KonigsbergError(f"unknown limit {quoted(name)}: choose from {choices}")
            if not (value.isdecimal() and len(value) < 10 and 1 <= int(value) <= _LARGEST):
                raise KonigsbergError(
                    f"{name} is a whole number from 1 to {_LARGEST:,}, not {quoted(value)}"
                )
            given[name.replace("-", "_")] = int(value)
        return cls(**given)


class GameQuota:
    """The games that each client made in the last hour."""

    def __init__(self, per_hour: int) -> None:
        self._per_hour = per_hour
        self._made: deque[tuple[float, str]] = deque()
        self._counts: Counter[str] = Counter()

    def spend(self, client: str | None, now: float) -> None:
        while self._made and self._made[0][0] <= now - _HOUR:
            _count_down(self._counts, self._made.popleft()[1])
        if client is None:
            return
        if self._counts[client] >= self._per_hour:
            raise TooManyGamesError(
                f"one client may make {self._per_hour} games an hour: try again later",
                limit=self._per_hour,
            )
        self._made.append((now, client))
        self._counts[client] += 1


class SocketCount:
    """The sockets that are open now, for each client or other holder."""

    def __init__(self, most: int, things: str) -> None:
        self._most, self._things = most, things
        self._held: Counter[str] = Counter()

    @contextmanager
    def hold(self, holder: str | None) -> Iterator[None]:
        if holder is None:
            yield
            return
        if self._held[holder] >= self._most:
            sentence = f"the limit on {self._things} is {self._most} at once: try again later"
            raise TooManySocketsError(sentence, limit=self._most)
        self._held[holder] += 1
        try:
            yield
        finally:
            _count_down(self._held, holder)


def _count_down(counts: Counter[str], client: str) -> None:
    counts[client] -= 1
    if not counts[client]:
        del counts[client]
