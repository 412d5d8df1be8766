"""Whether a walk is played, and as which moves. The moves round it decide, before the words do."""

from konigsberg.records.problems import RecordError, fault
from konigsberg.records.salvage.course import Outlook, Pawns
from konigsberg.records.salvage.draft import Draft
from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.words import is_a, side_named, trimmed


def is_played(outlook: Outlook, pawns: Pawns, draft: Draft | None, has_header: bool) -> bool:
    """`draft` is the game that it would go on, or None if it would begin one.

    Raises where the text reads both ways.
    """
    item = outlook.item
    readings, odds = pawns.readings(item), _odds(item, draft)
    if draft and (draft.broken or draft.is_over) and odds < Odds.SURE:
        return False
    if not readings:
        return _is_slip(outlook, pawns, draft, odds, has_header)
    if odds is Odds.SURE:
        return True
    if not all(map(pawns.is_walk, readings[0])):
        return odds is Odds.LIKELY and item.name == "walk"
    if not draft and item.number is None and (below := outlook.game_below()):
        if below.opens or odds < Odds.LIKELY or not (item.speaker or has_header):
            return False
    evidence = outlook.favours(pawns.after(readings[0]), pawns)
    if evidence is not None:
        return evidence
    if odds is Odds.DOUBTFUL:
        answer = next(outlook.walks(), None)
        answered = bool(answer and pawns.after(readings[0]).readings(answer))
        if not draft and answer and answered and answer.follows:
            return True
        if draft or has_header or answered:
            raise _move_or_remark(item)
    return odds is Odds.LIKELY


def _odds(item: Item, draft: Draft | None) -> Odds:
    """The words' rating, lowered where the walk is not given as this game's moves are."""
    odds = item.odds
    if not draft or not draft.last or not draft.first:
        if item.opens and not item.supposed:
            return max(odds, Odds.LIKELY)
        return min(odds, Odds.LIKELY) if item.name == "word" else odds
    if item.follows and draft.last.source is item.source and 0 <= item.start - draft.last.end < 9:
        odds = max(odds, draft.last.odds, Odds.LIKELY)
    if item.number is not None or draft.depth or item.supposed:
        return odds
    own_turn = draft.players.side_of(item.speaker) == draft.turn
    alike = draft.last.text.isalpha() and not draft.last.text.isupper()
    unnumbered = draft.first.number is not None and draft.turn == 1 and not item.follows
    if item.name == "word" and (unnumbered or not alike):
        return Odds.DOUBTFUL if odds is Odds.SURE and (own_turn or not item.speaker) else Odds.UNLIKELY
    if own_turn and not side_named(item.speaker):
        return max(odds, Odds.DOUBTFUL)
    out_of_turn = draft.players.is_out_of_turn(item.speaker, draft.turn)
    if out_of_turn and (odds < Odds.SURE or item.source[item.end : item.end + 1] == "?"):
        return Odds.DOUBTFUL if odds is Odds.LIKELY else Odds.UNLIKELY
    if draft.players.is_onlooker(item.speaker):
        return Odds.DOUBTFUL if odds is Odds.SURE else Odds.UNLIKELY
    return Odds.DOUBTFUL if unnumbered and odds is Odds.LIKELY else odds


def _is_slip(outlook: Outlook, pawns: Pawns, draft: Draft | None, odds: Odds, has_header: bool) -> bool:
    """Whether a walk that does not fit was meant as a move, so that the game is at fault."""
    item = outlook.item
    if item.name == "letter" and draft and draft.last and _may_go_on(draft.last, item, pawns):
        raise fault("walk-goes-on", item.line, move=draft.last.letters, text=_context(item))
    if odds < Odds.LIKELY:
        return False
    begins_well, numbered = item.letters[0] == pawns.mover, item.number is not None
    if item.name == "walk" and odds is Odds.SURE and (numbered or item.follows):
        return True
    if not draft and not numbered and outlook.game_below():
        return False
    following = outlook.moves(1)
    nothing_missing = bool(following and pawns.readings(following[0]))
    everyday = is_a("everyday", item.text)
    if item.name == "walk" and odds is Odds.SURE and not everyday:
        return True
    if nothing_missing or (outlook.game_below() and item.leads and not numbered and not begins_well):
        return False
    if item.name == "walk" and (draft or not everyday):
        if not draft:
            return not following and (bool(item.speaker) or has_header)
        if item.letters in draft.played:
            return False
        return numbered or not draft.first or draft.first.number is None or not item.leads
    if numbered:
        return odds is Odds.SURE and (bool(draft) or has_header or item.text.isupper()) or begins_well
    if item.name == "letter":
        return odds is Odds.SURE and (begins_well or (bool(draft) and not item.leads))
    if item.name == "word" or everyday:
        return False
    if not item.text.isupper():
        return begins_well and (bool(draft) or bool(following))
    return begins_well or bool(draft) and odds is Odds.SURE and (item.follows or _is_near(item, pawns) or bool(side_named(item.speaker)))


def _is_near(item: Item, pawns: Pawns) -> bool:
    letters = item.letters
    return len(letters) > 2 and pawns.is_walk(letters[1:])


def _may_go_on(last: Item, letter: Item, pawns: Pawns) -> bool:
    """Whether a lone letter could be one more step of the walk that is spelt out before it."""
    spelt = len(last.text) > len(last.letters) or letter.odds is Odds.SURE
    near = last.source is letter.source or (letter.odds is Odds.SURE and letter.line == last.line + 1)
    return spelt and near and letter.letters != pawns.mover and pawns.is_walk(last.letters[-1] + letter.letters) and letter.letters not in last.letters


def moves_of(outlook: Outlook, pawns: Pawns, draft: Draft) -> tuple[str, ...]:
    """The moves that a played walk stands for."""
    item = outlook.item
    readings = pawns.readings(item) or [(item.letters,)]
    if len(readings) > 1 and (following := outlook.moves(1)):
        readings = [each for each in readings if pawns.after(each).readings(following[0])] or readings
    if len(item.breaks) > 1:
        readings = [each for each in readings if len(each) > len(item.breaks)] or readings
    if len(readings) > 1:
        one_each = draft.last and draft.last.breaks and draft.last.letters == draft.moves[-1]
        if not ((item.speaker or one_each) and (item.letters,) in readings):
            raise fault("one-or-several", item.line, text=item.text)
        readings = [(item.letters,)]
    if not draft.depth and draft.players.is_out_of_turn(item.speaker, draft.turn):
        if pawns.readings(item):
            raise fault("wrong-side", item.line, move=readings[0][0], name=item.speaker)
    return readings[0]


def _move_or_remark(item: Item) -> RecordError:
    return fault("move-or-remark", item.line, move=item.letters, text=_context(item))


def _context(item: Item) -> str:
    return trimmed(item.source[max(0, item.start - 20) : item.end + 20].replace("\ue000", " "))
