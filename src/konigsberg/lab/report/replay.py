"""A game to step through with no script: a radio button for each position shows its frame."""

import re
from html import escape
from xml.etree import ElementTree

from konigsberg import Game
from konigsberg.diagrams import svg
from konigsberg.lab.report.words import Words


def replay(name: str, game: Game, signs: str, say: Words) -> str:
    """`signs` has `?` for each move that was a mistake, or is empty. Ids begin with `name`."""
    parts: dict[str, int] = {}  # Most of a picture is in the one before it, and is written once.
    last, frames = len(game.moves), []
    shown = signs.find("?") + 1 or last  # The first mistake, or else the end.
    for ply, position in enumerate(game.positions):
        move = game.moves[ply - 1] if ply else None
        picture = ElementTree.fromstring(svg(position, last_move=move).replace(" xmlns=", " ns="))
        shapes = (_markup(name, child) for child in picture if child.tag != "title")
        uses = (f'<use href="#{name}-p{parts.setdefault(each, len(parts))}"/>' for each in shapes)
        label = say("replay.start")
        if move:
            label = f"{ply}/{last} {move}{'?' if signs[ply - 1 : ply] == '?' else ''}"
        back = _button(name, 0, "«") + _button(name, max(ply - 1, 0), "‹")
        forward = _button(name, min(ply + 1, last), "›") + _button(name, last, "»")
        frames.append(
            f'<input type="radio" name="{name}" id="{name}-{ply}" aria-label="{escape(label)}"'
            f'{" checked" if ply == shown else ""}><div class="frame">'
            f'<svg viewBox="{picture.get("viewBox")}" stroke-linejoin="round" role="img" '
            f'aria-label="{position}">{"".join(uses)}</svg>'
            f'<div class="stepper" aria-hidden="true">{back}<b>{escape(label)}</b>{forward}'
            "</div></div>"
        )
    shared = "".join(f'<g id="{name}-p{index}">{part}</g>' for part, index in parts.items())
    return (
        f'<div class="replay" role="radiogroup" aria-labelledby="{name}-caption">'
        f'<svg class="parts" aria-hidden="true"><defs>{shared}</defs></svg>{"".join(frames)}</div>'
    )


def _markup(name: str, shape: ElementTree.Element) -> str:
    return with_own_ids(name, ElementTree.tostring(shape, encoding="unicode").strip())


def with_own_ids(name: str, picture: str) -> str:
    """Pictures on one page share its ids."""
    return re.sub(r'( id="|href="#|url\(#)', rf"\g<1>{name}-", picture)


def _button(name: str, ply: int, sign: str) -> str:
    return f'<label for="{name}-{ply}">{sign}</label>'
