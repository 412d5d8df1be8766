"""Tells a speaker's name from what is said, even where the name is spelt with islands."""

from konigsberg.records.salvage.claims import claims_in
from konigsberg.records.salvage.pieces import Piece
from konigsberg.records.salvage.punctuation import Phrase
from konigsberg.records.salvage.words import has, is_a, is_name, residue, trimmed, without

_LONGEST_NAME = 40
_NOT_BESIDE_A_NAME = ("field", "side", "kept", "heading", "rules", "position")


def _has_move(pieces: list[Piece]) -> bool:
    return any(piece.form == "walk" for piece in pieces)


def _name_before_stamp(text: str, pieces: list[Piece]) -> str:
    """The name in a row such as `Ann, 21:05`, which has nothing after the time."""
    stamps = [piece for piece in pieces if piece.kind == "stamp"]
    if not stamps or len(text) > 200 or without("blank", text[stamps[-1].end :]):
        return ""
    if any(piece.kind in _NOT_BESIDE_A_NAME for piece in pieces):
        return ""
    name = trimmed(without("cites", text[: stamps[0].start].partition("(")[0]))
    return name if len(name) <= _LONGEST_NAME and ":" not in name and not claims_in(name) else ""


def heads_a_message(text: str, pieces: list[Piece]) -> bool:
    """Whether the row shows that this chat puts each name and time above the message."""
    return not _has_move(pieces) and bool(residue(_name_before_stamp(text, pieces)))


def author_in(text: str, pieces: list[Piece], headed: bool, recurs: bool) -> str:
    """The name, if the row only says who speaks next."""
    if name := _name_before_stamp(text, pieces):
        return name if not _has_move(pieces) or (headed and is_a("word", name)) else ""
    if _has_move(pieces) or any(piece.kind not in ("walk", "colon") for piece in pieces):
        return ""
    text = text.strip()
    if text.endswith(":") and len(text) <= _LONGEST_NAME and not has("column", text):
        return trimmed(without("cites", text).removesuffix(":"))
    return text if recurs and not pieces and is_name(text) and not claims_in(text) else ""


def label_start(
    text: str, phrase: Phrase, pieces: list[Piece], opening: bool, names: set[str]
) -> int:
    """Where the speaker's name begins that ends the phrase, or else where the phrase ends.

    `opening` is whether the row has had no move and no number.
    """
    if any(piece.kind not in ("walk", "mark") for piece in phrase.pieces):
        return phrase.end
    if _is_label(text, phrase, pieces, opening, names):
        return phrase.start
    if phrase.closer.kind != "colon" or not phrase.pieces:
        return phrase.end
    last = phrase.pieces[-1]
    if text[last.end] == " " and residue(text[last.end : phrase.end]):
        return last.end
    return last.start if last.form == "odd" else phrase.end


def _is_label(
    text: str, phrase: Phrase, pieces: list[Piece], opening: bool, names: set[str]
) -> bool:
    closer, index = phrase.closer, phrase.index
    after_stamp = any(piece.kind == "stamp" for piece in pieces[max(0, index - 4) : index])
    in_cell, colon = after_stamp and text.startswith("\t", closer.start), closer.kind == "colon"
    if not (colon or in_cell or (closer.kind == "stamp" and not phrase.pieces)):
        return False
    name = trimmed(text[phrase.start : phrase.end])
    if not 0 < len(name) <= _LONGEST_NAME:
        return False
    if not (residue(name) or phrase.pieces or is_a("me", name)):
        return colon and is_name(name)
    if has("hedge", name) and not (is_name(name) or has("aside-label", name)):
        return False
    if not _has_move(phrase.pieces):
        return not claims_in(name) or is_name(name) or (colon and opening)
    if not (opening and is_a("word", name)):
        return False
    speaks = bool(trimmed(text[closer.end : closer.end + 40]))
    known = name in names or (speaks and (in_cell or is_a("everyday", name)))
    return known or _has_move(pieces[index + 1 : index + 4])
