"""A game while it is in this server's memory, and the sockets that follow it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from konigsberg.game.board import Player
from konigsberg.online.game import OnlineGame
from konigsberg.online.links import Link


class Presence(NamedTuple):
    """How many sockets follow a game."""

    first: int = 0
    second: int = 0
    watchers: int = 0

    def plus(self, other: "Presence") -> "Presence":
        return Presence(self[0] + other[0], self[1] + other[1], self[2] + other[2])


@dataclass(eq=False, slots=True)
class Follower:
    """`side` is None for a watcher. `news` is a flag, so a slow reader builds up no backlog."""

    side: Player | None
    link: Link | None = None
    revoked: bool = False
    news: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(eq=False, slots=True)
class LiveGame:
    game: OnlineGame | None = None  # Only ever a version that the store has held.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    users: int = 0
    last_used: float = 0.0
    followers: list[Follower] = field(default_factory=list)
    elsewhere: Presence = field(default_factory=Presence)  # on other servers
    # The server's time and the game as last sent, which everyone told of one change can share.
    sent: tuple[float, str] | None = None

    @property
    def here(self) -> Presence:
        count = [follower.side for follower in self.followers].count
        return Presence(count(Player.CUBE), count(Player.CYLINDER), count(None))

    @property
    def presence(self) -> Presence:
        return self.here.plus(self.elsewhere)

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
