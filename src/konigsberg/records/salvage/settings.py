"""Rules and starts in prose: whether they are in force, and what may be one in unknown words."""

from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.pieces import Piece
from konigsberg.records.salvage.telling import is_of_another_game, sentence_before
from konigsberg.records.salvage.words import has, is_a, residue, trimmed, without

_MARKS = {"Position": "start-mark", "Option": "option-mark", "Rules": "rules-mark"}


def is_diagram(around: str, under_way: bool) -> bool:
    """Whether a position is said to come later. Above all moves, the present one is the start."""
    later = has("later-position", around) or (under_way and has("present", around))
    return later and not has("start-key", around)


def setting_odds(row: str, piece: Piece, around: str, under_way: bool) -> Odds:
    """Unlikely for mere talk, and likely where it stands alone or is said to hold."""
    text, lead = row[piece.start : piece.end], sentence_before(row, piece.start)
    if piece.kind == "placing":
        is_talk = under_way and not has("start-words", lead + text)
    elif piece.kind == "position":
        is_talk = is_diagram(around, under_way)
    else:
        is_talk = has("not-in-force", around) or has("other-rules", lead)
    if is_talk:
        return Odds.UNLIKELY
    holds = has("in-force" if piece.kind in ("rules", "option") else "start-words", around)
    counts_wood = is_a("wood", text) and "=" not in text
    alone = not (counts_wood or residue(around, "rules-filler"))
    return Odds.LIKELY if holds or alone else Odds.DOUBTFUL


def setting_hinted(row: str, start: int, end: int) -> str:
    """What a clause may be setting, though it names nothing in a known way."""
    clause = row[start:end][:400]
    for name, mark in _MARKS.items():
        if has(mark, clause):
            around = without(mark, clause, "\n")
            is_talk = has("not-in-force", around) or has("supposes", around)
            return "" if is_talk or is_of_another_game(row, start, clause) else name
    return ""


def drop_what_is_declined(items: list[Item]) -> None:
    """In a chat, rules and a taking-back are only proposed, and the other player may say no."""
    proposals: list[Item] = []
    for item in items:
        is_answer = proposals and item.speaker != proposals[0].speaker and item.name != "skipped"
        if is_answer and item.speaker:
            for each in proposals if has("dissent", trimmed(item.text)) else ():
                each.kind, each.name = "remark", ""
            proposals = []
        loose = item.kind == "hint" or (item.kind == "field" and not item.is_sure)
        asks_back = item.kind == "correction" and has("takes-back", item.text)
        if item.speaker and (asks_back or (loose and item.name != "Result")):
            proposals.append(item)
