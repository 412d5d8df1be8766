"""Runs the kernel for one request: on as many threads as help, and only until told to stop."""

import queue
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from konigsberg.engine.batch import Batch
from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.loader import LOADER, KernelError, Run
from konigsberg.engine.memory import Desk, Memory
from konigsberg.engine.stop import SearchStoppedError, Stop
from konigsberg.game.move import Move
from konigsberg.game.rules import Rules

Item = TypeVar("Item")
Result = TypeVar("Result")

# Most questions take fewer nodes than this, and are answered before a thread could start.
_QUICK_NODES = 500
_NO_LIMIT = 1 << 62
_POLL_SECONDS = 0.004
_STACK_BYTES = 64 << 20
_stack_lock = threading.Lock()


class Candidate(NamedTuple):
    """A safe move: the packed position after it, its safe replies, and what the table knows."""

    walk: int
    after: int
    replies: int
    facts: int

    @property
    def move(self) -> Move:
        return Move(interface.walk_name(self.walk))


def _start_thread(target: Callable[..., None], *arguments: object) -> None:
    with _stack_lock:  # The size is a setting of the whole process.
        usual = threading.stack_size(_STACK_BYTES)
        try:
            threading.Thread(target=target, args=arguments, daemon=True).start()
        finally:
            threading.stack_size(usual)


class Runner:
    def __init__(self, memory: Memory, share: Callable[[], int], *stops: Stop) -> None:
        """`share` tells how many threads the request may use at the moment."""
        self._memory, self._share = memory, share
        self._own = Stop()
        self._stops = (*stops, self._own)
        self._started = time.perf_counter()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    @property
    def nodes(self) -> int:
        return self._own.nodes

    def count(self, nodes: int) -> None:
        for stop in self._stops:
            stop.nodes += nodes

    def part(self, stop: Stop, share: Callable[[], int] | None = None) -> "Runner":
        """A runner for a part of this request, which that stop ends too."""
        return Runner(self._memory, share or self._share, *self._stops, stop)

    def _is_stopped(self) -> bool:
        return any(stop.is_set() for stop in self._stops)

    def check_stop(self) -> None:
        if self._is_stopped():
            raise SearchStoppedError("the search was stopped before it had an answer")

    def kernel(self) -> Run:
        if LOADER.run:
            return LOADER.run
        began = time.perf_counter()
        while (run := LOADER.wait(_POLL_SECONDS)) is None:
            self.check_stop()
        self._started += time.perf_counter() - began  # Compiling is not thinking.
        return run

    def candidates(self, rules: Rules, position: int) -> list[Candidate]:
        """The safe moves in alphabetical order, captures aside."""
        run = self.kernel()
        with self._memory.desk(rules, 0) as desk:
            top = run(desk.address, interface.LIST_SAFE, position, 0)
            return [
                Candidate(walk, after, replies, facts)
                for after, _, _, walk, _, replies, facts, _ in desk.listed(top)
            ]

    def run(self, rules: Rules, job: int, position: int, argument: int) -> int:
        self.check_stop()
        run = self.kernel()
        with self._memory.desk(rules, _QUICK_NODES) as desk:
            answer = run(desk.address, job, position, argument)
            self.count(desk.work.nodes)
        if answer != interface.STOPPED:
            return answer
        return self._run_on_threads(rules, job, position, argument)

    def map(
        self, function: Callable[["Runner", Item], Result], items: Iterable[Item]
    ) -> Iterator[Result]:
        """Apply the function to the items side by side, and give its results in their order."""
        batch: Batch[Item, Result] = Batch(self._share())

        def share() -> int:  # As the batch runs out, what is left of it gets more threads.
            return max(1, self._share() // max(1, batch.unfinished))

        return batch.map(lambda item: function(self.part(batch.abandoned, share), item), items)

    def _run_on_threads(self, rules: Rules, job: int, position: int, argument: int) -> int:
        # This thread only watches, since machine code sees neither Ctrl-C nor the clock.
        run = self.kernel()
        answers: queue.SimpleQueue[int] = queue.SimpleQueue()
        desks: list[Desk] = []

        def search(desk: Desk) -> None:
            answers.put(run(desk.address, job, position, argument))

        answer, counted = None, 0
        try:
            while answer is None and not self._is_stopped():
                while len(desks) < (
                    self._share() if job in (interface.ASK, interface.WITHIN) else 1
                ):
                    desks.append(self._memory.take(rules, _NO_LIMIT))
                    for desk in desks:
                        desk.work.cooperating = len(desks) > 1
                    _start_thread(search, desks[-1])
                answer = _next_within(answers, _POLL_SECONDS)
                searched = sum(desk.work.nodes for desk in desks)
                self.count(searched - counted)
                counted = searched
        finally:
            for desk in desks:
                desk.work.stop = True
        for _ in range(len(desks) - (answer is not None)):
            answers.get()
        for desk in desks:
            self._memory.give_back(desk)
        if answer is None or answer == interface.STOPPED:
            self.check_stop()
            raise KernelError("the search outgrew its workspace")
        return answer


def _next_within(source: queue.SimpleQueue[Item], seconds: float) -> Item | None:
    try:
        return source.get(timeout=seconds)
    except queue.Empty:
        return None
