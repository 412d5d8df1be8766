"""Draws the manual's diagrams. Run `python docs/images/draw.py` after a change to their look."""

from pathlib import Path

from konigsberg import Game, Position
from konigsberg.diagrams import gif, svg

FOLDER = Path(__file__).parent
WIDTH = 380

_ONE_WOOD_LEFT = Position.parse("DG/1/BC,BE,CF,CG,FB,FE,FI,GF,JF,JG,JI/-")
_CAPTURE = Position.parse("DG/1/DE,DH,FG,HI,IJ,JG/-")
TRAP = Game(moves=["DABCFGJIEH", "GCBFIHED"])

# Each file's position, and what is drawn on it.
DIAGRAMS = {
    "rules-start.svg": (Position(), {}),
    "rules-walk.svg": (Position(), {"walk": "DEF"}),
    "rules-walk-after.svg": (Position().play("DEF"), {"last_move": "DEF"}),
    "rules-iron.svg": (_ONE_WOOD_LEFT, {"walk": "DHI"}),
    "rules-iron-after.svg": (_ONE_WOOD_LEFT.play("DHI"), {"last_move": "DHI"}),
    "rules-capture.svg": (_CAPTURE, {"walk": "DHIJG"}),
    "rules-variant.svg": (Position(rules="2025-01,board=4-5-4"), {}),
    "rules-trapped.svg": (TRAP.position, {}),
}


def draw(folder: Path) -> None:
    for name, (position, marks) in DIAGRAMS.items():
        (folder / name).write_bytes(svg(position, width=WIDTH, **marks).encode())
    (folder / "rules-game.gif").write_bytes(gif(TRAP, width=WIDTH, seconds=4))


if __name__ == "__main__":
    draw(FOLDER)
