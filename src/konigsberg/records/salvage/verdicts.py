"""Whether a walk is played, and as which moves. The moves round it decide, before the words do."""

from konigsberg.records.problems import fault
from konigsberg.records.salvage.course import Outlook, Pawns
from konigsberg.records.salvage.draft import Draft
from konigsberg.records.salvage.items import KEPT, Item, Odds
from konigsberg.records.salvage.telling import lead_of
from konigsberg.records.salvage.words import has, is_a, side_named, trimmed


def is_played(outlook: Outlook, pawns: Pawns, draft: Draft | None, headed: bool) -> bool:
    """Raises where the text reads both ways.

    `draft` is the game that the walk would go on, or None if it would begin one. `headed` is
    whether a heading or a field stands before it.
    """
    item = outlook.item
    readings, odds = pawns.readings(item), _odds(item, draft)
    unsure = odds < Odds.SURE or (item.name != "walk" and item.text != item.letters)
    if draft and unsure and (draft.broken or draft.is_over):
        return False
    if not readings:
        if draft and _may_go_on(draft.last, item, pawns):
            raise fault("walk-goes-on", item.line, move=draft.last.letters, text=_context(item))
        return odds >= Odds.LIKELY and _is_slip(outlook, pawns, draft, odds is Odds.SURE, headed)
    if odds is Odds.SURE:
        return True
    if not all(map(pawns.is_walk, readings[0])):
        return odds is Odds.LIKELY and item.name == "walk"
    below = None if draft or item.number is not None else outlook.game_below()
    if below and (below.opens or odds < Odds.LIKELY or not (item.speaker or headed)):
        return False  # It is in a title.
    after = pawns.after(readings[0])
    if (evidence := outlook.favours(after, pawns)) is not None:
        return evidence
    if odds is Odds.DOUBTFUL:
        answer = next(outlook.walks(), None)
        answer = answer if answer and after.readings(answer) else None
        if not draft and answer and answer.follows:
            return True
        if draft or headed or answer:
            raise fault("move-or-remark", item.line, move=item.letters, text=_context(item))
    return odds is Odds.LIKELY


def _odds(item: Item, draft: Draft | None) -> Odds:
    """The words' rating, held to who gives the walk and to how this game's moves are given."""
    odds = item.odds
    if not draft:
        if item.opens and not item.supposed:
            return max(odds, Odds.LIKELY)
        return min(odds, Odds.LIKELY) if item.name == "word" else odds
    last, players, turn = draft.last, draft.players, draft.turn
    beside = last.row is item.row and 0 <= item.start - last.end < 9
    if item.follows and beside and not item.supposed:
        odds = max(odds, last.odds, Odds.LIKELY)
    if item.number is not None or draft.depth:
        return odds
    own_turn = players.side_of(item.speaker) == turn
    if item.supposed:
        return Odds.DOUBTFUL if own_turn and has("musing", lead_of(item)) else odds
    unnumbered = draft.first.number is not None and draft.mover == 1 and not item.follows
    alike = is_a("word", last.text) and last.text != last.letters
    if item.name == "word" and (unnumbered or not alike):
        could_be = odds is Odds.SURE and (own_turn or not item.speaker)
        return Odds.DOUBTFUL if could_be else Odds.UNLIKELY
    if own_turn and not side_named(item.speaker):
        # The player to move names a move, and it takes some word of doubt to make that talk.
        after = item.row.text[item.end : item.end + 40]
        wavers = has("wavering", lead_of(item) + after) or has("about", after)
        return max(odds, Odds.DOUBTFUL if wavers or item.name != "walk" else Odds.LIKELY)
    asked = item.row.text.startswith("?", item.end)
    if players.is_out_of_turn(item.speaker, turn) and (odds < Odds.SURE or asked):
        return Odds.DOUBTFUL if odds is Odds.LIKELY else Odds.UNLIKELY
    if players.is_onlooker(item.speaker):
        return Odds.DOUBTFUL if odds is Odds.SURE else Odds.UNLIKELY
    return Odds.DOUBTFUL if unnumbered and odds is Odds.LIKELY else odds


def _is_slip(outlook: Outlook, pawns: Pawns, draft: Draft | None, sure: bool, headed: bool) -> bool:
    """Whether a walk that does not fit was meant as a move, so that the game is at fault."""
    item = outlook.item
    begins_well, numbered = item.letters[0] == pawns.mover, item.number is not None
    is_walk, everyday = item.name == "walk", is_a("everyday", item.text)
    if is_walk and sure and (numbered or item.follows):
        return True
    in_title = not numbered and outlook.game_below() is not None
    if in_title and not draft:
        return False
    if is_walk and sure and not everyday:
        return True
    following = outlook.moves(1)
    nothing_is_missing = following and pawns.readings(following[0])
    if nothing_is_missing or (in_title and item.leads and not begins_well):
        return False
    if is_walk and draft:
        apart = draft.first.number is not None and item.leads and not numbered
        return item.letters not in draft.played and not apart
    if is_walk and not everyday:
        return not following and bool(item.speaker or headed)
    capitals = item.text == item.text.upper()
    if numbered:
        return begins_well or (sure and bool(draft or headed or capitals))
    if item.name == "letter":
        return sure and (begins_well or bool(draft and (item.speaker or not item.leads)))
    if item.name == "word" or everyday:
        return False
    if not capitals:
        return begins_well and bool(draft or following)
    near = len(item.letters) > 2 and pawns.is_walk(item.letters[1:])
    return begins_well or bool(
        draft and sure and (item.follows or near or side_named(item.speaker))
    )


def _may_go_on(last: Item, item: Item, pawns: Pawns) -> bool:
    """Whether it is a lone letter that could be one more step of the last move."""
    if item.name != "letter" or item.letters in last.letters + pawns.mover:
        return False
    added = has("adds-step", item.row.text[max(0, item.start - 9) : item.start])
    beside = last.row is item.row and (added or len(last.text) > len(last.letters))
    return (beside or item.odds is Odds.SURE) and pawns.is_walk(last.letters[-1] + item.letters)


def moves_of(outlook: Outlook, draft: Draft) -> tuple[str, ...]:
    """The moves that a played walk stands for."""
    item, pawns = outlook.item, draft.pawns()
    readings = pawns.readings(item)
    if not readings or ":" in item.letters:
        return (item.letters,)
    if ">" in item.text and has("dangles", item.row.text[item.end : item.end + 9]):
        raise fault("walk-goes-on", item.line, move=item.letters, text=_context(item))
    if len(readings) > 1 and (following := outlook.moves(1)):
        fitting = [moves for moves in readings if pawns.after(moves).readings(following[0])]
        readings = fitting or readings
    if len(item.breaks) > 1:
        readings = [moves for moves in readings if len(moves) > len(item.breaks)] or readings
    if len(readings) > 1:
        one_each = draft.moves and draft.last.breaks and draft.last.letters == draft.moves[-1]
        readings = [moves for moves in readings if len(moves) == 1 and (item.speaker or one_each)]
    if not readings:
        raise fault("one-or-several", item.line, text=item.text)
    if not draft.depth and draft.players.is_out_of_turn(item.speaker, draft.turn):
        raise fault("wrong-side", item.line, move=readings[0][0], name=item.speaker)
    return readings[0]


def _context(item: Item) -> str:
    return trimmed(item.row.text[max(0, item.start - 20) : item.end + 20].replace(KEPT, " "))
