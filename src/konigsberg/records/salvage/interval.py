"""What stands between two moves: the end of one game, the head of the next, or only talk."""

from collections.abc import Callable

from konigsberg import KonigsbergError, Position, Rules
from konigsberg.records.salvage.claims import claims_in
from konigsberg.records.salvage.draft import Draft
from konigsberg.records.salvage.header import CLAIMS, Header
from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.words import is_a, trimmed

_SUMMARY = (*CLAIMS, "Termination")


def is_header(item: Item) -> bool:
    return item.kind in ("tag", "field", "heading", "player")


def closes(item: Item) -> bool:
    """Whether it is a bare score, such as ends a game in the strict form."""
    text = trimmed(item.text) or item.text
    is_score = text == "*" or (is_a("score", text) and text != "1/2")
    return item.kind == "result" and is_score and not item.speaker and item.odds is Odds.SURE


def shows(item: Item, draft: Draft) -> bool:
    """Whether it is a position that the game has been through, and so only a diagram."""
    if item.kind != "field" or item.name != "Position" or draft.broken:
        return False
    try:
        return draft.trail.visits(Position.parse(item.text, draft.trail.start.rules)) > 0
    except KonigsbergError:
        return False


class Interval:
    """It is gathered whole, since only the next move can show which it is."""

    def __init__(self, assumed: Rules) -> None:
        self.items: list[Item] = []
        self.header = Header(assumed)  # Of the game that would begin after it.
        self.signs: set[str] = set()
        self.correction: Item | None = None
        self._assumed = assumed

    def add(self, item: Item) -> None:
        self.items.append(item)
        self.signs |= {"gap"} if item.gap else set()
        if item.kind in ("tag", "field"):
            if item.name in ("Rules", "Position") and self.header.has(item):
                rules = self.header.names.get("Rules") if item.name == "Position" else None
                self.header = Header(self._assumed)
                if rules:
                    self.header.add(rules)
            self.header.add(item)
            if item.kind == "tag":
                self.signs.add("tag")
            elif item.name == "Position":
                self.signs.add("position")
            elif item.name not in ("Date", "Option") and item.odds is Odds.SURE:
                self.signs.add("mark")
        elif item.kind == "heading":
            self.signs |= {"heading", "mark"}
        elif item.kind == "result" and item.odds is Odds.SURE:
            decided = any(claim.says not in ("offer", "") for claim in claims_in(item.text))
            self.signs |= {"closed", "mark"} if closes(item) else {"mark"} if decided else set()
        elif item.kind == "correction":
            self.correction = item
        elif item.kind == "remark" and not item.speaker:
            self.signs.add("words")

    def split(self, draft: Draft, game_follows: bool, names_below: bool) -> tuple[list[Item], list[Item]]:
        """What belongs to the game before, and what to those after it."""
        items = self.items
        cut = self._next(0, lambda item: is_header(item) and not self._sums_up(item, draft, game_follows))
        if cut < len(items) and items[cut].kind != "heading":
            end = self._block_end(cut, game_follows)
            if self._is_below(cut, end, draft, game_follows, names_below):
                cut = self._next(end, is_header)
        if game_follows:
            # After a result, a comment on a line of its own introduces the next game.
            closed = self._next(0, closes)
            if closed < cut:
                line = items[closed].line
                cut = min(cut, self._next(closed, lambda item: item.kind == "comment" and item.line > line))
        return items[:cut], items[cut:]

    def _next(self, start: int, test: Callable[[Item], bool]) -> int:
        return next((at for at in range(start, len(self.items)) if test(self.items[at])), len(self.items))

    def _sums_up(self, item: Item, draft: Draft, game_follows: bool) -> bool:
        if item.kind != "field":
            return False
        if item.name in _SUMMARY:
            return not (game_follows and draft.header.has(item))
        if shows(item, draft):
            return not game_follows or (not item.gap and "heading" in self.signs) or self.header.names.get("Position") is not item
        return False

    def _block_end(self, start: int, game_follows: bool) -> int:
        seen = {self.items[start].name}
        for at in range(start + 1, len(self.items)):
            item = self.items[at]
            repeats = item.kind in ("tag", "field") and item.name in seen and item.name != "Option"
            if item.kind == "heading" or repeats or (item.gap and game_follows):
                return at
            seen.add(item.name)
        return len(self.items)

    def _is_below(self, start: int, end: int, draft: Draft, game_follows: bool, names_below: bool) -> bool:
        """Whether this block of fields is written under the moves that it is about."""
        block = self.items[start:end]
        fields = [item for item in block if item.kind in ("tag", "field")]
        if any(draft.header.has(item) and item.odds is Odds.SURE for item in fields):
            return False
        if any(item.name == "Position" for item in fields) and not draft.broken:
            return False
        if any(item.kind == "tag" for item in fields):
            closed = any(map(closes, self.items))
            return not (game_follows or draft.header.has_tags or closed or any(item.fault for item in fields))
        if not game_follows:
            return True
        names = {item.name for item in fields}
        later = self.items[end:]
        if any(item.kind in ("tag", "field") and item.name in names for item in later):
            return True
        if names <= {"Rules", "Option"} and block[0].gap:
            return False
        if any(item.kind == "heading" for item in later) or (names_below and not draft.header.items):
            return True
        gap_after = bool(later and later[0].gap) or (not later and "gap-after" in self.signs)
        return gap_after and not any(item.gap for item in self.items[: start + 1])
