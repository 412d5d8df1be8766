"""A black-and-white set to print and cut out: the board, the pieces and the rules, a page each."""

import math
import re
import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Any

from konigsberg import KonigsbergError, Rules
from konigsberg.diagrams.art import PAWNS
from konigsberg.diagrams.printing.fonts import find_font
from konigsberg.diagrams.printing.pieces import Sheets
from konigsberg.game.rules import DEFAULT_RULES, as_rules
from konigsberg.game.text import quoted

__all__ = ["printable_set"]

_WORDS: dict[str, dict[str, Any]] = tomllib.loads(
    files(__name__).joinpath("words.toml").read_text("utf-8")
)
_PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
_MARGIN, _CAPTION, _GAP = 12, 8, 2  # Millimetres, as is every length here.
_ROW = math.sqrt(3) / 2  # Equal sides, so that every bridge fits every slot.
_LARGEST_PITCH = 76
_BARS, _BAR = 24, 12


def printable_set(
    rules: Rules | str = DEFAULT_RULES,
    *,
    paper: str = "a4",
    language: str = "en",
    font: Path | None = None,
) -> bytes:
    """The PDF. Chinese needs a font: the file given, or else one that is installed."""
    rules, language = as_rules(rules), _one_of(_WORDS, language, "the language")
    words = _words_for(rules, language)
    pdf = Sheets(format=_PAPERS[_one_of(_PAPERS, paper, "the paper")])
    pdf.set_margin(_MARGIN)
    pdf.set_title(f"{words['title']} {rules}")
    pdf.set_lang(language)
    if font or language != "en":
        path, face = find_font("".join(words.values()).replace("\n", ""), language, font)
        pdf.add_font("words", fname=path, collection_font_number=face)
    pdf.set_font("words" if font or language != "en" else "helvetica")
    _board_page(pdf, rules, words)
    _pieces_page(pdf, rules, words)
    points = 10 if rules.together or len(rules.start) > 2 else 11.5  # Those have more to say.
    _rules_page(pdf, words, points, spaced=language == "en")
    return bytes(pdf.output())


def _one_of(choices: dict[str, Any], text: str, name: str) -> str:
    for choice in choices:
        if choice.lower() == text.lower():
            return choice
    raise KonigsbergError(f"{name} is {' or '.join(choices)}, not {quoted(text)}")


def _words_for(rules: Rules, language: str) -> dict[str, str]:
    """The words for this rule set. A section has its heading on a line of its own."""
    given, crowd = _WORDS[language], len(rules.lineup.pawns) > 2
    words = {key: text for key, text in given.items() if not isinstance(text, dict)}
    for variant in ("crowd", rules.players) * crowd + ("together",) * rules.together:
        words |= given[variant]
    more = {
        "set-up": ["supply"],
        "walk": ["route", "steps"] if rules.steps else ["route"],
        "opponent": ["through" if rules.through else "blocked"],
        "win": ["sudden-death" if rules.sudden_death else "last"] if crowd else [],
    }
    if rules.compulsory_bridges:
        more["build"] = [
            rules.compulsion,
            "early-capture" if rules.early_capture else "late-capture",
        ]
    for key, text in words.items():
        if isinstance(text, list):
            sentences = [text[1], *(words[extra] for extra in more.get(key, ()))]
            words[key] = f"{text[0]}\n" + (" " if language == "en" else "").join(sentences)
    words["rule-set"] = words["unofficial" if rules.unofficial else "rule-set"]
    starts = dict(zip(PAWNS.values(), rules.start, strict=False))
    values = {"rules": rules, "wood": rules.wood, "iron": rules.iron, "steps": rules.steps}
    return {key: text.format(**starts, **values) for key, text in words.items()}


def _board_page(pdf: Sheets, rules: Rules, words: dict[str, str]) -> None:
    board = rules.board
    across, down = max(board.rows) - 0.54, (len(board.rows) - 1) * _ROW + 0.46  # In pitches.
    pitches = {
        way: min((width - 2 * _MARGIN) / across, (height - 2 * _MARGIN - _CAPTION) / down)
        for way, width, height in (("landscape", pdf.h, pdf.w), ("portrait", pdf.w, pdf.h))
    }
    way = max(pitches, key=pitches.__getitem__)
    pdf.add_page(way)
    pdf.pitch = min(pitches[way], _LARGEST_PITCH)
    top = (pdf.h - _CAPTION - (len(board.rows) - 1) * _ROW * pdf.pitch) / 2
    centres = {
        island: (pdf.w / 2 + column * pdf.pitch / 2, top + row * _ROW * pdf.pitch)
        for island, (row, column) in board.places.items()
    }
    for slot in board.slots:
        pdf.slot(centres[slot[0]], centres[slot[1]])
    for island, (x, y) in centres.items():
        pdf.island(x, y)
        pdf.label(x, y, island, 0.8 * pdf.radius)
        if island in rules.start:
            pdf.token(x, y + 0.6 * pdf.radius, 0.26 * pdf.radius, rules.start.index(island) + 1)
    pdf.label(pdf.w / 2, pdf.h - _MARGIN - 1, f"{words['title']}    {words['rule-set']}", 3.2)


