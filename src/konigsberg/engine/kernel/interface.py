"""What a host and the compiled kernel agree on: positions, jobs and memory.

A position is seen from the player to move. One word holds its pawns and arrows, and a second has
a bit for each slot whose bridge is iron. With the standard board's 19 slots:

    59     56 55      52    37               19 18                0
    [ mover ][ waiter ] ... [ arrow leftwards ][ arrow rightwards ]

Islands are numbered from A = 0. Slots are numbered from left to right, so that one sweep each way
carries a flood far.

`side` is the place in the order of pawns, from 0. In teams it also has each side's other pawn: its
island, or `GONE` if the first of the pair has left, or `GONE + 1` if the second has.

    11               8 7              4     1     0
    [ waiter's partner ][ mover's partner ] [ place ]
"""

from ctypes import Structure, c_double, c_int32, c_int64, sizeof
from enum import IntEnum
from typing import Any, NamedTuple

from konigsberg.game.board import Board

WAITER_SHIFT, MOVER_SHIFT = 52, 56
PARTNER_SHIFT, WAITERS_PARTNER_SHIFT, GONE = 4, 8, 14
BLOCK_WALKS = 256
GROUP_SLOTS = 3
MIRRORS = 4
# Questions about the player to move. As a fact, `question` is a yes and `question << NOT` a no.
WINS, LOSES, NOT = 1, 2, 2
# Answers. A value is answered as `LOSS`, `DRAW` or `WIN`.
NO, YES, STOPPED = 0, 1, -1
LOSS, DRAW, WIN, UNSOLVED = range(4)
NO_WALK = -1
# The search's stack has the root first, and then a place to try a move in.
ROOT, TRIAL, BOTTOM = range(3)

CHAINS = 1 << 13
# What a thread keeps to itself: the facts of `recent`, and then `killers`.
FACT_BYTES, KILLER_BYTES = 1 << 18, 1 << 16
RECENT_BYTES = FACT_BYTES + KILLER_BYTES
TABLE_HEAD_BYTES = 128
BUSY_SLOTS = 1 << 12
MIN_BUCKET_BITS = 15
# A table keeps apart so many contexts, which are rule sets and histories. Then it is renewed.
CONTEXTS = 128


class Job(IntEnum):
    """Each with the fields of `Workspace` that it reads besides the position, and its answer."""

    CHART = 0  # The chart's head. YES if the board fits this kernel.
    TEACH = 1  # `letters`: the book's, one for each legal move.
    LIST_SAFE = 2  # The end of the safe moves on the stack.
    ASK = 3  # `question`. YES or NO.
    VALUE = 4  # `first_walk`, a move to make first, or `NO_WALK`. A value.
    SOLVE = 5  # A value, and in `chosen` a move that keeps it.
    WITHIN = 6  # `plies`. YES or NO.
    BEST_AT = 7  # `plies`, the position's distance. In `chosen`, a move that keeps to it.
    CHOOSE = 8  # `seed`, `plies` so far, `avoid_repetition` and a style. A value, and `chosen`.
    PERFT = 9  # `plies`. A count.
    PROVE = 10  # `claim`, `opponent_first`, `most_lines`, `marks` and a style. The lines so far.


