"""The memory that the kernel works in: one shared table, and a workspace for each thread."""

import contextlib
import ctypes
import mmap
import struct
import sys
from collections.abc import Iterator

from konigsberg.engine.kernel import interface
from konigsberg.engine.kernel.interface import Child, Open, Workspace
from konigsberg.game.rules import NAMES, Rules

_CHILD = struct.Struct(f"{len(Child._fields_)}q{interface.CHILD_BYTES - ctypes.sizeof(Child)}x")


class _Block:
    """Zeroed memory, which costs nothing until it is touched."""

    def __init__(self, size: int, huge_pages: bool = False) -> None:
        try:
            if sys.platform == "win32":
                self._map = mmap.mmap(-1, size)
            else:
                self._map = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
        except OSError as error:
            raise MemoryError(f"{size >> 20} MB could not be had") from error
        if huge_pages and sys.platform == "linux":
            with contextlib.suppress(OSError):
                self._map.madvise(mmap.MADV_HUGEPAGE)
        self.address = ctypes.addressof(ctypes.c_char.from_buffer(self._map))


class Desk:
    """A workspace together with the memory that it points at."""

    def __init__(self, table: _Block, bucket_bits: int, busy: _Block) -> None:
        children = _Block(interface.MAX_CHILDREN * interface.CHILD_BYTES)
        opened = _Block(interface.MAX_OPEN * ctypes.sizeof(Open))
        chains = _Block(interface.CHAINS * 8)
        own = _Block(mmap.PAGESIZE)  # So that no two threads' counters share a cache line.
        self._blocks = table, busy, children, opened, chains, own
        self.address = own.address
        self.work = Workspace.from_address(own.address)
        self.work.table, self.work.bucket_bits = table.address, bucket_bits
        self.work.busy, self.work.chains = busy.address, chains.address
        self.work.children, self.work.opened = children.address, opened.address
        self._rules: Rules | None = None

    def listed(self, top: int) -> Iterator[tuple[int, ...]]:
        """The fields of each of the root's children. The root is first on the stack."""
        return _CHILD.iter_unpack(
            ctypes.string_at(self.work.children + _CHILD.size, (top - 1) * _CHILD.size)
        )

    def prepare(self, rules: Rules, node_limit: int) -> None:
        work = self.work
        work.nodes = work.stop = work.overflow = work.cooperating = 0
        work.node_limit = node_limit
        if rules is not self._rules:
            self._rules = rules
            work.wood, work.compulsory = rules.wood, rules.compulsory_bridges
            work.early_capture = rules.early_capture
            work.rules_id = (rules.wood * len(NAMES) + NAMES.index(rules.name)) * 2
            work.rules_id += rules.early_capture


class Memory:
    def __init__(self, megabytes: int) -> None:
        buckets = (megabytes << 20) // interface.BUCKET_BYTES
        self._bucket_bits = max(buckets.bit_length() - 1, interface.MIN_BUCKET_BITS)
        self._table = _Block(interface.BUCKET_BYTES << self._bucket_bits, huge_pages=True)
        self._busy = _Block(interface.BUSY_SLOTS * 8)
        self._free: list[Desk] = []

    def take(self, rules: Rules, node_limit: int) -> Desk:
        try:
            desk = self._free.pop()
        except IndexError:
            desk = Desk(self._table, self._bucket_bits, self._busy)
        desk.prepare(rules, node_limit)
        return desk

    def give_back(self, desk: Desk) -> None:
        self._free.append(desk)

    @contextlib.contextmanager
    def desk(self, rules: Rules, node_limit: int) -> Iterator[Desk]:
        desk = self.take(rules, node_limit)
        yield desk
        self.give_back(desk)