def _pieces_page(pdf: Sheets, rules: Rules, words: dict[str, str]) -> None:
    pdf.add_page("portrait")
    _paragraph(pdf, words["cut"], 10)
    length, width = pdf.bridge_size
    across, down = length + _GAP, width + _GAP
    spare = rules.together and rules.wood > 0
    columns = int((pdf.epw + _GAP) / across)
    for material, count in (("wood", rules.wood + spare), ("iron", rules.iron)):
        if count:
            _paragraph(pdf, words[material], 11)
            for index in range(count):
                row, column = divmod(index, columns)
                x, y = _MARGIN + column * across + length / 2, pdf.y + row * down + width / 2
                pdf.bridge(x, y, material == "iron")
            pdf.set_y(pdf.y + math.ceil(count / columns) * down + 3)
    size = 1.05 * pdf.radius
    _paragraph(pdf, words["pawns"], 11)
    pdf.cube_net(_MARGIN, pdf.y, size)
    pdf.cylinder_net(_MARGIN + 4.7 * size, pdf.y, size)
    if len(rules.lineup.pawns) > 2:
        pdf.pyramid_net(_MARGIN + 6.4 * size, pdf.y + 3 * size, size)
    for index, pawn in enumerate(rules.lineup.pawns):
        x, y = _MARGIN + 9.4 * size, pdf.y + (0.6 + 1.5 * index) * size
        pdf.token(x, y, size, pawn)
        pdf.label(x, y + 0.5 * size + 2.4, words[PAWNS[pawn]], 3)
    if rules.together:
        pdf.set_y(pdf.y + 3 * size + 3)
        _paragraph(pdf, words["bars"], 11)
        for index in range(_BARS):
            row, column = divmod(index, _BARS // 2)
            pdf.bar(_MARGIN + column * (_BAR + _GAP), pdf.y + row * (_BAR + _GAP), _BAR)


def _rules_page(pdf: Sheets, words: dict[str, str], points: float, spaced: bool) -> None:
    pdf.set_margins(20, 20)
    pdf.add_page("portrait")
    _paragraph(pdf, words["title"], 26)
    _paragraph(pdf, words["rule-set"], 10)
    sections = ("set-up", "walk", "build", "turn", "opponent", "clash", "win", "draw")
    for section in filter(words.__contains__, sections):
        heading, text = words[section].split("\n")
        pdf.ln(1.5)
        _paragraph(pdf, heading, 14, after=0)
        _paragraph(pdf, text, points, spaced=spaced)
        if section == "turn":
            _turning(pdf, words)
    pdf.ln(3)
    _paragraph(pdf, words["credit"], 8.5)


def _turning(pdf: Sheets, words: dict[str, str]) -> None:
    """One step over an empty slot, and what it leaves if the bridge is wood, or iron."""
    pdf.pitch, y = 34, pdf.y + 9
    for index, stage in enumerate(("before", "wood-after", "iron-after")):
        middle = pdf.l_margin + (index + 0.5) * pdf.epw / 3
        left, right = middle - pdf.pitch / 2, middle + pdf.pitch / 2
        pdf.slot((left, y), (right, y))
        pdf.island(left, y)
        pdf.island(right, y)
        if index:
            pdf.bridge(middle, y, stage == "iron-after", -1 if stage == "wood-after" else 1)
        pdf.token(right if index else left, y, 6, 1)
        pdf.label(middle, y + 11.5, words[stage], 3.2)
    pdf.set_y(y + 16)


def _paragraph(
    pdf: Sheets, text: str, points: float, after: float = 2, spaced: bool = True
) -> None:
    pdf.set_font_size(points)
    for line in [text] if spaced else _chinese_lines(pdf, text):
        pdf.multi_cell(0, 1.5 * pdf.font_size, line, align="L", new_x="LMARGIN", new_y="NEXT")
    pdf.ln(after)


def _chinese_lines(pdf: Sheets, text: str) -> list[str]:
    """A line may break anywhere, except inside a number or before a closing mark."""
    lines = [""]
    for piece in re.findall(r"(?:\d+|.)[，。；、） ]*", text):
        if pdf.get_string_width(lines[-1] + piece) > pdf.epw - 2 * pdf.c_margin:
            lines.append("")
        lines[-1] += piece
    return lines
