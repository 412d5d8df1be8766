"""Draws the manual's diagrams. Run `python docs/images/draw.py` after a change to their look."""

from pathlib import Path

from konigsberg import Game, Position
from konigsberg.diagrams import gif, svg

FOLDER = Path(__file__).parent
WIDTH = 380

_ONE_WOOD_LEFT = Position.parse("DG/1/BC,BE,CF,CG,FB,FE,FI,GF,JF,JG,JI/-")
_CAPTURE = Position.parse("DG/1/DE,DH,FG,HI,IJ,JG/-")
TRAP = Game(moves=["DABCFGJIEH", "GCBFIHED"])

# Each file's position, and the walk that is drawn on it.
DIAGRAMS = {
    "rules-start.svg": (Position(), None),
    "rules-walk.svg": (Position(), "DEF"),
    "rules-walk-after.svg": (Position().play("DEF"), None),
    "rules-iron.svg": (_ONE_WOOD_LEFT, "DHI"),
    "rules-iron-after.svg": (_ONE_WOOD_LEFT.play("DHI"), None),
    "rules-capture.svg": (_CAPTURE, "DHIJG"),
    "rules-trapped.svg": (TRAP.position, None),
}


def draw(folder: Path) -> None:
    for name, (position, walk) in DIAGRAMS.items():
        (folder / name).write_bytes(svg(position, walk, width=WIDTH).encode())
    (folder / "rules-game.gif").write_bytes(gif(TRAP, width=WIDTH, seconds=4))


if __name__ == "__main__":
    draw(FOLDER)
