"""The memory that the kernel works in: charts, a shared table, and a workspace for each thread."""

import contextlib
import ctypes
import mmap
import struct
import sys
import threading
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from itertools import count

from konigsberg.engine.hosts.loader import LOADERS, KernelError
from konigsberg.engine.hosts.packing import Packing
from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.interface import BOTTOM, Job, Open, Shape, Workspace

_STACK_BYTES = 192 << 20
_MAX_OPEN = 1 << 21
_MAX_DEPTH = 50_000
_SERIALS = count()


class Block:
    """Zeroed memory, which costs nothing until it is touched."""

    def __init__(self, size: int, huge_pages: bool = False) -> None:
        try:
            if sys.platform == "win32":
                self.bytes = mmap.mmap(-1, size)
            else:
                self.bytes = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
        except OSError as error:
            raise MemoryError(f"{size >> 20} MB could not be had") from error
        if sys.platform == "linux":
            with contextlib.suppress(OSError):
                self.bytes.madvise(mmap.MADV_HUGEPAGE if huge_pages else mmap.MADV_NOHUGEPAGE)
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(self.bytes))


@lru_cache(maxsize=8)
def chart_for(packing: Packing, steps: int | None) -> Block:
    """The kernel must be loaded."""
    run = LOADERS[packing.shape].start().result()
    chart = Block(packing.shape.chart_offset())
    for part, numbers in packing.chart_head(steps).items():
        offset = packing.shape.chart_offset(part)
        struct.pack_into(f"{len(numbers)}q", chart.bytes, offset, *numbers)
    work = Workspace(job=Job.CHART, chart=chart.address)
    if not run(ctypes.addressof(work)):
        raise KernelError(f"the board {packing.board} has more walks than the engine can hold")
    return chart


class KnowledgeTable:
    """What searches have proved, under a limited number of contexts."""

    def __init__(self, shape: Shape, megabytes: int) -> None:
        buckets = (megabytes << 20) // shape.bucket_bytes
        bits = max(buckets.bit_length() - 1, interface.MIN_BUCKET_BITS)
        self.entries = Block(
            interface.TABLE_HEAD_BYTES + (shape.bucket_bytes << bits), huge_pages=True
        )
        self._busy = Block(interface.BUSY_SLOTS * 8)
        self.fields = {"table": self.entries.address, "bucket_bits": bits}
        self.fields["busy"] = self._busy.address
        self.serial = next(_SERIALS)
        self.contexts: dict[Hashable, int] = {}


class ThreadMemory:
    """A workspace together with the stacks that it points at."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self._serial: int | None = None
        self._child = struct.Struct(f"4q8i{shape.child_bytes - ctypes.sizeof(interface.Child)}x")
        self._blocks = {
            "children": Block(_STACK_BYTES),
            "opened": Block(_MAX_OPEN * ctypes.sizeof(Open)),
            "chains": Block(interface.CHAINS * 8),
            "recent": Block(interface.RECENT_BYTES),
            "orders": Block(_STACK_BYTES // shape.child_bytes * 4),
        }
        self._own = Block(mmap.PAGESIZE)  # So that no two threads' counters share a cache line.
        self.address = self._own.address
        self.work = Workspace.from_address(self.address)
        self.write({name: block.address for name, block in self._blocks.items()})
        self.work.max_children = _STACK_BYTES // shape.child_bytes
        self.work.max_open, self.work.max_depth = _MAX_OPEN, _MAX_DEPTH

    def use(self, table: KnowledgeTable) -> None:
        """What is recent stands under a table's contexts, and means nothing under another's."""
        if self._serial not in (None, table.serial):
            ctypes.memset(self.work.recent, 0, interface.RECENT_BYTES)
        self._serial = table.serial

    def write(self, fields: Mapping[str, int]) -> None:
        work = self.work
        for name, value in fields.items():
            setattr(work, name, value)

    def listed(self, top: int) -> Iterator[tuple[int, ...]]:
        """The fields of each of the root's children."""
        size = self._child.size
        return self._child.iter_unpack(self._blocks["children"].bytes[BOTTOM * size : top * size])


class Memory:
    """An engine's memory. It keeps only so many idle workspaces, so a burst leaves none behind."""

    def __init__(self, megabytes: int, spare_workspaces: int) -> None:
        self._megabytes, self._spare = megabytes, spare_workspaces
        self._tables = {interface.STANDARD: KnowledgeTable(interface.STANDARD, megabytes)}
        self._idle: dict[Shape, list[ThreadMemory]] = {s: [] for s in interface.SHAPES.values()}
        self._lock = threading.Lock()

    def table_for(self, shape: Shape, *contexts: Hashable) -> tuple[KnowledgeTable, list[int]]:
        """A table, and its number for each context.

        When the numbers run out a new table begins. Searches that have the old one keep it.
        """
        with self._lock:
            table = self._tables.get(shape)
            if not table or (
                len(table.contexts) + sum(context not in table.contexts for context in contexts)
                > interface.CONTEXTS
            ):
                table = self._tables[shape] = KnowledgeTable(shape, self._megabytes)
            return table, [table.contexts.setdefault(c, len(table.contexts)) for c in contexts]

    def take(self, shape: Shape) -> ThreadMemory:
        try:
            return self._idle[shape].pop()
        except IndexError:
            return ThreadMemory(shape)

    def give_back(self, memory: ThreadMemory) -> None:
        if len(self._idle[memory.shape]) < self._spare:
            self._idle[memory.shape].append(memory)
