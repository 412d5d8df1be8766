"""A sign of life from a long search."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from konigsberg.engine import Stop

SECONDS_BETWEEN_LINES = 10


@contextmanager
def watched_search() -> Iterator[Stop]:
    """The nodes of the searches that take this stop are reported, for as long as they grow."""
    stop, finished, began = Stop(), Event(), time.monotonic()

    def report() -> None:
        reported = 0
        with suppress(OSError):  # Nobody is reading, which is no reason to end the search.
            while not finished.wait(SECONDS_BETWEEN_LINES):
                if stop.nodes > reported and sys.stderr:
                    reported, seconds = stop.nodes, time.monotonic() - began
                    sys.stderr.write(f"Searching: {reported:,} nodes after {seconds:.0f} s\n")

    reporter = Thread(target=report, daemon=True)
    reporter.start()
    try:
        yield stop
    finally:
        finished.set()
        reporter.join()
