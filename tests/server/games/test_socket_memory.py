import asyncio
import gc
import weakref

import uvicorn
from uvicorn.server import ServerState
from websockets.asyncio.client import connect

from konigsberg.server.protocol import BoundedHttp, TidySocket


async def greet(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    await receive()


async def left_by_a_socket():
    config = uvicorn.Config(greet, ws=TidySocket, log_config=None)
    state, made = ServerState(), weakref.WeakSet()

    def accept():
        made.add(protocol := BoundedHttp(config, state, {}))
        return protocol

    async with await asyncio.get_running_loop().create_server(accept, "127.0.0.1", 0) as server:
        async with connect(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}", proxy=None):
            made.update(each.conn for each in state.connections)
            assert made
        async with asyncio.timeout(60):
            while state.connections or state.tasks:
                await asyncio.sleep(0)
    return made


def test_a_closed_socket_is_freed_without_a_collection():
    gc.disable()
    try:
        assert not list(asyncio.run(left_by_a_socket()))
    finally:
        gc.enable()
