r"""The islands, the slots between them and the two players.

      A - B - C
     / \ / \ / \
    D - E - F - G
     \ / \ / \ /
      H - I - J

An island is its letter. A bridge is its arrow: "DE" points from D to E.
"""

from enum import IntEnum

ISLANDS = "ABCDEFGHIJ"
SLOTS = (
    *("AB", "AD", "AE", "BC", "BE", "BF", "CF", "CG", "DE", "DH"),
    *("EF", "EH", "EI", "FG", "FI", "FJ", "GJ", "HI", "IJ"),
)
ARROWS = frozenset(SLOTS) | {slot[::-1] for slot in SLOTS}
NEIGHBOURS = {a: "".join(b for b in ISLANDS if a + b in ARROWS) for a in ISLANDS}


class Player(IntEnum):
    CUBE = 1
    CYLINDER = 2

    @property
    def opponent(self) -> "Player":
        return Player.CYLINDER if self is Player.CUBE else Player.CUBE

    @property
    def label(self) -> str:
        return self.name.capitalize()
