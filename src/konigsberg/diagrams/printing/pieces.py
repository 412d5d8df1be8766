"""Black-and-white islands, bridges and pawns. Lengths are in millimetres."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from fpdf import FPDF

from konigsberg import Pawn

BLACK, WHITE = 0, 255
_POINTS_A_MILLIMETRE = 72 / 25.4
_ARROW = ((-8, -1), (2, -1), (2, -3), (9, 0), (2, 3), (2, 1), (-8, 1))


class Sheets(FPDF):
    """A PDF that knows the size of its pieces, from the distance between two islands."""

    pitch = 0.0

    @property
    def radius(self) -> float:
        return 0.22 * self.pitch

    @property
    def bridge_size(self) -> tuple[float, float]:
        return self.pitch - 2 * self.radius, 0.23 * self.pitch

    @contextmanager
    def pen(self, width: float, fill: int = WHITE, dash: float = 0) -> Iterator[None]:
        with self.local_context(line_width=width, fill_color=fill):
            self.set_dash_pattern(dash, dash)
            yield

    def label(self, x: float, y: float, text: str, height: float) -> None:
        """Text about a centre."""
        self.set_font_size(height * _POINTS_A_MILLIMETRE)
        self.text(x - self.get_string_width(text) / 2, y + 0.36 * height, text)

    def island(self, x: float, y: float) -> None:
        with self.pen(0.7):
            self.circle(x, y, self.radius, "DF")
        with self.pen(0.2):
            self.circle(x, y, 0.88 * self.radius)

    def slot(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        with self.pen(0.6, dash=1.2):
            self.line(*start, *end)

    def bridge(self, x: float, y: float, iron: bool, direction: int = 1) -> None:
        """About a centre, pointing right, or left for -1."""
        length, width = self.bridge_size
        left, top = x - length / 2, y - width / 2
        paper, ink = (BLACK, WHITE) if iron else (WHITE, BLACK)
        with self.pen(0.3, paper):
            self.rect(left, top, length, width, "DF")
        with self.pen(0.2), self.local_context(draw_color=ink):
            for side in (-1, 1):
                outer, inner = y + side * width / 2, y + side * width * 0.36
                joints = [(left + n * length / 12, inner if n % 2 else outer) for n in range(13)]
                self.line(left, inner, left + length, inner)
                if iron:
                    self.polyline(joints)
                else:
                    for joint, _ in joints:
                        self.line(joint, outer, joint, inner)
        with self.pen(0, ink):
            outline = [(x + a * direction * length / 23, y + b * width / 10) for a, b in _ARROW]
            self.polygon(outline, style="F")

    def token(self, x: float, y: float, size: float, pawn: int) -> None:
        """About a centre: a white square, a black disc, a white triangle or a black ring."""
        half = size / 2
        with self.pen(0.4, WHITE if pawn % 2 else BLACK):
            if pawn == Pawn.CUBE:
                self.rect(x - half, y - half, size, size, "DF")
            elif pawn == Pawn.PYRAMID:
                corners = [(x, y - half), (x + 1.15 * half, y + half), (x - 1.15 * half, y + half)]
                self.polygon(corners, style="DF")
            else:
                self.circle(x, y, half, "DF")
        if pawn == Pawn.SPHERE:
            with self.pen(0):
                self.circle(x, y, half / 2, "F")

    def bar(self, x: float, y: float, size: float) -> None:
        """A crossed square, from its corner."""
        with self.pen(0.3):
            self.rect(x, y, size, size)
        with self.pen(size / 8):
            for start, end in ((0.2, 0.8), (0.8, 0.2)):
                self.line(x + start * size, y + 0.2 * size, x + end * size, y + 0.8 * size)

    def pyramid_net(self, x: float, y: float, size: float) -> None:
        """A fan below its tip: four faces, and a fifth to glue under the first."""
        angles = (math.radians(46 * (index - 2.5)) for index in range(6))
        rim = [(x + 1.3 * size * math.sin(a), y + 1.3 * size * math.cos(a)) for a in angles]
        with self.pen(0.3):
            self.polygon([(x, y), *rim])
        with self.pen(0.2, dash=1):
            for corner in rim[1:-1]:
                self.line(x, y, *corner)

    def cube_net(self, x: float, y: float, edge: float) -> None:
        """Four edges wide and a tab, and three high: a row of walls, a lid and a floor."""
        tab = 0.25
        outline = [(0, 1), (1, 1), (1 - tab, 1 - tab), (1 - tab, tab), (1, 0), (2, 0)]
        outline += [(2 + tab, tab), (2 + tab, 1 - tab), (2, 1), (4, 1), (4 + tab, 1 + tab)]
        outline += [(across, 3 - down) for across, down in reversed(outline)]
        with self.pen(0.3):
            self.polygon([(x + across * edge, y + down * edge) for across, down in outline])
        folds = [(1, 0, 1, 3), (2, 0, 2, 3), (3, 1, 3, 2), (4, 1, 4, 2), (1, 1, 2, 1), (1, 2, 2, 2)]
        with self.pen(0.2, dash=1):
            for x1, y1, x2, y2 in folds:
                self.line(x + x1 * edge, y + y1 * edge, x + x2 * edge, y + y2 * edge)

    def cylinder_net(self, x: float, y: float, size: float) -> None:
        """A strip to roll, with a white tab for the glue, and a lid on its upper edge."""
        with self.pen(0.3):
            self.rect(x, y + size, (math.pi + 0.4) * size, size)
        with self.pen(0.3, BLACK):
            self.rect(x, y + size, math.pi * size, size, "DF")
            self.circle(x + size, y + 0.52 * size, size / 2, "DF")
