"""Starting online play, and what its routes read from a request."""

import logging
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from typing import Annotated

from fastapi import Depends, FastAPI, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from konigsberg.online.access import bearer_of
from konigsberg.online.errors import NoTokenError, OnlineOffError, StoreError
from konigsberg.online.links import Bearer
from konigsberg.online.service import GameService
from konigsberg.online.stores import open_store
from konigsberg.online.upkeep import Upkeep
from konigsberg.server.params import client_of
from konigsberg.server.settings import Settings, is_loopback

_log = logging.getLogger(__name__)


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    settings: Settings = app.state.settings
    app.state.online = None
    try:
        store = open_store(settings.data, settings.database)
    except StoreError as error:
        if settings.data or settings.database is not None:
            raise
        # Nobody asked for this folder, so its faults must not stand in the way of a local game.
        _log.warning("warning: online play is off: %s", error)
        app.state.online_fault = error.code
        yield
        return
    # A socket, and a connection for moves, for each visitor.
    allow_open_files(2 * settings.limits.sockets)
    with closing(store):
        app.state.online = GameService(store, settings.limits)
        async with Upkeep(app.state.online).running():
            yield


def service_of(connection: HTTPConnection) -> GameService:
    service: GameService | None = connection.app.state.online
    if service is None:
        cause = connection.app.state.online_fault
        raise OnlineOffError(
            f"online play is off, as the server cannot use its data folder ({cause}): "
            "start it with --data DIR",
            cause=cause,
        )
    return service


def counted_client(connection: HTTPConnection) -> str | None:
    """Whom to count games and sockets against, or None for the host's own machine."""
    client = client_of(connection)
    # A proxy's visitors come from loopback too if it does not name them, but ask for another host.
    at_home = is_loopback(client) and is_loopback(connection.url.hostname or "")
    return None if at_home else client


def token_in(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return (scheme.lower() == "bearer" and token.strip()) or None


class _Authorised(HTTPBearer):
    """The scheme for OpenAPI and the look-up in one, as each dependency costs a move time."""

    async def __call__(self, request: Request) -> Bearer:  # type: ignore[override]
        if not (token := token_in(request)):
            raise NoTokenError("this needs a token or a key, as Authorization: Bearer TOKEN")
        return await bearer_of(service_of(request), token)


_authorised = _Authorised(
    scheme_name="HTTPBearer",
    description="The token that came with the seat, the player's key, or a private link's token.",
)
BearerParam = Annotated[Bearer, Depends(_authorised)]


def allow_open_files(wanted: int) -> None:
    """The usual allowance is 256 on macOS and 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < allowed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
