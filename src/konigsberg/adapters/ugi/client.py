"""An outside UGI engine in a child process. Nothing that it does can hang or crash the caller."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

import psutil

from konigsberg.adapters.ugi.lines import lines_of
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.game import Game
from konigsberg.game.position import Position

_ANSWERS = ("ugiok", "readyok", "bestmove")
_MOST_UNREAD_ANSWERS = 100
_SECONDS_TO_QUIT = 1


class EngineFailedError(KonigsbergError):
    code = "engine-failed"


class EngineTimeoutError(EngineFailedError):
    code = "engine-timeout"


class UgiClient:
    def __init__(self, command: Sequence[str]) -> None:
        try:
            # In a session of its own, so that Ctrl-C ends the match and is not taken for a crash.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise EngineFailedError(f"could not be started: {error.strerror}") from None
        self._answers: SimpleQueue[list[str] | None] = SimpleQueue()
        self._requests: SimpleQueue[str | None] = SimpleQueue()
        # Either pipe can block for ever, so each has a thread.
        Thread(target=self._read, args=[self._process.stdout], daemon=True).start()
        Thread(target=self._write, args=[self._process.stdin], daemon=True).start()

    def greet(self, options: Mapping[str, str], seconds: float) -> None:
        self._ask("ugi", "ugiok", seconds)
        for name, value in options.items():
            self._requests.put(f"setoption name {name} value {value}")
        self._ask("isready", "readyok", seconds)

    def new_game(self, seconds: float) -> None:
        self._requests.put("uginewgame")
        self._ask("isready", "readyok", seconds)

    def best_move(self, game: Game, milliseconds: int, margin_ms: int) -> str:
        """The engine's answer as it gave it, which may be no move at all."""
        start = "startpos" if game.start == Position(rules=game.rules) else f"fen {game.start}"
        moves = f" moves {' '.join(game.moves)}" if game.moves else ""
        self._requests.put(f"position {start}{moves}")
        answer = self._ask(
            f"go movetime {milliseconds}", "bestmove", (milliseconds + margin_ms) / 1000
        )
        return answer[0] if answer else ""

    def close(self) -> None:
        """Ask it to quit, then end it and whatever it started."""
        self._requests.put("quit")
        self._requests.put(None)
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_SECONDS_TO_QUIT)
        finally:
            self._kill_family()
            self._process.wait()

    def _kill_family(self) -> None:
        with suppress(OSError, psutil.Error):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
            elif self._process.poll() is None:
                for child in psutil.Process(self._process.pid).children(recursive=True):
                    child.kill()
        self._process.kill()

    def _ask(self, request: str, expected: str, seconds: float) -> list[str]:
        self._requests.put(request)
        deadline = time.monotonic() + seconds
        with suppress(Empty):
            while (left := deadline - time.monotonic()) > 0:
                words = self._answers.get(timeout=left)
                if words is None:
                    raise EngineFailedError(f"exited before it sent {expected}")
                if words[0] == expected:
                    return words[1:]
        raise EngineTimeoutError(f"sent no {expected} within {seconds:g} s")

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            for words, whole in lines_of(pipe):
                if whole and words[0] in _ANSWERS and self._answers.qsize() < _MOST_UNREAD_ANSWERS:
                    self._answers.put(words)
        self._answers.put(None)

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # The reader reports an engine that has gone.
            for request in iter(self._requests.get, None):
                pipe.write(f"{request}\n".encode(errors="replace"))
                pipe.flush()
