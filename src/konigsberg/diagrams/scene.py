"""A position as SVG: the board, and under it the supply and the pawn that is to move."""

from collections.abc import Mapping

from konigsberg import KonigsbergError, Move, Position, Reason
from konigsberg.diagrams.art import LAYOUT, PAWNS, Art, number
from konigsberg.diagrams.themes import Theme, palette_of
from konigsberg.game.move import steps_of

MIN_WIDTH, MAX_WIDTH = 100, 4000
_PITCH = 17  # Of the bridges in the supply, where there is room.


def svg(
    position: Position,
    walk: Move | str | None = None,
    *,
    theme: Theme | str = Theme.LIGHT,
    width: int = 640,
    last_move: Move | str | None = None,
) -> str:
    """The position, with a legal move to come drawn as `walk`, or else the move that led to it."""
    check_range("width", width, MIN_WIDTH, MAX_WIDTH, "a width is from {0} to {1} pixels")
    board = position.rules.board
    if walk:
        position.play(walk)
        return draw(position, palette_of(theme), width, walk=Move(walk, board))
    played = Move(last_move, board) if last_move else ""
    if played and not (
        played[-1] == position.pawn(position.turn.opponent)
        and board.arrows.issuperset(steps_of(played))
    ):
        raise KonigsbergError(f"{played} cannot have led to {position}", cause="last-move")
    return draw(position, palette_of(theme), width, last_move=played)


def check_range(cause: str, value: float, least: float, most: float, sentence: str) -> None:
    if not least <= value <= most:
        sentence = f"{sentence.format(least, most)}, not {value}"
        raise KonigsbergError(sentence, cause=cause, least=least, most=most)


def draw(
    position: Position, colours: Mapping[str, str], width: int, walk: str = "", last_move: str = ""
) -> str:
    rules, turn = position.rules, position.turn
    art = Art(rules.board, colours)
    mover, waiter = position.pawn(turn), position.pawn(turn.opponent)
    outcome, captured = position.outcome, mover == waiter
    # Named after its colour, so that diagrams of either theme can share one HTML page.
    name = f"konigsberg-water-{colours['water'][1:]}"
    layers = [art.part("sea", id=name, width=art.width, height=art.height), art.water()]
    if last_move:
        layers.append(art.band(last_move, colours[f"{PAWNS[turn.opponent]}-trail"], 0.62))
    if walk:
        unbuilt = [step for step in steps_of(walk) if step not in position.bridges]
        layers += [
            art.band(walk, colours["walk"], 0.88),
            art.on_steps(unbuilt, art.part("pointer")),
        ]
    for island in rules.board.islands:
        layers.append(art.group(art.at(island), art.island(island, island in (mover, waiter))))
    for material, arrows in (("wood", position.wood), ("iron", position.iron)):
        layers += (art.on_steps([a], art.bridge(material, art.span(a))) for a in sorted(arrows))
    if last_move and not captured:
        layers.append(art.strides(last_move, turn.opponent))
    layers.append(art.group(art.at(mover), art.pawn(turn, "fallen" if captured else "standing")))
    layers.append(art.group(art.at(waiter), art.pawn(turn.opponent)))
    if outcome and outcome.reason is Reason.TRAPPED:
        layers.append(art.trap(mover))
    if last_move and captured:
        layers.append(art.on_steps(steps_of(last_move), art.part("charge")))
    layers.append(art.group(f"translate(0 {art.height})", _strip(art, position)))
    down = art.height + LAYOUT["strip"]
    title = f"{position}, {walk}" if walk else str(position)
    return art.part(
        "diagram",
        title=f"{title} ({rules}, unofficial)" if rules.unofficial else title,
        content="".join(f"\n{layer}" for layer in layers),
        across=art.width,
        down=down,
        width=width,
        height=int(width * down / art.width + 0.5),
    )


def _strip(art: Art, position: Position) -> str:
    rules, content = position.rules, ""
    squeeze = min(1, (art.width / 2 - 52) / (_PITCH * max(rules.wood, rules.iron)))
    piles = (
        ("spare-wood", rules.wood, position.wood_left, 16),
        (
            "spare-iron",
            rules.iron,
            position.iron_left,
            art.width - 12 - _PITCH * squeeze * rules.iron,
        ),
    )
    for name, supply, left, start in piles:
        for index in range(supply):
            place = f"translate({number(start + _PITCH * squeeze * index)} 0)"
            spare = art.part(name, opacity=1 if index < left else 0.13)
            content += art.group(f"{place} scale({number(squeeze)} 1)", spare)
    if not position.outcome:
        sign = art.part("to-move", content=art.pawn(position.turn))
        content += art.group(f"translate({art.width // 2} 0)", sign)
    return art.part("strip", width=art.width, height=LAYOUT["strip"], content=content)
