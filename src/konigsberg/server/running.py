"""Running the application: finding a port, warming the engine, and stopping cleanly."""

import asyncio
import errno
import gc
import logging
import os
import socket
import sys
from collections.abc import Callable
from dataclasses import replace
from types import FrameType

import uvicorn
from fastapi import FastAPI

from konigsberg import KonigsbergError
from konigsberg.engine import Engine, Stop
from konigsberg.game.text import quoted
from konigsberg.server.accepting import KeepsAccepting, ignore_resets
from konigsberg.server.app import create_app
from konigsberg.server.protocol import BoundedHttp, TidySocket
from konigsberg.server.settings import Settings

MAX_SOCKET_MESSAGE_BYTES = 16 * 1024
_SPARE_PORTS = 20
_SECONDS_TO_FINISH = 3
_SECONDS_BETWEEN_PINGS = 40  # With thousands of slow games, pings are much of the work.
# With a thousand sockets, collecting any but the youngest objects stops every game for up to
# 0.1 s, and finds little. This makes it rare.
_COLLECTION_THRESHOLDS = (700, 10_000, 2)
# A commit's thread needs the interpreter a dozen times, and may wait this long for it each time.
_SECONDS_BETWEEN_THREADS = 0.001
# The page loads first, and then the engine. A search that comes sooner loads it itself.
_SECONDS_FOR_THE_PAGE = 1


def serve(
    settings: Settings, engine: Engine, *, any_port: bool, on_ready: Callable[[Settings], None]
) -> None:
    """Serve until Ctrl-C. With `any_port`, a port in use gives way to the next that is free."""
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    spares = [*range(settings.port + 1, settings.port + _SPARE_PORTS), 0] if any_port else []
    with _listen(settings.host, [settings.port, *spares]) as listener:
        settings = replace(settings, port=listener.getsockname()[1])
        server = _Server(create_app(settings, engine), engine, lambda: on_ready(settings))
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(server.serve([listener]))


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        from asyncio.windows_events import IocpProactor, ProactorEventLoop

        class Proactor(KeepsAccepting, IocpProactor):
            pass

        loop = ProactorEventLoop(Proactor())
        loop.set_exception_handler(ignore_resets)
        return loop
    import uvloop

    return uvloop.new_event_loop()


def _listen(host: str, ports: list[int]) -> socket.socket:
    try:
        choices = socket.getaddrinfo(
            host or None, 0, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
        )
    except (socket.gaierror, UnicodeError):
        raise KonigsbergError(f"cannot listen on {quoted(host)}: there is no such host") from None
    family, kind, protocol, _, address = min(choices)  # IPv4, where a name has both.
    for port in ports:
        # The protocol matters: asyncio sends small writes at once only on sockets marked as TCP.
        listener = socket.socket(family, kind, protocol)
        if os.name == "posix":  # On Windows this would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((address[0], port, *address[2:]))
            listener.listen()
        except OSError as error:
            listener.close()
            failure = error
        else:
            return listener
    if failure.errno == errno.EADDRINUSE:
        raise KonigsbergError(f"port {port} is in use: choose another with --port")
    raise KonigsbergError(f"cannot listen on {host}, port {ports[0]}: {failure.strerror}")


def _is_no_cancellation(record: logging.LogRecord) -> bool:
    """Each socket that is still open when the time to finish runs out would log a traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


class _Server(uvicorn.Server):
    def __init__(self, app: FastAPI, engine: Engine, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            http=BoundedHttp,
            ws=TidySocket,
            lifespan="off",
            log_level="warning",
            access_log=False,
            use_colors=False,
            server_header=False,
            forwarded_allow_ips=app.state.settings.proxy_networks,
            ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
            ws_ping_interval=_SECONDS_BETWEEN_PINGS,
            ws_ping_timeout=_SECONDS_BETWEEN_PINGS,
            ws_per_message_deflate=False,  # Its buffers would be most of a socket's memory.
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        super().__init__(config)
        self._app, self._engine, self._on_ready = app, engine, on_ready
        self._warming = Stop()

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        # Entered here and not by uvicorn, which would log a refusal to start as a traceback.
        async with self._app.router.lifespan_context(self._app):
            try:
                await super().serve(sockets)
            finally:
                self._warming.set()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        loop = asyncio.get_running_loop()
        loop.call_later(_SECONDS_FOR_THE_PAGE, loop.run_in_executor, None, self._warm_up)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.searches.close()
        logging.getLogger("uvicorn.error").addFilter(_is_no_cancellation)
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """As uvicorn's, which would raise the signal again before the application had closed."""
        self.force_exit = self.should_exit
        self.should_exit = True

    def _warm_up(self) -> None:
        try:
            self._engine.warm_up(self._warming)
            # What is loaded stays for good. Walking it in every full collection would stall games.
            gc.freeze()
        except KonigsbergError as error:
            if not self.should_exit:
                logging.getLogger("uvicorn.error").warning("%s", error)
