"""Whether a walk would begin another game, or go on with this one."""

from konigsberg.records.problems import fault
from konigsberg.records.salvage.course import Outlook
from konigsberg.records.salvage.draft import Draft
from konigsberg.records.salvage.interval import Interval
from konigsberg.records.salvage.items import Odds


def begins_game(outlook: Outlook, draft: Draft, interval: Interval) -> bool:
    """What stands before the walk decides, and then which reading more of the next moves fit."""
    item, shows = outlook.item, interval.shows
    if shows("tag"):
        return True
    if draft.depth and not (item.leads and shows("closed", "heading")):
        return False
    if (cue := interval.correction) and cue.is_sure and cue.row is item.row:
        return False
    if not (item.opens or item.leads or shows("position", "mark", "closed")):
        return False
    start, pawns = interval.pawns(), draft.pawns()
    fresh, goes_on = outlook.run_from(start), outlook.run_from(pawns)
    if item.opens and item.odds >= Odds.LIKELY and (item.name == "walk" or item.leads):
        # Cylinder's first move may be numbered 1, and so may Cube's second in a count from 0.
        is_due = len(draft.moves) == (2 if draft.first.number == 0 else 1)
        return not (is_due and goes_on) or shows("heading", "position")
    if position := interval.header.names.get("Position"):
        diagram = draft.has_shown(position)
        if not (goes_on and (diagram or goes_on > fresh)):
            return fresh > 0 or not diagram
    if item.number is not None or not fresh:
        return shows("heading") and not goes_on
    if shows("closed") or draft.is_over:
        return shows("closed") or item.leads
    if shows("mark") and fresh >= goes_on:
        return True
    if not item.leads or fresh < max(2, goes_on) or len(draft.moves) < 2:
        return False
    gap = (item.gap or shows("gap")) and not draft.spaced
    if fresh > goes_on:
        return gap or shows("words") or pawns.waiting != start.waiting or draft.turn == 2
    titled = draft.titled and shows("words") and not draft.remarked
    if (gap or titled) and draft.first.number is None and not item.speaker:
        raise fault("same-or-new-game", item.line, move=item.letters)
    return False
