"""A position as SVG: the board, and under it the supply and the pawn that is to move."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from konigsberg import Game, KonigsbergError, Move, Position, Reason, Withdrawal
from konigsberg.diagrams.art import LAYOUT, PAWNS, Art, number
from konigsberg.diagrams.themes import Theme, palette_of
from konigsberg.game.lineup import GONE
from konigsberg.game.move import steps_of
from konigsberg.game.text import plain_signs

MIN_WIDTH, MAX_WIDTH = 100, 4000
_PITCH = 17  # Of the bridges in the supply, where there is room.
_ORDER_PITCH = 84


class _Figure(NamedTuple):
    pawn: int
    island: str
    pose: str
    trapped: bool


def svg(
    position: Position,
    walk: Move | str | None = None,
    *,
    theme: Theme | str = Theme.LIGHT,
    width: int = 640,
    last_move: Move | str | None = None,
    before: Position | None = None,
) -> str:
    """The position, with a legal move to come drawn as `walk`, or else the move that led to it.

    With the position `before` that move, a pawn that it put out is shown where it fell.
    """
    check_range("width", width, MIN_WIDTH, MAX_WIDTH, "a width is from {0} to {1} pixels")
    if walk:
        if position.rules.together and "+" not in plain_signs(walk):  # One player's pick.
            second = Move(walk, position.rules.board).start == position.cylinder
            checked = position.view(1 + second)
        else:
            checked = position
        checked.play(walk)
        return draw(position, palette_of(theme), width, walk=checked.read(walk))
    played = position.read(last_move) if last_move else ""
    if not all(_may_have_walked(position, *each) for each in _walks_in(position, played)):
        raise KonigsbergError(f"{played} cannot have led to {position}", cause="last-move")
    return draw(position, palette_of(theme), width, last_move=played, before=before)


def last_played(game: Game) -> dict[str, Any]:
    """The options of `svg` that show a game's last move."""
    return {"last_move": game.moves[-1], "before": game.positions[-2]} if game.moves else {}


def check_range(cause: str, value: float, least: float, most: float, sentence: str) -> None:
    if not least <= value <= most:
        sentence = f"{sentence.format(least, most)}, not {value}"
        raise KonigsbergError(sentence, cause=cause, least=least, most=most)


def draw(
    position: Position,
    colours: Mapping[str, str],
    width: int,
    walk: str = "",
    last_move: str = "",
    before: Position | None = None,
) -> str:
    rules, walked = position.rules, _walks_in(position, last_move)
    art, figures = Art(rules.board, colours), _figures(position, walked, before)
    fallen = {figure.island: figure.pawn for figure in figures if figure.pose == "fallen"}
    captures = [each for pawn, each in walked if fallen.get(each[-1], pawn) != pawn]
    # Named after its colour, so that diagrams of either theme can share one HTML page.
    name = f"konigsberg-water-{colours['water'][1:]}"
    layers = [art.part("sea", id=name, width=art.width, height=art.height), art.water()]
    layers += (art.band(each, colours[f"{PAWNS[pawn]}-trail"], 0.62) for pawn, each in walked)
    for _, each in _walks_in(position, walk):
        unbuilt = [step for step in steps_of(each) if step not in position.bridges]
        layers += art.band(each, colours["walk"], 0.88), art.on_steps(unbuilt, art.part("pointer"))
    occupied = {figure.island for figure in figures}
    for island in rules.board.islands:
        layers.append(art.group(art.at(island), art.island(island, island in occupied)))
    for material, arrows in (("wood", position.wood), ("iron", position.iron)):
        layers += (art.on_steps([a], art.bridge(material, art.span(a))) for a in sorted(arrows))
    for index, (pawn, each) in enumerate(walked):
        if each not in captures:
            layers.append(art.strides(each, pawn, walked[0][1] if index else ""))
    layers += map(art.bar, position.bars)
    for pawn, island, pose, _ in figures:
        layers.append(art.group(art.at(island), art.pawn(pawn, pose, _team(position, pawn))))
    layers += (art.trap(figure.island) for figure in figures if figure.trapped)
    layers += (art.on_steps(steps_of(each), art.part("charge")) for each in captures)
    strips = [_strip(art, position), *([_order(art, position)] if len(position.pawns) > 2 else [])]
    down = art.height
    for strip in strips:
        content = art.part("strip", width=art.width, height=LAYOUT["strip"], content=strip)
        layers.append(art.group(f"translate(0 {down})", content))
        down += LAYOUT["strip"]
    barred = f"barred {','.join(position.bars)}" if position.bars else ""
    title = ", ".join(filter(None, (str(position), barred, walk)))
    return art.part(
        "diagram",
        title=f"{title} ({rules}, unofficial)" if rules.unofficial else title,
        content="".join(f"\n{layer}" for layer in layers),
        across=art.width,
        down=down,
        width=width,
        height=int(width * down / art.width + 0.5),
    )


