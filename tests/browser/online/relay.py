"""A relay on loopback that can swallow traffic, as a phone's network does: with no reset."""

import asyncio
import threading
from contextlib import suppress


class Relay:
    """`seen` holds all that browsers sent, which is all that any server could log."""

    def __init__(self, port):
        self._port, self._loop, self.seen = port, asyncio.new_event_loop(), bytearray()
        self._fatal, self._writers, self.swallowed = None, [], threading.Event()

    def swallow(self, fatal=lambda data: True):
        """From now on, a connection goes silent for good, both ways, at data that is fatal."""
        self.swallowed.clear()
        self._fatal = fatal

    def mend(self):
        """Connections that have gone silent stay so."""
        self._fatal = None

    async def _connect(self, reader, writer):
        silent = False

        async def carry(source, sink):
            nonlocal silent
            with suppress(ConnectionError):
                while data := await source.read(65536):
                    self.seen += data if source is reader else b""
                    if self._fatal and self._fatal(data):
                        silent = True
                        self.swallowed.set()
                    if not silent:
                        sink.write(data)
            if not silent:
                sink.close()

        self._writers.append(writer)
        answers, requests = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers.append(requests)
        await asyncio.gather(carry(reader, requests), carry(answers, writer))

    async def _close(self):
        self._server.close()
        for writer in self._writers:
            writer.close()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    def __enter__(self):
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        listening = asyncio.start_server(self._connect, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(listening, self._loop).result(30)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result(30)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
