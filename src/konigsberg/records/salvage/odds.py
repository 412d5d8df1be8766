"""Rates a walk as a move by the words round it."""

from dataclasses import dataclass

from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.words import has, is_a, residue, without


@dataclass(slots=True)
class Wording:
    """What a row has shown so far."""

    named: bool = False  # Whether the latest walk, on any row, stood after a name.
    supposing: bool = False  # Whether the sentence has had an "if".
    mentioned: bool = False  # Whether its latest walk may not be a move.
    aside: bool = False
    playing: bool = False  # Whether the row has had a likely move.
    numbered: bool = False
    latest: Item | None = None

    def rate(self, item: Item, before: str, after: str, hedged: bool, actor: str) -> None:
        """`hedged` tells of the phrase. `actor` is `known` or `likely` if `before` is a name."""
        latest = self.latest
        between = item.row.text[latest.end : min(item.start, latest.end + 9)] if latest else "-"
        item.leads = latest is None
        compared = "," in between and has("compared", after)
        item.follows = len(between) < 9 and not (without("between-moves", between) or compared)
        item.joined = is_a("joins-round", between)
        item.odds = self._odds(item, before, after, hedged, actor)
        regret = item.odds is Odds.UNLIKELY and has("regret", before + after)
        item.supposed = self.supposing or self.aside or regret
        if item.name in ("walk", "scattered"):
            self.named, self.latest = bool(actor), item
            self.playing |= item.odds >= Odds.LIKELY
            self.numbered |= item.number is not None
            self.mentioned = item.odds < Odds.LIKELY and not self.aside

    def _odds(self, item: Item, before: str, after: str, hedged: bool, actor: str) -> Odds:
        lead = before if residue(before) and actor != "known" else ""
        trail, numbered = after if residue(after) else "", item.number is not None
        around = f"{before}\n{after}"
        narrated = (lead or trail or self.supposing) and has("was-played", around)
        imagined = self.supposing and not has("therefore", before)
        if narrated and not (imagined or has("not-played", around)):
            return Odds.DOUBTFUL if self.aside or has("about", trail) else Odds.LIKELY
        if self.aside or has("hedge", lead):
            return Odds.UNLIKELY
        if self.supposing:
            # In a row of moves, the game may go on after what is supposed.
            if not (self.playing and (numbered or self.mentioned)):
                return Odds.UNLIKELY
            return Odds.LIKELY if numbered and self.mentioned else Odds.DOUBTFUL
        if item.follows and self.latest and self.latest.odds < Odds.LIKELY:
            return Odds.DOUBTFUL if self.playing else self.latest.odds
        if item.name == "scattered":
            return Odds.UNLIKELY if hedged else Odds.DOUBTFUL
        about = has("about", trail)
        if not (lead or trail) or (item.follows and not about):
            return Odds.SURE
        if numbered or item.follows:
            return Odds.LIKELY
        stands_apart = not (lead or about) and after.startswith(" ")
        if stands_apart and item.speaker and not has("supposes", after):
            return Odds.LIKELY
        if hedged and not stands_apart:
            return Odds.UNLIKELY
        if hedged or about or has("doubt", f"{lead} {trail}"):
            return Odds.DOUBTFUL
        in_manner = (self.numbered and lead.endswith(" ")) or (self.named and actor)
        return Odds.LIKELY if not lead or in_manner or has("ends-in-verb", lead) else Odds.DOUBTFUL
