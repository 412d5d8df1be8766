"""Rates a walk as a move by the words round it."""

from dataclasses import dataclass

from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.words import has, pattern, residue


@dataclass(slots=True)
class Setting:
    """What a line has shown so far."""

    named: bool = False  # Whether the latest walk, on any line, stood after a name.
    supposing: bool = False  # Whether the sentence has had an "if".
    mentioned: bool = False  # Whether it has had a walk that may not be a move.
    aside: bool = False
    playing: bool = False  # Whether the line has had a likely move.
    numbered: bool = False
    walks: int = 0
    latest: Item | None = None

    def end_sentence(self) -> None:
        self.supposing = self.mentioned = False

    def in_run(self, at: int) -> bool:
        """Whether only marks and commas stand between the latest walk and this place."""
        latest = self.latest
        return latest is not None and at - latest.end < 9 and not latest.source[latest.end : at].strip("!?, \t")

    def note(self, item: Item, named: bool) -> None:
        if item.name in ("walk", "scattered"):
            self.walks += 1
            self.named, self.latest = named, item
            self.playing |= item.odds >= Odds.LIKELY
            self.numbered |= item.number is not None
            self.mentioned = item.odds < Odds.LIKELY and not self.aside


def odds_of(
    item: Item, before: str, after: str, setting: Setting, hedged: bool, named: bool, known: bool
) -> Odds:
    """`hedged` tells of the phrase. `named` is for a name before the walk, `known` for a sure one."""
    lead, trail = bool(residue(before)) and not known, bool(residue(after))
    if setting.aside or (lead and has("hedge", before)):
        return Odds.UNLIKELY
    if setting.supposing:
        # In a line of moves, the game may go on after what is supposed.
        if not setting.playing or (item.number is None and not setting.mentioned):
            return Odds.UNLIKELY
        return Odds.LIKELY if item.number is not None and setting.mentioned else Odds.DOUBTFUL
    if item.follows and setting.latest and setting.latest.odds < Odds.LIKELY:
        return max(setting.latest.odds, Odds.DOUBTFUL if setting.playing else Odds.UNLIKELY)
    if item.name == "scattered":
        return Odds.UNLIKELY if hedged else Odds.DOUBTFUL
    if not (lead or trail):
        return Odds.SURE
    about = trail and has("about", after)
    if item.number is not None or item.follows:
        return Odds.LIKELY if about or not item.follows else Odds.SURE
    if item.speaker and not (lead or about or has("supposes", after)) and after.startswith(" "):
        return Odds.LIKELY
    if hedged and (about or lead or not after.startswith(" ")):
        return Odds.UNLIKELY
    if hedged or about or has("doubt", f"{before if lead else ''} {after if trail else ''}"):
        return Odds.DOUBTFUL
    verbs = list(pattern("verb").finditer(before))
    if verbs and not before[verbs[-1].end() :].strip():
        return Odds.LIKELY
    apart = before.endswith(" ") and setting.numbered
    return Odds.LIKELY if not lead or apart or (named and setting.named) else Odds.DOUBTFUL
