"""Finds the pieces of a row that are more than words: walks, numbers, fields and punctuation."""

import re
from dataclasses import dataclass
from functools import cache

from konigsberg.records.format import LIMITS, SEAT_TAGS
from konigsberg.records.problems import too_large
from konigsberg.records.salvage.fields import field_at, is_name_given
from konigsberg.records.salvage.items import KEPT, Row
from konigsberg.records.salvage.walks import Boards, spelling_at
from konigsberg.records.salvage.words import WORDS, expanded, has, is_name, pattern, residue


@dataclass(slots=True)
class Piece:
    kind: str
    start: int
    end: int
    form: str = ""  # Of a walk.
    value: str = ""  # A walk's letters, or a field's value.
    breaks: tuple[int, ...] = ()
    name: str = ""  # Of a field.
    value_end: int = 0


@cache
def _any_piece() -> re.Pattern[str]:
    forms = (f"(?P<{kind}>{expanded(form)})" for kind, form in WORDS["pieces"].items())
    return re.compile("|".join(forms), re.IGNORECASE | re.ASCII)


def pieces_of(row: Row, boards: Boards) -> list[Piece]:
    text, at, depth, seated = row.text, 0, 0, False
    pieces = [Piece("", 0, 0)]
    for _ in range(LIMITS["line-items"]):
        match = _any_piece().search(text, at)
        if not match:
            return pieces[1:]
        piece = Piece(match.lastgroup or "", match.start(), match.end())
        before = pieces[-1]
        between = text[max(before.end, piece.start - 40) : piece.start]
        if piece.kind in ("key", "loose"):
            piece = _field(piece, text)
        elif piece.kind == "word":
            numbered = before.kind == "number" and not between.strip()
            if found := spelling_at(text, piece.start, piece.end, boards, numbered):
                piece = Piece("walk", piece.start, *found)
        elif piece.kind == "digits":
            piece = _bare_number(piece, text, between, depth)
        elif _is_among_words(piece, text, between):
            piece.kind = "word"
        depth = max(0, depth + (piece.kind == "open") - (piece.kind == "close"))
        if piece.kind not in ("word", "digits", "whole", "link"):
            pieces.append(piece)
        at = piece.end
        if piece.kind == "side" and _is_only_a_name(piece, text, seated):
            pieces.append(Piece("name", piece.end, piece.value_end))
            at = piece.value_end
        seated |= piece.kind == "side" and bool(piece.value)
    raise too_large("line-items", row.line)


def _is_only_a_name(side: Piece, text: str, after_another: bool) -> bool:
    """Whether its value can be no move, and what follows is no part of what that side says."""
    noted = "(" in text[side.value_end : side.value_end + 2]
    looks = is_name(side.value) or (after_another and not has("speech", side.value))
    return looks and has("no-islands", side.value) and not noted


def _is_among_words(piece: Piece, text: str, before: str) -> bool:
    """Whether what looks like a heading or the result `*` is only part of what stands before it."""
    if piece.kind == "star":
        return piece.start > 0 and text[piece.start - 1] not in f' ",){KEPT}'
    return piece.kind == "heading" and bool(residue(before))


def _bare_number(piece: Piece, text: str, before: str, depth: int) -> Piece:
    """Digits number a move only where nothing else stands beside them."""
    after = pattern("after-number").match(text, piece.end)
    if not after or before.strip(' "[*#>-') or piece.end - piece.start > 5:
        return piece
    closes = after[0] == ")"
    return piece if closes and depth else Piece("number", piece.start, piece.end + closes)


def _field(key: Piece, text: str) -> Piece:
    """A side's key stays apart from its value, which may yet prove to be a move."""
    field = field_at(text, key.start, key.end)
    if not field:
        word = pattern("word").match(text, key.start)
        return Piece("word", key.start, word.end() if word else key.start + 1)
    name, value, end = field
    if name not in SEAT_TAGS:
        return Piece("field", key.start, end, value=value, name=name)
    value = value if is_name_given(value) else ""
    return Piece("side", key.start, key.end, value=value, name=name, value_end=end)
