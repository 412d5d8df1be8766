"""Starting online play, and what its routes read from a request."""

import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from typing import Annotated

from fastapi import Depends, FastAPI
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from konigsberg.online.database import default_folder
from konigsberg.online.errors import NoTokenError, OnlineOffError, StoreError
from konigsberg.online.hall import Hall
from konigsberg.online.store import Store
from konigsberg.server.params import client_of
from konigsberg.server.settings import Settings, is_loopback

_log = logging.getLogger(__name__)
_bearer = HTTPBearer(auto_error=False, description="The token that came with the seat.")


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    settings: Settings = app.state.settings
    app.state.hall = None
    try:
        store = Store(settings.data or default_folder())
    except StoreError as error:
        if settings.data:
            raise
        # Nobody asked for this folder, so its faults must not stand in the way of a local game.
        _log.warning("warning: online play is off: %s", error)
        app.state.online_fault = error.code
        yield
        return
    # A socket, and a connection for moves, for each visitor.
    allow_open_files(2 * settings.limits.sockets)
    with closing(store):
        app.state.hall = Hall(store, settings.limits)
        async with app.state.hall.running():
            yield


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall | None = connection.app.state.hall
    if hall is None:
        cause = connection.app.state.online_fault
        raise OnlineOffError(
            f"online play is off, as the server cannot use its data folder ({cause}): "
            "start it with --data DIR",
            cause=cause,
        )
    return hall


def counted_client(connection: HTTPConnection) -> str | None:
    """Whom to count games and sockets against, or None for the host's own machine."""
    client = client_of(connection)
    # A proxy's visitors come from loopback too if it does not name them, but ask for another host.
    at_home = is_loopback(client) and is_loopback(connection.url.hostname or "")
    return None if at_home else client


async def _token(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if given is None:
        raise NoTokenError("this needs the seat's token, as Authorization: Bearer TOKEN")
    return given.credentials


TokenParam = Annotated[str, Depends(_token)]


def allow_open_files(wanted: int) -> None:
    """The usual allowance is 256 on macOS and 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < allowed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
