"""The socket that sends a game to its players and watchers whenever it changes."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from konigsberg import KonigsbergError
from konigsberg.online.hall import Hall, no_such_game
from konigsberg.online.room import Room, Visitor
from konigsberg.server.errors import refusal_fields
from konigsberg.server.routes.games.service import counted_client, hall_of
from konigsberg.server.routes.games.views import News, view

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
            hall = hall_of(socket)
            async with hall.visit(game_id, _token(socket), counted_client(socket)) as visit:
                await _send_news(socket, hall, *visit)
        except KonigsbergError as error:
            await socket.send_text(json.dumps(refusal_fields(error)))
            await socket.close(_CLOSE_CODES + getattr(error, "status", 400))


def _token(socket: WebSocket) -> str | None:
    for protocol in socket.scope["subprotocols"]:
        if protocol.startswith(_TOKEN_PROTOCOL):
            return str(protocol.removeprefix(_TOKEN_PROTOCOL))
    return socket.headers.get("authorization", "").partition(" ")[2] or None


async def _send_news(socket: WebSocket, hall: Hall, room: Room, visitor: Visitor) -> None:
    listening = asyncio.create_task(_listen(socket, visitor))
    listening.add_done_callback(lambda _: visitor.news.set())
    try:
        while await visitor.news.wait() and not listening.done():
            visitor.news.clear()
            if room.table is None:
                raise no_such_game()
            news = News(game=view(hall, room.table), you=visitor.side)
            await socket.send_text(news.model_dump_json())
    finally:
        listening.cancel()


async def _listen(socket: WebSocket, visitor: Visitor) -> None:
    """Any message asks for the game again: a page that wakes up can tell if its socket is alive."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        visitor.news.set()
        await asyncio.sleep(_SECONDS_BETWEEN_QUESTIONS)
