"""What Python and the machine code agree on: positions, jobs and memory.

A position is one 64-bit word, seen from the player to move:

    63           57 56          38 37            19 18             0
    [mover*10+waiter][ slot is iron ][ arrow leftwards ][ arrow rightwards ]
"""

from ctypes import Structure, c_int64, sizeof

from konigsberg.game.board import SLOTS as _SLOTS
from konigsberg.game.board import Player
from konigsberg.game.position import Position

# Numbered from left to right, so that one sweep each way carries a flood far.
ISLANDS = "DAHEBIFCJG"
SLOTS = 19
_RIGHTWARDS = sorted(
    ("".join(sorted(slot, key=ISLANDS.index)) for slot in _SLOTS),
    key=lambda arrow: [ISLANDS.index(island) for island in arrow],
)
ARROWS = (*_RIGHTWARDS, *(arrow[::-1] for arrow in _RIGHTWARDS))
IRON_SHIFT, PAWNS_SHIFT = 38, 57

_WOOD_BITS = {arrow: 1 << index for index, arrow in enumerate(ARROWS)}
_IRON_BITS = {a: 1 << index | 1 << IRON_SHIFT + index % SLOTS for index, a in enumerate(ARROWS)}
_ALPHABETICAL = [(a, _WOOD_BITS[a], _IRON_BITS[a] ^ _WOOD_BITS[a]) for a in sorted(ARROWS)]

# Jobs.
ASK, WITHIN, LIST_SAFE, PERFT, SMALLEST = range(5)
# `SMALLEST` answers with its lines above the walk.
LINES_SHIFT = 48
# Questions about the player to move. As a fact, `question` is a yes and `question << NOT` a no.
WINS, LOSES, NOT = 1, 2, 2
# Answers.
NO, YES, STOPPED = 0, 1, -1

MAX_MOVES = 1024
MAX_CHILDREN = 1 << 20
MAX_DEPTH = 100_000
MAX_OPEN = 1 << 21
CHAINS = 1 << 13
BUSY_SLOTS = 1 << 12
BUCKET_BYTES = 32
MIN_BUCKET_BITS = 15


def _words(names: str) -> list[tuple[str, type[c_int64]]]:
    return [(name, c_int64) for name in names.split()]


class Workspace(Structure):
    """One thread's state. `table`, `busy`, `children`, `opened` and `chains` are addresses."""

    _fields_ = _words(
        "wood compulsory early_capture rules_id "
        "table bucket_bits busy cooperating "
        "children opened chains open_count wrongly_assumed depth "
        "nodes node_limit stop overflow"
    )


class Child(Structure):
    """A position on the search's stack, where the root is first. `replies` are the safe ones."""

    _fields_ = _words("position key order walk legal replies facts padding")


# After each child on the stack comes a bit for each of its own moves.
WALKS_OFFSET = sizeof(Child)
CHILD_BYTES = WALKS_OFFSET + MAX_MOVES // 8


class Open(Structure):
    """A question that was asked in the present layout of bridges."""

    _fields_ = _words("key question next state cost")


def encode(position: Position) -> int:
    mover = ISLANDS.index(position.pawn(position.turn))
    waiter = ISLANDS.index(position.pawn(position.turn.opponent))
    wood = sum(map(_WOOD_BITS.__getitem__, position.wood))
    iron = sum(map(_IRON_BITS.__getitem__, position.iron))
    return c_int64(wood | iron | (mover * 10 + waiter) << PAWNS_SHIFT).value


def notation(packed: int, turn: Player) -> str:
    """The text of a packed position, given whose turn it is."""
    pawns = [ISLANDS[index] for index in divmod(packed >> PAWNS_SHIFT & 127, 10)]
    wood, iron = list[str](), list[str]()
    for arrow, bit, iron_bit in _ALPHABETICAL:
        if packed & bit:
            (iron if packed & iron_bit else wood).append(arrow)
    cube, cylinder = pawns if turn is Player.CUBE else reversed(pawns)
    return f"{cube}{cylinder}/{turn:d}/{','.join(wood) or '-'}/{','.join(iron) or '-'}"


def bridges_in(packed: int) -> int:
    return (packed & (1 << IRON_SHIFT) - 1).bit_count()


def walk_name(walk: int) -> str:
    """A walk is kept as its letters, one to a hexadecimal digit, counting A as 1."""
    return f"{walk:x}".translate(_LETTERS)


def walk_number(name: str) -> int:
    return int("".join(f"{ord(letter) - ord('A') + 1:x}" for letter in name), 16)


_LETTERS = str.maketrans("123456789a", "ABCDEFGHIJ")
