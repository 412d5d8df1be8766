"""A game while it is in memory: its table, and the visitors who follow it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from konigsberg.game.board import Player
from konigsberg.online.table import Table


@dataclass(eq=False, slots=True)
class Visitor:
    """`side` is None for a watcher. `news` is a flag, so a slow reader builds up no backlog."""

    side: Player | None
    news: asyncio.Event = field(default_factory=asyncio.Event)


class Room:
    def __init__(self) -> None:
        self.table: Table | None = None  # Only ever a table that is on disk.
        self.lock = asyncio.Lock()
        self.users = 0
        self.last_used = 0.0
        self._visitors: list[Visitor] = []

    def count(self, side: Player | None) -> int:
        return sum(visitor.side is side for visitor in self._visitors)

    def show(self, table: Table | None) -> None:
        self.table = table
        self._announce()

    @contextmanager
    def visit(self, side: Player | None) -> Iterator[Visitor]:
        visitor = Visitor(side)
        self._visitors.append(visitor)
        self._announce()
        try:
            yield visitor
        finally:
            self._visitors.remove(visitor)
            self._announce()

    def _announce(self) -> None:
        for visitor in self._visitors:
            visitor.news.set()
