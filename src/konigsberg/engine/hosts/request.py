"""Runs the kernel for one request: on as many threads as help, and only until told to stop."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from konigsberg.engine.batch import Batch
from konigsberg.engine.hosts.linking import Run
from konigsberg.engine.hosts.loader import LOADERS, KernelError
from konigsberg.engine.hosts.memory import Memory, ThreadMemory
from konigsberg.engine.hosts.packing import IRON_SHIFT, SIDE_SHIFT, move_named, packing_for
from konigsberg.engine.hosts.subject import KernelSubject, position_of
from konigsberg.engine.kernel.interface import STANDARD, STOPPED, Job, Shape
from konigsberg.engine.stop import SearchStoppedError, Stop
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.position import Position

Item = TypeVar("Item")
Result = TypeVar("Result")

# Most questions take fewer nodes than this, and are answered before a thread could start.
_QUICK_NODES = 500
# With no other thread to help, a job stays for about as long as a stop may go unnoticed.
_LONE_NODES = {STANDARD: 5000}
_NO_LIMIT = 1 << 62
_POLL_SECONDS = 0.004
_STACK_BYTES = 64 << 20
# Threads share out a job only through the table, which these leave alone.
_SOLITARY_JOBS = (Job.PERFT, Job.PROVE)
_stack_lock = threading.Lock()


class Candidate(NamedTuple):
    """A safe move: its name and number in the kernel, the position after it, and safe replies."""

    name: int
    walk: int
    after: int
    replies: int

    @property
    def move(self) -> Move:
        return move_named(self.name)


class KernelAnswer(NamedTuple):
    number: int
    chosen: int

    @property
    def move(self) -> Move | None:
        return move_named(self.chosen) if self.chosen else None


def _start_thread(target: Callable[..., None], *arguments: object) -> None:
    with _stack_lock:  # The size is a setting of the whole process.
        usual = threading.stack_size(_STACK_BYTES)
        try:
            threading.Thread(target=target, args=arguments, daemon=True).start()
        finally:
            threading.stack_size(usual)


class Request:
    def __init__(self, memory: Memory, threads: Callable[[], int], *stops: Stop | None) -> None:
        """`threads` tells how many the request may use at the moment."""
        self._memory, self.threads = memory, threads
        self.stop = Stop.within(*stops)
        self._started = time.perf_counter()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    @property
    def nodes(self) -> int:
        return self.stop.nodes

    def check_stop(self) -> None:
        if self.stop.is_set():
            raise SearchStoppedError("the search was stopped before it had an answer")

    def kernel(self, shape: Shape) -> Run:
        loader = LOADERS[shape]
        if loader.run:
            return loader.run
        began, attempt = time.perf_counter(), loader.start()
        while not attempt.wait(_POLL_SECONDS):
            self.check_stop()
        self._started += time.perf_counter() - began  # Compiling is not thinking.
        return attempt.result()

    def prepare(self, subject: Position | Game) -> KernelSubject:
        self.kernel(packing_for(position_of(subject).rules).shape)
        return KernelSubject(self._memory, subject)

    def candidates(self, subject: KernelSubject) -> list[Candidate]:
        """The safe moves in alphabetical order, captures aside."""
        memory = self._take(subject, 0, {"job": Job.LIST_SAFE})
        top = self.kernel(memory.shape)(memory.address)
        candidates = [
            Candidate(name, walk, position | iron << IRON_SHIFT | side << SIDE_SHIFT, replies)
            for position, _, _, name, iron, _, walk, _, replies, _, side, _ in memory.listed(top)
        ]
        self._memory.give_back(memory)
        return candidates

    def run(self, subject: KernelSubject, job: Job, **fields: int) -> KernelAnswer:
        self.check_stop()
        fields["job"] = job
        lone = self.threads() == 1 and _LONE_NODES.get(subject.packing.shape)
        memory = self._take(subject, lone or _QUICK_NODES, fields)
        answer = KernelAnswer(self.kernel(memory.shape)(memory.address), memory.work.chosen)
        self.stop.count(memory.work.nodes)
        self._memory.give_back(memory)
        return self._run_on_threads(subject, fields) if answer.number == STOPPED else answer

    def map(
        self, function: Callable[["Request", Item], Result], items: Iterable[Item]
    ) -> Iterator[Result]:
        """Apply the function to the items side by side, and give its results in their order."""
        batch: Batch[Item, Result] = Batch(self.threads())

        def share() -> int:  # As the batch runs out, what is left of it gets more threads.
            return max(1, self.threads() // max(1, batch.unfinished))

        def apply(item: Item) -> Result:
            return function(Request(self._memory, share, self.stop, batch.abandoned), item)

        return batch.map(apply, items)

    def _take(self, subject: KernelSubject, nodes: int, fields: dict[str, int]) -> ThreadMemory:
        memory = self._memory.take(subject.packing.shape)
        memory.use(subject.table)
        memory.write(subject.fields | fields)
        work = memory.work
        work.nodes = work.stop = work.cooperating = 0
        work.node_limit = nodes
        return memory

    def _run_on_threads(self, subject: KernelSubject, fields: dict[str, int]) -> KernelAnswer:
        # This thread only watches, since machine code sees neither Ctrl-C nor the clock.
        run = self.kernel(subject.packing.shape)
        answers: queue.SimpleQueue[KernelAnswer] = queue.SimpleQueue()
        team: list[ThreadMemory] = []

        def search(memory: ThreadMemory, _kept_alive: KernelSubject) -> None:
            answers.put(KernelAnswer(run(memory.address), memory.work.chosen))

        answer, counted = None, 0
        try:
            while answer is None and not self.stop.is_set():
                while len(team) < (1 if fields["job"] in _SOLITARY_JOBS else self.threads()):
                    team.append(self._take(subject, _NO_LIMIT, fields))
                    for memory in team:
                        memory.work.cooperating = len(team) > 1
                    _start_thread(search, team[-1], subject)
                with contextlib.suppress(queue.Empty):
                    answer = answers.get(timeout=_POLL_SECONDS)
                searched = sum(memory.work.nodes for memory in team)
                self.stop.count(searched - counted)
                counted = searched
        finally:
            for memory in team:
                memory.work.stop = True
        for _ in range(len(team) - (answer is not None)):
            answers.get()
        for memory in team:
            self._memory.give_back(memory)
        if answer is None or answer.number == STOPPED:
            self.check_stop()
            raise KernelError("the search outgrew its workspace")
        return answer
