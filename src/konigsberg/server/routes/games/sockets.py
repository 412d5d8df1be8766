"""The socket that sends a game to its players and watchers whenever it changes.

It also takes commands, and goes on to a rematch, for far less than a request or a new socket costs.
"""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from konigsberg import KonigsbergError
from konigsberg.online.access import bearer_of, no_such_link
from konigsberg.online.live import Follower, LiveGame
from konigsberg.online.service import GameService, no_such_game
from konigsberg.server.errors import refusal_fields
from konigsberg.server.routes.games.bodies import CallingOff, Command, Moving, Offering, Resigning
from konigsberg.server.routes.games.service import counted_client, service_of, token_in
from konigsberg.server.routes.games.views import game_json

router = APIRouter()

# A browser can set no other header on a socket, and an address would reach the proxy's log.
_PROTOCOL, _TOKEN_PROTOCOL = "konigsberg", "token."
_CLOSE_CODES = 4000  # plus the HTTP status
_SECONDS_BETWEEN_QUESTIONS = 0.25
_COMMANDS: dict[str, type[Command]] = {
    "moves": Moving,
    "offers": Offering,
    "resign": Resigning,
    "call-off": CallingOff,
}


@router.websocket("/games/{game_id}/socket")
async def follow(socket: WebSocket, game_id: str) -> None:
    async with _ended_by_refusal(socket):
        await socket.accept(_PROTOCOL if _PROTOCOL in socket.scope["subprotocols"] else None)
        service, token, client = service_of(socket), _token(socket), counted_client(socket)
        while game_id:
            bearer = await bearer_of(service, token) if token else None
            async with service.follow(game_id, bearer, client) as (live, follower):
                sending = asyncio.create_task(_send_news(socket, service, live, follower))
                try:
                    game_id = await _listen(socket, service, game_id, live, follower, client)
                finally:
                    sending.cancel()


def _token(socket: WebSocket) -> str | None:
    for protocol in socket.scope["subprotocols"]:
        if protocol.startswith(_TOKEN_PROTOCOL):
            return str(protocol.removeprefix(_TOKEN_PROTOCOL))
    return token_in(socket)


async def _send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:  # uvicorn has closed it, as for a missed ping, and has yet to say so.
        raise WebSocketDisconnect from None


@asynccontextmanager
async def _ended_by_refusal(socket: WebSocket) -> AsyncIterator[None]:
    with suppress(WebSocketDisconnect):
        try:
            yield
        except KonigsbergError as error:
            await _send(socket, json.dumps(refusal_fields(error)))
            await socket.close(_CLOSE_CODES + getattr(error, "status", 400))


async def _send_news(
    socket: WebSocket, service: GameService, live: LiveGame, follower: Follower
) -> None:
    async with _ended_by_refusal(socket):
        while await follower.news.wait():
            follower.news.clear()
            if live.game is None:
                raise no_such_game()
            if follower.revoked:
                raise no_such_link()
            # Asked each time, since a guest may leave a seat and another take it.
            you = follower.bearer and live.game.player(follower.bearer.owner)
            game = game_json(service, live.game, you)
            await _send(socket, f'{{"game":{game},"you":{you or "null"}}}')


async def _listen(
    socket: WebSocket,
    service: GameService,
    game_id: str,
    live: LiveGame,
    follower: Follower,
    client: str | None,
) -> str:
    """Return the id of the rematch to go on to, or nothing once the socket has closed.

    Any message that changes nothing asks for the game again, so that a page that wakes up can tell
    if its socket is alive. So does a command that is refused: HTTP tells why.
    """
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        before, bearer = live.game, None if follower.revoked else follower.bearer
        route, _, body = (message.get("text") or "").partition(" ")
        with suppress(ValidationError, KonigsbergError):
            if bearer and route in _COMMANDS:
                command = _COMMANDS[route].model_validate_json(body or "{}")
                await service.change(game_id, command.by(service, bearer), client)
            elif route == "rematch" and (rematch := (await service.look(game_id)).rematch):
                return rematch
        if live.game is before:
            follower.news.set()
            await asyncio.sleep(_SECONDS_BETWEEN_QUESTIONS)
    return ""
