"""The sizes that this build is compiled for. A size that does not fit stops the build."""

import os

from konigsberg.engine.kernel import interface

SHAPE = interface.SHAPES[os.environ.get(interface.SHAPE_SETTING, interface.STANDARD.name)]
WIDE, TEAMS = SHAPE is not interface.STANDARD, SHAPE is interface.TEAMS
ISLANDS, SLOTS, GROUPS, MAX_MOVES = SHAPE.islands, SHAPE.slots, SHAPE.groups, SHAPE.walks
# A block is as wide as suits the processor's registers, unless there are too many to keep them all.
BLOCK_WALKS = int((GROUPS and os.environ.get(interface.LANES_SETTING)) or interface.BLOCK_WALKS)
BLOCKS = MAX_MOVES // BLOCK_WALKS
# The page makes no proofs, and its kernels are the smaller for it.
NATIVE = not os.environ.get(interface.PAGE_SETTING)
MAX_STEPS = ISLANDS - 1
STEP_BITS = 5


def must_fit(what: str, largest: int, bits: int) -> None:
    if largest >> bits:
        raise OverflowError(f"{what} may be {largest}, which needs more than {bits} bits")


must_fit("a position's arrows", (1 << 2 * SLOTS) - 1, interface.WAITER_SHIFT)
must_fit("an island, counted from 1 in a walk's name", ISLANDS, 4)
must_fit("an island, with two marks for a pawn that has left", ISLANDS + 1, 4)
must_fit("a walk's name, which JavaScript holds in a number", (1 << 4 * ISLANDS) - 1, 53)
must_fit("a slot", SLOTS - 1, STEP_BITS)
must_fit("the slots of a walk", (1 << STEP_BITS * MAX_STEPS) - 1, 63)
must_fit("a mask of slots or of blocks", (1 << max(SLOTS, BLOCKS)) - 1, 31)
