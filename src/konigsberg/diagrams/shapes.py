"""SVG elements as text, and where things stand. No user's text ever comes through here."""

import math

WIDTH, HEIGHT = 760, 600
CENTRES = {
    **{island: (180 + 200 * column, 110) for column, island in enumerate("ABC")},
    **{island: (80 + 200 * column, 300) for column, island in enumerate("DEFG")},
    **{island: (180 + 200 * column, 490) for column, island in enumerate("HIJ")},
}
_SHORE = 42  # How far from an island's centre its bridges begin.

Value = str | float


def number(value: float) -> str:
    """Rounded, so that every platform writes the same file."""
    return f"{round(value, 1) + 0:g}"


def element(name: str, /, *children: str, **attributes: Value) -> str:
    listed = "".join(_attribute(key, value) for key, value in attributes.items())
    return f"<{name}{listed}>{''.join(children)}</{name}>" if children else f"<{name}{listed}/>"


def _attribute(key: str, value: Value) -> str:
    text = value if isinstance(value, str) else f"{round(value, 2):g}"
    return f' {key.replace("_", "-")}="{text}"'


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def filled(outline: str, colour: str, **attributes: Value) -> str:
    return element("path", d=outline, fill=colour, **attributes)


def stroked(line: str, colour: str, width: float, **attributes: Value) -> str:
    return filled(line, "none", stroke=colour, stroke_width=width, **attributes)


def box(x: float, y: float, width: float, height: float, colour: str, **attributes: Value) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=colour, **attributes)


def at(island: str) -> str:
    return "translate({} {})".format(*CENTRES[island])


def along(arrow: str) -> str:
    """A frame in the middle of a slot, whose x axis follows the arrow."""
    (x1, y1), (x2, y2) = CENTRES[arrow[0]], CENTRES[arrow[1]]
    degrees = math.degrees(math.atan2(y2 - y1, x2 - x1))
    return f"translate({(x1 + x2) // 2} {(y1 + y2) // 2}) rotate({number(degrees)})"


def span(arrow: str) -> float:
    """The length of a bridge in this slot."""
    return math.dist(CENTRES[arrow[0]], CENTRES[arrow[1]]) - 2 * _SHORE