def _walks_in(position: Position, move: str) -> list[tuple[int, str]]:
    """Each walk of a move, after the pawn that has made it."""
    if not move or Withdrawal.is_written(move):
        return []
    if position.rules.together:
        return list(enumerate(move.split("+"), start=1))
    if len(position.pawns) > 2:
        return [(position.pawns.find(move[-1]) + 1, move)]
    return [(position.turn.opponent, move)]


def _may_have_walked(position: Position, pawn: int, walk: str) -> bool:
    # After a clash or a capture in simultaneous play, nobody has moved.
    ends = walk[-1] + walk[0] * position.rules.together
    on_board = position.rules.board.arrows.issuperset(steps_of(walk))
    return on_board and pawn > 0 and position.pawn(pawn) in ends


def _figures(
    position: Position, walked: list[tuple[int, str]], before: Position | None
) -> list[_Figure]:
    """From back to front: a captured pawn lies behind its captor."""
    lineup, outcome, figures = position.rules.lineup, position.outcome, []
    for pawn in lineup.pawns:
        island, earlier = position.pawn(pawn), (before or position).pawn(pawn)
        if island != GONE:
            lost = outcome and len(lineup.pawns) == 2 and outcome.winner != lineup.side_of(pawn)
            reason = outcome.reason if outcome and lost else None
            pose = "fallen" if reason is Reason.CAPTURE else "standing"
            figures.append(_Figure(pawn, island, pose, reason is Reason.TRAPPED))
        elif earlier != GONE:
            captured = earlier in position.pawns
            pose = "fallen" if captured else "gone"
            figures.append(_Figure(pawn, earlier, pose, bool(walked) and not captured))
    return sorted(figures, key=lambda each: (each.pose != "fallen", each.pawn != position.mover))


def _team(position: Position, pawn: int) -> int:
    lineup = position.rules.lineup
    side = lineup.side_of(pawn)
    return side if len(lineup.pawns_of(side)) > 1 else 0


def _order(art: Art, position: Position) -> str:
    """The order of turns, with a frame round the present one."""
    order, content = position.rules.lineup.order, ""
    for place, pawn in enumerate(order, start=1):
        pose = "gone" if position.pawn(pawn) == GONE else "standing"
        sign = art.part("in-order", content=art.pawn(pawn, pose, _team(position, pawn)))
        if place == position.place and not position.outcome:
            sign += art.part("due")
        if place > 1:
            sign += art.group(f"translate({-_ORDER_PITCH // 2} 0)", art.part("then"))
        across = (art.width + _ORDER_PITCH * (2 * place - len(order) - 1)) // 2
        content += art.group(f"translate({across} 0)", sign)
    return content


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
        sign, across = art.part("to-move", content=art.pawn(position.mover)), art.width // 2
        if rules.together:
            sign, across = sign + art.part("also-to-move", content=art.pawn(2)), across - 16
        content += art.group(f"translate({across} 0)", sign)
    return content
