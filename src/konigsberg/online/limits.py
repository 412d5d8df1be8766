"""What a server allows, and the counting that holds each client to it.

A client is any string that names one visitor. None is the host's own machine, which is not counted.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields

from konigsberg.game.errors import KonigsbergError
from konigsberg.game.text import quoted, tidy
from konigsberg.online.errors import TooManySocketsError

_LARGEST = 1_000_000


@dataclass(frozen=True, slots=True)
class ServerLimits:
    # A class of 32 behind one address can start a double round robin, and then play blitz.
    games_per_hour: int = 2000
    sockets_per_client: int = 512
    searches_per_client: int = 16
    watchers_per_game: int = 100
    sockets: int = 25_000
    plies: int = 1000
    invitation_hours: int = 168
    challenge_minutes: int = 60
    challenges_per_hour: int = 200
    club_players: int = 32

    @classmethod
    def names(cls) -> list[str]:
        return [field.name.replace("_", "-") for field in fields(cls)]

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "ServerLimits":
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


Limits = ServerLimits  # The name under which it was released.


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
            self._held[holder] -= 1
            if not self._held[holder]:
                del self._held[holder]
