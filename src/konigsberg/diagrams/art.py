"""The board's art, put together from `art.json`. Its twin is web/pictures/art.js.

A part is SVG with `{name}` for each value or colour. No user's text ever comes through here.
"""

import json
import math
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from konigsberg import Board
from konigsberg.game.move import steps_of

ART: dict[str, Any] = json.loads(files(__package__).joinpath("art.json").read_text("utf-8"))
LAYOUT: dict[str, int] = ART["layout"]
PAWNS = dict(enumerate(("cube", "cylinder", "pyramid", "sphere"), 1))
_PARTS = {name: "".join(lines).replace("'", '"') for name, lines in ART["parts"].items()}


def number(value: float) -> str:
    """Rounded, so that every platform and both languages write the same file."""
    return f"{math.floor(value * 100 + 0.5) / 100:.12g}"


class Geometry:
    """Where things stand in the picture of a board."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.width = 2 * (LAYOUT["side"] + LAYOUT["across"] * (max(board.rows) - 1))
        self.height = 2 * LAYOUT["top"] + LAYOUT["down"] * (len(board.rows) - 1)
        self.centres = {
            island: (self.width // 2 + LAYOUT["across"] * column, self.level(row))
            for island, (row, column) in board.places.items()
        }

    @staticmethod
    def level(row: int) -> int:
        return LAYOUT["top"] + LAYOUT["down"] * row

    def at(self, island: str) -> str:
        return "translate({} {})".format(*self.centres[island])

    def along(self, arrow: str) -> str:
        """A frame in the middle of a slot, whose x axis follows the arrow."""
        (x1, y1), (x2, y2) = self.centres[arrow[0]], self.centres[arrow[1]]
        degrees = math.degrees(math.atan2(y2 - y1, x2 - x1))
        return f"translate({(x1 + x2) // 2} {(y1 + y2) // 2}) rotate({number(degrees)})"

    def span(self, arrow: str) -> float:
        """The length of a bridge in this slot."""
        return math.dist(self.centres[arrow[0]], self.centres[arrow[1]]) - 2 * LAYOUT["shore"]


class Art(Geometry):
    """The pieces of one board in one set of colours, as SVG text."""

    def __init__(self, board: Board, colours: Mapping[str, str]) -> None:
        super().__init__(board)
        self.colours = colours

    def part(self, name: str, /, **values: str | float) -> str:
        texts = {key: v if isinstance(v, str) else number(v) for key, v in values.items()}
        return _PARTS[name].format_map({**self.colours, **texts})

    def group(self, transform: str, content: str) -> str:
        return self.part("group", transform=transform, content=content)

    def water(self) -> str:
        """Waves, a compass, a boat and the marks of the slots, on no background."""
        rows, waves = self.board.rows, []
        for slot in self.board.slots:
            (x, y), (_, other) = self.centres[slot[0]], self.centres[slot[1]]
            if y == other:
                waves += [self.part("wave", x=x + LAYOUT["across"], y=y + dy) for dy in (-66, 66)]
        # A short row leaves a bay at each end.
        shift = {0: -50, len(rows) - 1: 50}
        bays = [self.level(row) + shift.get(row, 0) for row, n in enumerate(rows) if n < max(rows)]
        waves += [self.part("wave", x=48, y=y) for y in bays[1:]]
        waves += [self.part("wave", x=self.width - 48, y=y) for y in bays[:-1]]
        places = {"compass": f"50 {bays[0]}", "boat": f"{self.width - 48} {bays[-1]}"}
        marks = (
            self.part("slot", transform=self.along(slot), half=self.span(slot) / 2 - 21.5)
            for slot in self.board.slots
        )
        return self.part("scenery", waves="".join(waves), **places) + "".join(marks)

    def island(self, island: str, occupied: bool) -> str:
        """About its own centre. A pawn takes the village's place, and moves the letter down."""
        index, outline = self.board.islands.index(island), ART["letters"][island]
        land = self.part("land", coast=ART["coasts"][index % len(ART["coasts"])], turn=index * 77)
        if occupied:
            return land + self.part("low-letter", outline=outline)
        village = self.part("village", facing=-1 if index % 2 else 1)
        return land + village + self.part("letter", outline=outline)

    def bridge(self, material: str, length: float) -> str:
        """About its own centre, pointing along x."""
        return self.part(material, stretch=length / LAYOUT["deck"])

    def pawn(self, pawn: int, pose: str = "standing", team: int = 0) -> str:
        """Partners stand on like plinths, in the shape and colour of their side, `team`."""
        figure = self.part(PAWNS[pawn])
        if team:
            figure = self.part(
                "on-plinth", plinth=self.part(f"{PAWNS[team]}-plinth"), content=figure
            )
        return self.part(pose, content=figure)

    def band(self, walk: str, colour: str, opacity: float) -> str:
        """A band of light under a walk."""
        line = "L".join("{} {}".format(*self.centres[island]) for island in walk)
        start, end = self.at(walk[0]), self.at(walk[-1])
        return self.part("band", line=line, colour=colour, opacity=opacity, start=start, end=end)

    def on_steps(self, steps: list[str], content: str) -> str:
        return "".join(self.group(self.along(step), content) for step in steps)

    def strides(self, walk: str, pawn: int, other: str) -> str:
        """A move just played. Its arrows go beside the bridges, as wood has turned against it.

        A step that the `other` walk of a round made too goes on the far side.
        """
        colour = self.colours[PAWNS[pawn]]
        near = self.part("stride", colour=colour)
        far = self.group("scale(1 -1)", near)
        arrows = (self.on_steps([step], far if step in other else near) for step in steps_of(walk))
        return self.group(self.at(walk[0]), self.part("origin", colour=colour)) + "".join(arrows)

    def bar(self, place: str) -> str:
        """What closes an island or a slot after a clash."""
        if len(place) == 1:
            return self.group(self.at(place), self.part("island-bar"))
        return self.group(self.along(place), self.part("slot-bar"))

    def trap(self, island: str) -> str:
        """A ring round a trapped pawn, and a barrier on each way off its island."""
        frames = (
            f"{self.along(arrow)} translate({number(self.span(arrow) / 2 - 14)} 0)"
            for _, _, arrow in self.board.exits[island]
        )
        barriers = "".join(self.group(frame, self.part("barrier")) for frame in frames)
        return self.group(self.at(island), self.part("trap")) + barriers
