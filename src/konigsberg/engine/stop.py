"""Cancelling a search."""

import math
import time

from konigsberg.game.errors import KonigsbergError


class SearchStoppedError(KonigsbergError):
    code = "stopped"


class Stop:
    """Ends the searches that were given it, once `set` from any thread or after `seconds`."""

    def __init__(self, seconds: float | None = None) -> None:
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds

    def set(self) -> None:
        self._deadline = -math.inf

    def is_set(self) -> bool:
        return time.monotonic() >= self._deadline
