"""Cuts a row into phrases, and tells an aside from a variation."""

from collections.abc import Iterator
from dataclasses import dataclass

from konigsberg.records.salvage.claims import claims_in
from konigsberg.records.salvage.pieces import Piece
from konigsberg.records.salvage.words import has, residue, without

_IN_PHRASE = ("walk", "rules", "option", "position", "placing")
_IN_VARIATION = ("walk", "number", "mark", "kept", "comma", "stop")
_HORIZON = 200  # Pieces.


@dataclass(slots=True)
class Phrase:
    start: int
    end: int
    pieces: list[Piece]
    closer: Piece  # What ends it. The brackets of an aside have the kind `aside`.
    index: int  # Of the closer, among the row's pieces.
    aside: bool


def phrases_of(text: str, pieces: list[Piece]) -> Iterator[Phrase]:
    start, asides = 0, 0
    inside: list[Piece] = []
    for index, piece in enumerate([*pieces, Piece("stop", len(text), len(text))]):
        # After words, a ! or a ? ends the sentence.
        words = text[inside[-1].end if inside else start : piece.start].strip()
        if piece.kind in _IN_PHRASE or (piece.kind == "mark" and not words):
            inside.append(piece)
            continue
        opens = piece.kind == "open" and (asides > 0 or _opens_aside(pieces, index, text))
        change = opens - (piece.kind == "close" and asides > 0)
        closer = Piece("aside", piece.start, piece.end) if change else piece
        yield Phrase(start, piece.start, _with_letters_gathered(inside), closer, index, asides > 0)
        inside, start, asides = [], piece.end, asides + change


def _opens_aside(pieces: list[Piece], index: int, text: str) -> bool:
    """Whether the bracket holds words, such as (time trouble), and not a variation."""
    at, played, ahead = pieces[index].end, False, pieces[index + 1 : index + _HORIZON]
    for piece in ahead:
        words = text[at : piece.start]
        if (residue(words) or has("apology", words)) and not (played and claims_in(words)):
            return not played or any(each.kind == "close" for each in ahead)
        if piece.kind == "open":
            return not played and bool(without("blank", words))
        if piece.kind not in _IN_VARIATION:
            return not played
        played |= piece.form == "walk" or (bool(piece.form) and ahead[0].kind == "number")
        at = piece.end
    return not played and bool(without("blank", text[at : at + _HORIZON]))


def _with_letters_gathered(pieces: list[Piece]) -> list[Piece]:
    """Lone letters among words, as in "from F round to B", may spell a walk between them."""
    if len(pieces) < 2 or any(piece.form != "letter" for piece in pieces):
        return pieces
    letters = "".join(piece.value for piece in pieces)
    return [Piece("walk", pieces[0].start, pieces[-1].end, "scattered", letters)]
