"""A game while it is in this server's memory, and the sockets that follow it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from konigsberg.online.game import OnlineGame
from konigsberg.online.links import Bearer

# The seat of each socket that follows a game.
Presence = tuple[int, ...]
WATCHING = 0


@dataclass(eq=False, slots=True)
class Follower:
    """A watcher has no bearer. `news` is a flag, so a slow reader builds up no backlog."""

    bearer: Bearer | None
    seat: int = WATCHING
    revoked: bool = False
    news: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(eq=False, slots=True)
class LiveGame:
    game: OnlineGame | None = None  # Only ever a version that the store has held.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    last_used: float = 0.0
    followers: list[Follower] = field(default_factory=list)
    elsewhere: Presence = ()  # on other servers
    # The server's time and the game as last sent, which everyone told of one change can share.
    sent: tuple[float, str] | None = None

    @property
    def here(self) -> Presence:
        return tuple([follower.seat for follower in self.followers])

    @property
    def presence(self) -> Presence:
        return self.here + self.elsewhere

    def show(self, game: OnlineGame | None) -> None:
        self.game = game
        self.announce()

    @contextmanager
    def followed_by(self, follower: Follower) -> Iterator[None]:
        self.followers.append(follower)
        self.announce()
        try:
            yield
        finally:
            self.followers.remove(follower)
            self.announce()

    def announce(self) -> None:
        self.sent = None
        for follower in self.followers:
            follower.news.set()
