"""A result that another thread is working out.

`concurrent.futures` has one, but loads `logging`, which every short command would wait for.
"""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from konigsberg.engine.stop import SearchStoppedError

Result = TypeVar("Result")

_PATIENCE_SECONDS = 0.1  # On Windows an endless wait does not notice Ctrl-C.


class Pending(Generic[Result]):
    def __init__(self) -> None:
        self.error: Exception | None = None
        self._settled = threading.Event()

    def settle(self, work: Callable[..., Result], *arguments: object) -> None:
        try:
            self._result = work(*arguments)
        except SearchStoppedError as error:  # Its traceback would tie this into a cycle.
            self.error = error.with_traceback(None)
        except Exception as error:
            self.error = error
        self._settled.set()

    def wait(self, seconds: float) -> bool:
        return self._settled.wait(seconds)

    def result(self) -> Result:
        while not self.wait(_PATIENCE_SECONDS):
            pass
        if self.error:
            raise self.error
        return self._result
