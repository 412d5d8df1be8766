"""Bridges, pawns and the marks that are drawn on a position."""

from konigsberg import Move, Player
from konigsberg.diagrams.scenery import TIMBER
from konigsberg.diagrams.shapes import (
    CENTRES,
    along,
    at,
    box,
    element,
    filled,
    group,
    number,
    span,
    stroked,
)
from konigsberg.game.board import NEIGHBOURS

_ARROW = "M-32-7H4V-18L34 0L4 18V7H-32z"
_STEEL, _DECK, _SOOT = "#c3ced9", "#39434f", "#1a2027"
_ALARM = "#d32f1b"
# A pawn's outline, its faces with their colours, and the gleam on its edges.
_PAWNS = {
    Player.CUBE: (
        "M0-45L27-31V0L0 14L-27 0V-31z",
        {
            "M0-45L27-31L0-17L-27-31z": "#ff8a70",
            "M-27-31L0-17V14L-27 0z": "#e5482f",
            "M27-31L0-17V14L27 0z": "#b92f1c",
        },
        "M-24-29.5L0-17L24-29.5M0-17V11",
    ),
    Player.CYLINDER: (
        "M-23-35a23 11 0 0 1 46 0V2a23 11 0 0 1-46 0z",
        {
            "M-23-35H23V2a23 11 0 0 1-46 0z": "#6a52e0",
            "M8-35H23V2a23 11 0 0 1-15 10.3z": "#4c37b8",
            "M-23-35a23 11 0 0 1 46 0a23 11 0 0 1-46 0z": "#a99bff",
        },
        "M-21-30.5a23 11 0 0 0 42 0M-14-21V5",
    ),
}


def wooden_bridge(arrow: str) -> str:
    length = span(arrow)
    half, count = length / 2, round(length / 13)
    pitch, end = length / count, number(half - 7)
    planks = []
    for index in range(count):
        reach, colour = 20 + index % 3, "#e4b06b" if index % 2 else "#d29750"
        planks.append(box(index * pitch - half + 0.8, -reach, pitch - 1.6, 2 * reach, colour, rx=2))
    posts = (element("circle", cx=x, cy=y, r=4.5) for x in (7 - half, half - 7) for y in (-19, 19))
    return group(
        box(-half, -25, length, 50, "#06283d", rx=8, opacity=0.19),
        box(-half, -18, length, 36, TIMBER, rx=2),
        *planks,
        stroked(f"M-{end} -19Q0 -27 {end} -19M-{end} 19Q0 27 {end} 19", TIMBER, 3),
        group(*posts, fill="#a86f32", stroke="#54300e", stroke_width=2),
        stroked(_ARROW, "#fff3d6", 5),
        filled(_ARROW, "#3b1f07"),
        transform=along(arrow),
    )


def iron_bridge(arrow: str) -> str:
    length = span(arrow)
    half, pitch = length / 2, length / 10
    trusses = ""
    for side in (-1, 1):
        joints = (f"{number(n * pitch - half)} {side * (28 if n % 2 else 15)}" for n in range(11))
        trusses += f"M{'L'.join(joints)}zM{number(pitch - half)} {28 * side}H{number(half - pitch)}"
    return group(
        box(-half, -16, length, 32, _DECK, rx=2),
        stroked(trusses, _SOOT, 6),
        stroked(trusses, _STEEL, 2.8),
        stroked(_ARROW, _SOOT, 5),
        filled(_ARROW, "#fff"),
        transform=along(arrow),
    )


def pawn(player: Player, transform: str, standing: bool = True) -> str:
    outline, faces, gleam = _PAWNS[player]
    shadow = element("ellipse", cx=3, cy=6, rx=30, ry=13, fill="#0c2408", opacity=0.2)
    return group(
        shadow if standing else "",
        stroked(outline, "#fff", 5),
        *(filled(face, colour) for face, colour in faces.items()),
        stroked(gleam, "#fff", 2, stroke_linecap="round", opacity=0.4),
        transform=transform if standing else f"{transform} translate(24 -22) rotate(65) scale(.75)",
    )


def band(walk: Move, colour: str, opacity: float) -> str:
    """A band of light under a walk."""
    line = "M" + "L".join("{} {}".format(*CENTRES[island]) for island in walk)
    ends = (element("circle", r=68, transform=at(island)) for island in (walk.start, walk.end))
    return group(stroked(line, colour, 70), *ends, fill=colour, opacity=opacity)


def pointer(step: str) -> str:
    chevrons = "M-22-13L-9 0L-22 13M6-13L19 0L6 13"
    return stroked(chevrons, "#12303f", 7, stroke_linecap="round", transform=along(step))


def charge(step: str) -> str:
    """Marks a step of the capturing walk. It covers the arrow, since wood has turned against it."""
    return group(
        filled("M-44-21H30L48 0L30 21H-44L-38 0z", _ALARM, stroke="#fff", stroke_width=3),
        stroked("M-16-10L-6 0L-16 10M8-10L18 0L8 10", "#fff", 6, stroke_linecap="round"),
        transform=along(step),
    )


def trap(island: str) -> str:
    """A ring round a trapped pawn, and a barrier on each way off its island."""
    sign = element("circle", r=16, fill=_ALARM, stroke="#fff", stroke_width=3)
    sign += stroked("M0-8V8", "#fff", 6, stroke_linecap="round")
    barriers = (
        group(sign, transform=f"{along(arrow)} translate({number(span(arrow) / 2 - 14)} 0)")
        for arrow in (neighbour + island for neighbour in NEIGHBOURS[island])
    )
    ring = element("circle", r=62, fill="none", stroke="#ff5a43", stroke_width=7)
    return group(ring, transform=at(island)) + "".join(barriers)


def spare_wood(x: float, y: float, opacity: float) -> str:
    planks = stroked(f"M{x} {y + 6.5}h13m0 6.5h-13m0 6.5h13", TIMBER, 1.5)
    return group(box(x, y, 13, 26, "#dfa861", rx=3), planks, opacity=opacity)


def spare_iron(x: float, y: float, opacity: float) -> str:
    frame = stroked(f"M{x} {y}h13v26h-13zl13 8.7l-13 8.7l13 8.6", _STEEL, 1.5)
    return group(box(x, y, 13, 26, _DECK), frame, opacity=opacity)