def _fields(kind: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class Workspace(Structure):
    """One thread's request and state."""

    _fields_ = _fields(
        c_int64,
        # The rules, and the address of the board's chart
        "wood compulsory early_capture through sudden_death context chart "
        # The request
        "job position iron side letters question first_walk plies "
        "claim opponent_first most_lines marks max_marks "
        "seed avoid_repetition tries step_cost greed oversight attack defence care mastery rivals "
        # The game's `Visit`s to this layout, and a context if any of them forbids another
        "history history_count history_context "
        # Addresses and sizes
        "table bucket_bits busy recent children orders max_children "
        "opened max_open chains max_depth "
        # The search's own
        "cooperating root_bridges open_count wrongly_assumed depth halted last_early "
        "nodes node_limit stop overflow chosen",
    )


class Child(Structure):
    """A position on the search's stack, where the root is first. A bit for each walk follows it.

    `key` is 0 where it has none (see `recent`). `padding` makes the whole a cache line.
    `replies` are the safe ones. `name` is the walk's letters, one to a hexadecimal digit.
    """

    _fields_ = _fields(c_int64, "position key padding name") + _fields(
        c_int32, "iron rest walk legal replies facts side blocks"
    )


class Open(Structure):
    """A question that was asked in the present layout of bridges."""

    _fields_ = _fields(c_int64, "position key cost") + _fields(
        c_int32, "iron rest question side next state"
    )


class Visit(Structure):
    """How often a position has stood in the game."""

    _fields_ = _fields(c_int64, "position side times")


class MarksHead(Structure):
    """A proof in the making: its marks, its lines, and the top of the pile that waits for lines."""

    _fields_ = _fields(c_int64, "count lines waiting")


class Mark(Structure):
    """A position that a proof has met.

    `needed` is the number of its line once that has a move's `name`. `played` says that an answer
    leads here. `lines` and `walk` are of its smallest win, and `guess` is for a larger one.
    """

    _fields_ = (
        _fields(c_int64, "position name")
        + _fields(c_double, "guess")
        + _fields(c_int32, "iron side needed played lines walk next below")
    )


MARK_CHAIN_BITS = 20
MARKS_OFFSET = sizeof(MarksHead) + (4 << MARK_CHAIN_BITS)


class Shape(NamedTuple):
    """The most that one build of the kernel can hold."""

    name: str
    islands: int
    slots: int
    blocks: int
    entry_bytes: int

    @property
    def walks(self) -> int:
        return self.blocks * BLOCK_WALKS

    @property
    def rows(self) -> int:
        return 2 + 4 * self.slots + 2 * self.islands + (self.islands - 1) * self.slots

    @property
    def groups(self) -> int:
        """How many groups of slots have their walks tabled. With many walks that does not pay."""
        return -(-self.slots // GROUP_SLOTS) if self.walks <= 1024 else 0

    @property
    def child_bytes(self) -> int:
        return sizeof(Child) + self.walks // 8

    @property
    def bucket_bytes(self) -> int:
        return 4 * self.entry_bytes

    def chart_parts(self) -> dict[str, int]:
        """Each part of a chart with its words, in order. The host fills in the first three."""
        arrows, walks = 2 * self.slots, self.islands * self.walks
        key_bytes = -(-arrows // 8) + -(-self.slots // 8) + 1
        return {
            "sizes": 4,  # Islands, slots and steps; the kernel adds a mask of the slots.
            "sources": arrows,
            "mirrors": MIRRORS * self.islands,
            "arrow_between": 256,
            "exits": self.islands,
            "blocks_in_use": self.islands,
            "blocks_closed": self.islands * arrows,
            "walk_arrows": walks,
            "walk_slots": walks,
            "walk_names": walks,
            "byte_numbers": key_bytes * 256 * MIRRORS,
            "sparing": self.groups * 4**GROUP_SLOTS * walks // 64,
            "rows": self.rows * walks // 64,
        }

    def chart_offset(self, part: str = "") -> int:
        """Where the part begins, at the start of a cache line. With no part, where all end."""
        offset = 0
        for name, words in self.chart_parts().items():
            if name == part:
                break
            offset += -(-words // 8) * 64
        return offset


# The standard board is compiled in. The other kernels read any board from its chart.
STANDARD = Shape("standard", islands=10, slots=19, blocks=4, entry_bytes=8)
WIDE = Shape("wide", islands=13, slots=26, blocks=30, entry_bytes=16)
TEAMS = WIDE._replace(name="teams")
SHAPES = {shape.name: shape for shape in (STANDARD, WIDE, TEAMS)}
SHAPE_SETTING = "KONIGSBERG_KERNEL_SHAPE"
LANES_SETTING = "KONIGSBERG_KERNEL_LANES"
PAGE_SETTING = "KONIGSBERG_KERNEL_FOR_PAGE"


def rightward_arrows(board: Board) -> list[str]:
    """The board's slots in the kernel's order, each as its arrow to the right."""
    columns = [2 * index - size for size in board.rows for index in range(size)]
    place = dict(zip(board.islands, zip(columns, board.islands, strict=True), strict=True))
    arrows = ("".join(sorted(slot, key=place.__getitem__)) for slot in board.slots)
    return sorted(arrows, key=lambda arrow: [place[island] for island in arrow])
