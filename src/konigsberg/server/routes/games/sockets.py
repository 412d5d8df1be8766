"""The socket that sends a game to its players and watchers whenever it changes.

It also takes moves, at half the cost of a request.
"""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from konigsberg import KonigsbergError
from konigsberg.online.access import bearer_of, no_such_link
from konigsberg.online.live import Follower, LiveGame
from konigsberg.online.service import GameService, no_such_game
from konigsberg.server.errors import refusal_fields
from konigsberg.server.routes.games.bodies import Moving
from konigsberg.server.routes.games.service import counted_client, service_of, token_in
from konigsberg.server.routes.games.views import game_json

router = APIRouter()

# A browser can set no other header on a socket, and an address would reach the proxy's log.
_PROTOCOL, _TOKEN_PROTOCOL = "konigsberg", "token."
_CLOSE_CODES = 4000  # plus the HTTP status
_SECONDS_BETWEEN_QUESTIONS = 0.25


@router.websocket("/games/{game_id}/socket")
async def follow(socket: WebSocket, game_id: str) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept(_PROTOCOL if _PROTOCOL in socket.scope["subprotocols"] else None)
        try:
            service, token = service_of(socket), _token(socket)
            bearer = await bearer_of(service, token) if token else None
            async with service.follow(game_id, bearer, counted_client(socket)) as following:
                await _send_news(socket, service, *following)
        except KonigsbergError as error:
            await _send(socket, json.dumps(refusal_fields(error)))
            await socket.close(_CLOSE_CODES + getattr(error, "status", 400))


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


async def _send_news(
    socket: WebSocket, service: GameService, live: LiveGame, follower: Follower
) -> None:
    listening = asyncio.create_task(_listen(socket, service, live, follower))
    listening.add_done_callback(lambda _: follower.news.set())
    try:
        while await follower.news.wait() and not listening.done():
            follower.news.clear()
            if live.game is None:
                raise no_such_game()
            if follower.revoked:
                raise no_such_link()
            # Asked each time, since a guest may leave a seat and another take it.
            you = follower.bearer and live.game.player(follower.bearer.owner)
            game = game_json(service, live.game, you)
            await _send(socket, f'{{"game":{game},"you":{you or "null"}}}')
    finally:
        listening.cancel()


async def _listen(
    socket: WebSocket, service: GameService, live: LiveGame, follower: Follower
) -> None:
    """A player's move is made. Any other message asks for the game again, so that a page that
    wakes up can tell if its socket is alive. So does a move that is refused: HTTP tells why.
    """
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        before = live.game
        await _try_move(service, live, follower, message.get("text") or "")
        if live.game is before:
            follower.news.set()
            await asyncio.sleep(_SECONDS_BETWEEN_QUESTIONS)


async def _try_move(service: GameService, live: LiveGame, follower: Follower, text: str) -> None:
    if (bearer := follower.bearer) and live.game and not follower.revoked and text.startswith("{"):
        with suppress(ValidationError, KonigsbergError):
            sent = Moving.model_validate_json(text)
            await service.change(
                live.game.id, lambda game, now: sent.apply(game, bearer.owner, now)
            )
