"""Keeping a server on Windows listening.

There, a client that resets its connection while it is being accepted makes asyncio close the
listening socket for good (CPython issue 93821).
"""

import asyncio
import socket
from typing import Any

# ERROR_NETNAME_DELETED and ERROR_CONNECTION_ABORTED, which are no ConnectionError to Python.
_WINDOWS_RESETS = (64, 1236)


def _is_reset(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", 0) in _WINDOWS_RESETS


class KeepsAccepting:
    """Mixed into a proactor, it waits for the next client when one leaves too soon."""

    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        accept_one = super().accept  # type: ignore[misc]

        async def first_to_stay() -> Any:
            while True:
                try:
                    return await accept_one(listener)
                except OSError as error:
                    if not _is_reset(error):
                        raise

        return asyncio.ensure_future(first_to_stay())


def ignore_resets(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The proactor's own tasks would log each reset with a traceback."""
    if not _is_reset(context.get("exception")):
        loop.default_exception_handler(context)
