"""A position as SVG: the board, and under it the supply and the pawn that is to move."""

from konigsberg import KonigsbergError, Move, Player, Position, Reason
from konigsberg.diagrams import pieces, scenery
from konigsberg.diagrams.shapes import HEIGHT, WIDTH, at, box, element, filled, group
from konigsberg.diagrams.themes import Palette, Theme, palette_of
from konigsberg.game.board import ISLANDS

MIN_WIDTH, MAX_WIDTH = 100, 4000
_FULL_HEIGHT = HEIGHT + 46
_WALK = "#ffd23f"
_TRAILS = {Player.CUBE: "#ffc9b8", Player.CYLINDER: "#d9ccff"}
_PITCH = 17  # Of the bridges in the supply.


def svg(
    position: Position,
    walk: Move | str | None = None,
    *,
    theme: Theme | str = Theme.LIGHT,
    width: int = 640,
) -> str:
    """The position, with a walk drawn on it if one is given. The walk must be a legal move."""
    move = Move(walk) if walk else None
    if move:
        position.play(move)
    return draw(position, palette_of(theme), width, walk=move)


def draw(
    position: Position,
    palette: Palette,
    width: int,
    walk: Move | None = None,
    last_move: Move | None = None,
) -> str:
    if not MIN_WIDTH <= width <= MAX_WIDTH:
        raise KonigsbergError(f"a width is from {MIN_WIDTH} to {MAX_WIDTH} pixels, not {width}")
    mover, waiter = position.pawn(position.turn), position.pawn(position.turn.opponent)
    outcome, captured = position.outcome, mover == waiter
    layers = [scenery.water(palette)]
    if last_move:
        layers.append(pieces.band(last_move, _TRAILS[position.turn.opponent], 0.62))
    if walk:
        layers.append(pieces.band(walk, _WALK, 0.88))
        layers += (pieces.pointer(step) for step in walk.steps if step not in position.bridges)
    layers += (scenery.island(name, palette, name in (mover, waiter)) for name in ISLANDS)
    layers += map(pieces.wooden_bridge, sorted(position.wood))
    layers += map(pieces.iron_bridge, sorted(position.iron))
    layers.append(pieces.pawn(position.turn, at(mover), standing=not captured))
    layers.append(pieces.pawn(position.turn.opponent, at(waiter)))
    if outcome and outcome.reason is Reason.TRAPPED:
        layers.append(pieces.trap(mover))
    if captured and last_move:
        layers += map(pieces.charge, last_move.steps)
    layers.append(_supply(position, palette))
    if not outcome:
        layers.append(_turn_sign(position))
    return element(
        "svg",
        element("title", f"{position}, {walk}" if walk else str(position)),
        *(f"\n{layer}" for layer in layers),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {_FULL_HEIGHT}",
        width=width,
        height=round(width * _FULL_HEIGHT / WIDTH),
        preserveAspectRatio="none",  # Or the rounded height would leave a hairline empty.
        role="img",
        stroke_linejoin="round",
    )


def _supply(position: Position, palette: Palette) -> str:
    rules, top = position.rules, HEIGHT + 10
    wood = (
        pieces.spare_wood(16 + _PITCH * index, top, 1 if index < position.wood_left else 0.13)
        for index in range(rules.wood)
    )
    left = WIDTH - 12 - _PITCH * rules.iron
    iron = (
        pieces.spare_iron(left + _PITCH * index, top, 1 if index < position.iron_left else 0.13)
        for index in range(rules.iron)
    )
    return group(box(0, HEIGHT, WIDTH, _FULL_HEIGHT - HEIGHT, palette.table), *wood, *iron)


def _turn_sign(position: Position) -> str:
    play = filled(f"M{WIDTH // 2 - 26} {HEIGHT + 14}l14 9l-14 9z", "#e8f1f5")
    return play + pieces.pawn(
        position.turn, f"translate({WIDTH // 2 + 10} {HEIGHT + 31}) scale(.5)"
    )
