"""Finds quotations and corrections: what only says a move again, or in place of the last."""

from konigsberg.records.problems import fault
from konigsberg.records.salvage.course import Outlook
from konigsberg.records.salvage.draft import Draft
from konigsberg.records.salvage.interval import Interval
from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.telling import sentence_before
from konigsberg.records.salvage.words import has, residue, trimmed, without


def is_mere_quotation(items: list[Item], index: int, draft: Draft) -> bool:
    """Whether the run of quoted rows that begins here has nothing that the game does not have."""
    quote, has_moves, has_header = items[index].row.quote, False, False
    while index < len(items) and (item := items[index]).row.quote == quote:
        if item.is_move and item.letters not in draft.played:
            return False
        has_moves, has_header = has_moves or item.is_move, has_header or item.is_header
        index += 1
    return has_moves or not has_header


def is_correction(item: Item, draft: Draft, interval: Interval) -> bool:
    """Whether the walk is given in place of the last move."""
    cue = interval.correction
    if not cue or not draft.can_take_back or item.letters == draft.moves[-1]:
        return False
    if draft.pawns().readings(item) or not draft.pawns(back=1).readings(item):
        return False
    if _is_afterthought(item):
        return False
    is_own = item.speaker == draft.last.speaker and bool(item.speaker or cue.row is item.row)
    bare = item.name == "walk" and not residue(without("may-correct", _words_round(item)))
    return cue.is_sure or (is_own and (item.is_move or bare))


def _words_round(walk: Item) -> str:
    """Its clause, without it."""
    text = walk.row.text
    before = sentence_before(text, walk.start).rpartition(",")[2]
    return f"{before} {text[walk.end : walk.end + 20].partition(',')[0]}"


def _is_afterthought(walk: Item) -> bool:
    """Whether its clause only says what might have been."""
    return has("afterthought", without("corrects", _words_round(walk)))


def check_corrections(items: list[Item], draft: Draft, ended: bool) -> None:
    """Refuse a taking-back that nothing has settled, or a correction that has found no place."""
    cue, homeless = None, False
    for item in items if draft.played and not draft.depth else ():
        if item.kind == "correction" and item.is_sure and not has("no-correction", item.text):
            cue = cue if cue and has("takes-back", cue.text) else item
        elif cue and item.kind == "walk" and item.name == "walk" and item.row is cue.row:
            homeless |= item.letters not in draft.played and not _is_afterthought(item)
        elif cue and item.kind == "remark" and (item.row is not cue.row or item.start >= cue.end):
            cue = None if has("dissent", item.text.strip()) else cue
    if cue and (homeless or (ended and has("takes-back", cue.text) and not draft.is_over)):
        draft.fail(fault("taken-back", cue.line, text=trimmed(cue.text), move=draft.last.letters))


def mark_repeats(items: list[Item], index: int, draft: Draft, interval: Interval) -> None:
    """Mark the walk, and any after it, if they only say again what has been played."""
    item, outlook = items[index], Outlook(items, index)
    earlier = draft.played.get(item.letters)
    if not earlier or earlier.row is item.row or item.odds < Odds.LIKELY:
        return
    if draft.depth or draft.broken or interval.shows("tag", "mark", "position"):
        return
    pawns, fresh = draft.pawns(), outlook.run_from(interval.pawns())
    fits = bool(pawns.readings(item)) and not item.opens
    if item.letters == draft.moves[0] and not fits:
        for each in _retold(items, index, draft):
            each.repeats = True
        another_game = item.opens or (fresh > 1 and len(draft.moves) > 1)
        if item.repeats or (another_game and item.odds is Odds.SURE and not item.cited):
            return
    if fits:
        item.odds = Odds.LIKELY if item.cited else item.odds
    elif item.odds < Odds.SURE and fresh < 2:
        item.odds, item.opens = Odds.UNLIKELY, False
    elif item.number is not None:
        item.repeats = item.cited or (item.number == earlier.number and not item.opens)
    else:
        in_run = item.follows and any(each.repeats for each in items[index - 2 : index])
        answered = item.leads and any(map(pawns.readings, outlook.moves(1)))
        item.repeats = item.cited or in_run or answered or item.letters == draft.moves[-1]


def _retold(items: list[Item], index: int, draft: Draft) -> list[Item]:
    """The game so far, where a message gives it all again before the next move."""
    item, moves, quoted = items[index], draft.moves, draft.first.row.quote > 0
    in_message = item.speaker or item.cited or items[index - 1].speaker
    if not quoted and (draft.is_over or not (in_message or draft.first.number is None)):
        return []
    again = [item]
    for at in range(index + 1, min(index + 4 * len(moves) + 8, len(items))):
        each = items[at]
        if each.is_header or (each.opens and len(again) > 1):
            break
        if each.kind == "walk" and each.name in ("walk", "word"):
            if len(again) == len(moves):
                return again
            if each.letters != moves[len(again)]:
                break
            again.append(each)
    return again if quoted and len(again) == len(moves) else []
