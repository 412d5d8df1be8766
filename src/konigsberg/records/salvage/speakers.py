"""Tells a speaker's name from what is said, even where the name is spelt with islands."""

import re

from konigsberg.records.salvage.claims import claims_in
from konigsberg.records.salvage.lines import Line
from konigsberg.records.salvage.pieces import Piece
from konigsberg.records.salvage.words import has, is_a, is_name, residue, trimmed, without

_LONGEST_NAME = 40


def _is_move(piece: Piece) -> bool:
    return piece.spelling is not None and piece.spelling.form == "walk"


def _name_before_stamp(line: Line, pieces: list[Piece]) -> str:
    """The name in a line such as `Ann, 21:05`, which has nothing after the time."""
    stamps = [piece for piece in pieces if piece.kind == "stamp"]
    if not stamps or len(line.text) > 200 or without("blank", line.text[stamps[-1].end :]):
        return ""
    if any(piece.kind in ("field", "side", "kept", "heading", "rules", "position") for piece in pieces):
        return ""
    name = trimmed(without("cites", re.sub(r"\(.*", "", line.text[: stamps[0].start])))
    return name if len(name) <= _LONGEST_NAME and ":" not in name and not claims_in(name) else ""


def heads_messages(line: Line, pieces: list[Piece]) -> bool:
    """Whether the line shows that this chat puts each name and time above the message."""
    return not any(map(_is_move, pieces)) and bool(residue(_name_before_stamp(line, pieces)))


def speaker_line(line: Line, pieces: list[Piece], stamped: bool, recurs: bool) -> str:
    """The name, if the line only says who speaks next."""
    text, moves = line.text.strip(), [piece for piece in pieces if _is_move(piece)]
    if name := _name_before_stamp(line, pieces):
        return name if not moves or (stamped and name.isascii() and name.isalpha()) else ""
    if any(piece.kind not in ("walk", "colon") for piece in pieces) or moves:
        return ""
    if text.endswith(":") and len(text) <= _LONGEST_NAME and not has("column", text):
        return trimmed(without("cites", text).rstrip(":"))
    return text if recurs and not pieces and is_name(text) and not claims_in(text) else ""


def is_label(
    text: str,
    start: int,
    phrase: list[Piece],
    pieces: list[Piece],
    index: int,
    opening: bool,
    names: set[str],
) -> bool:
    """Whether the phrase that ends at `pieces[index]` is a name. `opening` is before any move."""
    closer = pieces[index]
    name = trimmed(text[start : min(closer.start, start + 200)])
    after_stamp = any(piece.kind == "stamp" for piece in pieces[max(0, index - 4) : index])
    is_cell = text[closer.start] == "\t" and after_stamp
    if not (closer.kind == "colon" or is_cell or (closer.kind == "stamp" and not phrase)):
        return False
    if not 0 < len(name) <= _LONGEST_NAME or (not residue(name) and not phrase and not is_a("me", name)):
        return closer.kind == "colon" and is_name(name)
    if has("hedge", name) and not is_name(name) and not has("aside-label", name):
        return False
    if not any(map(_is_move, phrase)):
        return not claims_in(name) or is_name(name) or closer.kind == "colon" and opening
    if not (opening and name.isascii() and name.isalpha()):
        return False
    rest = pieces[index + 1 : index + 4]
    said = bool(trimmed(text[closer.end : closer.end + 40]))
    return name in names or any(map(_is_move, rest)) or (said and (is_cell or is_a("everyday", name)))
