"""Cancelling a search."""

import math
import time

from konigsberg.game.errors import KonigsbergError


class SearchStoppedError(KonigsbergError):
    code = "stopped"


class Stop:
    """Ends the searches that were given it: once `set` from any thread, or at a limit.

    Its `nodes` counts what they have searched. Limits are noticed within a few milliseconds.
    """

    def __init__(self, seconds: float | None = None, nodes: int | None = None) -> None:
        self.nodes = 0
        self._node_limit = math.inf if nodes is None else nodes
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        self._wholes: list[Stop] = []

    @classmethod
    def within(
        cls, *wholes: "Stop | None", seconds: float | None = None, nodes: int | None = None
    ) -> "Stop":
        """A stop for part of some work. It ends with any of the wholes, which count its nodes."""
        part = cls(seconds, nodes)
        part._wholes = [whole for whole in wholes if whole]
        return part

    def count(self, nodes: int) -> None:
        self.nodes += nodes
        for whole in self._wholes:
            whole.count(nodes)

    def set(self) -> None:
        self._deadline = -math.inf

    def is_set(self) -> bool:
        ended = time.monotonic() >= self._deadline or self.nodes >= self._node_limit
        return ended or any(whole.is_set() for whole in self._wholes)
