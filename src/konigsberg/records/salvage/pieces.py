"""Finds the pieces of a line that are more than words: walks, numbers, fields and punctuation."""

import re
from dataclasses import dataclass

from konigsberg.records.format import LIMITS
from konigsberg.records.problems import too_large
from konigsberg.records.salvage.fields import field_at, is_name_given
from konigsberg.records.salvage.lines import KEPT, Line
from konigsberg.records.salvage.walks import Boards, Spelling, spelling_at
from konigsberg.records.salvage.words import pattern, residue, source

# In order of precedence. A link, a score and a smiley are matched only to keep them whole.
_FORMS = {
    "kept": KEPT,
    "link": source("url"),
    "position": source("position"),
    "key": source("firm-key"),
    "option": source("option"),
    "rules": f"{source('rules-named')}(?:,{source('any-option')}){{0,9}}|{source('rules-unnamed')}",
    "loose": source("loose-key"),
    "stamp": source("stamp"),
    "score": f"{source('score')}|{source('smiley')}",
    "number": source("number"),
    "heading": f"{source('heading')}(?={source('heading-end')})",
    "word": source("word"),
    "digits": "[0-9]+",
    "star": source("star"),
    "mark": source("mark"),
    "open": r"\(",
    "close": r"\)",
    "colon": ":",
    "stop": r"\.+",
    "comma": "[,;|\t]",
}
_PIECE = re.compile("|".join(f"(?P<{kind}>{form})" for kind, form in _FORMS.items()), re.I | re.A)
_BARE_NUMBER = re.compile(r'[- ,:;|\t"]{0,6}(?:[A-Za-z]|$)|\)')


@dataclass(slots=True)
class Piece:
    kind: str
    start: int
    end: int
    spelling: Spelling | None = None
    name: str = ""  # Of a field.
    value: str = ""
    value_end: int = 0


def pieces_of(line: Line, boards: Boards) -> list[Piece]:
    text, at, depth = line.text, 0, 0
    pieces: list[Piece] = []
    for _ in range(LIMITS["line-items"]):
        match = _PIECE.search(text, at)
        if not match:
            return pieces
        piece = Piece(match.lastgroup or "", match.start(), match.end())
        before = pieces[-1] if pieces else Piece("", 0, 0)
        between = text[max(before.end, piece.start - 40) : piece.start]
        if piece.kind in ("key", "loose"):
            _read_field(piece, text)
        if piece.kind == "word":
            numbered = before.kind == "number" and not between.strip()
            piece.spelling = spelling_at(text, piece.start, piece.end, boards, numbered)
            piece.kind = "walk" if piece.spelling else ""
            piece.end = piece.spelling.end if piece.spelling else piece.end
        elif piece.kind == "digits":
            after = _BARE_NUMBER.match(text, piece.end)
            stands_alone = between.strip(' "[*#>-') == "" and len(match[0]) <= 5
            closes = after and after[0] == ")"
            piece.kind = "number" if after and stands_alone and not (closes and depth) else ""
            piece.end += bool(piece.kind and closes)
        elif piece.kind == "heading" and residue(between):
            piece.kind = ""
        elif piece.kind == "star" and between[-1:] not in (" ", '"', "") or (
            piece.kind == "star" and not between and before.kind == "walk"
        ):
            piece.kind = ""
        depth = max(0, depth + (piece.kind == "open") - (piece.kind == "close"))
        if piece.kind not in ("", "link", "score"):
            pieces.append(piece)
        at = piece.end
    raise too_large("line-items", line.number)


def _read_field(piece: Piece, text: str) -> None:
    """A side's key stays apart from its value, which may yet prove to be a move."""
    field = field_at(text, piece.start, piece.end)
    if not field:
        word = pattern("word").match(text, piece.start)
        piece.kind, piece.end = "", word.end() if word else piece.start + 1
    elif field[0] in ("First", "Second"):
        piece.kind, (piece.name, value, piece.value_end) = "side", field
        piece.value = value if is_name_given(value) else ""
    else:
        piece.kind, (piece.name, piece.value, piece.end) = "field", field
