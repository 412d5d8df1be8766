"""Processes for plain Python work, such as drawing a GIF or reading a record.

In a thread, such work would hold the interpreter's lock against online games, and could not be
stopped. A process shares no lock and can be killed. The standard pools will not do: they cannot
kill one task, and they run the main script again.
"""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, TYPE_CHECKING, Any, TypeVar

from konigsberg import KonigsbergError

if TYPE_CHECKING:
    from konigsberg.engine import Stop

T = TypeVar("T")

IDLE_SECONDS = 60
_POLL_SECONDS = 0.01


class WorkerDiedError(KonigsbergError):
    code = "worker-died"
    status = 503


class Workers:
    """Starts a process when none is idle, so the callers' number bounds that of the processes."""

    def __init__(self) -> None:
        self._idle: list[tuple[_Worker, threading.Timer]] = []
        self._lock = threading.Lock()
        self._closed = False

    def call(self, function: Callable[[], T], stop: "Stop") -> T:
        """The function must pickle, as a `partial` of one at the top of a module does."""
        worker = self._take()
        try:
            fault, result = worker.ask(pickle.dumps(function), stop)
        except BaseException:
            worker.end()
            raise
        self._rest(worker)
        if fault:
            kind, arguments, attributes = fault
            error = kind.__new__(kind, *arguments)  # Our errors' constructors differ.
            vars(error).update(attributes)
            raise error
        return result  # type: ignore[no-any-return]

    def close(self) -> None:
        self._closed = True
        for worker, _ in list(self._idle):
            self._retire(worker)

    def _take(self) -> "_Worker":
        with self._lock:
            while self._idle:
                worker, timer = self._idle.pop()
                timer.cancel()
                if worker.is_alive():
                    return worker
                worker.end()
        return _Worker()

    def _rest(self, worker: "_Worker") -> None:
        """A worker that nobody needs ends after a while, and its memory goes with it."""
        timer = threading.Timer(0 if self._closed else IDLE_SECONDS, self._retire, [worker])
        timer.daemon = True
        with self._lock:
            self._idle.append((worker, timer))
            timer.start()

    def _retire(self, worker: "_Worker") -> None:
        with self._lock:
            for entry in self._idle:
                if entry[0] is worker:
                    self._idle.remove(entry)
                    entry[1].cancel()
                    worker.end()
                    return


class _Worker:
    def __init__(self) -> None:
        # Out of reach of the terminal's Ctrl-C: the server ends it, or the end of its input does.
        apart: dict[str, Any] = {"start_new_session": True}
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
            apart = {"creationflags": flags}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            **apart,
        )

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, request: bytes, stop: "Stop") -> Any:
        answers: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=self._exchange, args=(request, answers), daemon=True).start()
        while not stop.is_set():
            with suppress(Empty):
                if answer := answers.get(timeout=_POLL_SECONDS):
                    return answer
                break
        raise WorkerDiedError("the worker process ended early, perhaps for lack of memory")

    def end(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()

    def _exchange(self, request: bytes, answers: SimpleQueue[Any]) -> None:
        assert self._process.stdin and self._process.stdout
        try:
            _send(request, self._process.stdin)
            answers.put(pickle.load(self._process.stdout))
        except Exception:  # A pipe can fail in many ways when its process is killed.
            answers.put(None)


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(10)
    requests: SimpleQueue[bytes] = SimpleQueue()
    answers, sys.stdout = sys.stdout.buffer, sys.stderr

    def listen() -> None:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        os._exit(0)  # The server has gone, even if it was killed.

    threading.Thread(target=listen, daemon=True).start()
    while True:
        try:
            answer = None, pickle.loads(requests.get())()
        except KonigsbergError as error:
            answer = (type(error), error.args, vars(error)), None  # type: ignore[assignment]
        except Exception:
            answer = (RuntimeError, (traceback.format_exc(),), {}), None  # type: ignore[assignment]
        try:
            _send(answer, answers)
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    _serve()
