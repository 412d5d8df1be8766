"""What stands between two moves: the end of one game, the head of the next, or only talk."""

from collections.abc import Callable

from konigsberg import Rules
from konigsberg.records.salvage.claims import claims_in
from konigsberg.records.salvage.course import Pawns
from konigsberg.records.salvage.draft import Draft
from konigsberg.records.salvage.header import CLAIMS, Header
from konigsberg.records.salvage.items import Item
from konigsberg.records.salvage.words import has, is_a, trimmed


def closes(item: Item) -> bool:
    """Whether it is a bare score, such as ends a game in the strict form."""
    if item.kind != "result" or item.speaker or not item.is_sure:
        return False
    text = trimmed(item.text)
    return not text or (is_a("score", text) and text != "1/2")


def _may_be_start(position: Item, draft: Draft) -> bool:
    """Whether it is called one, or is labelled and has a pawn where the first move begins."""
    fits = position.is_sure and draft.first.letters[0] in position.text[:2].upper()
    return fits or has("start-key", position.row.text[:200])


class Interval:
    """It is gathered whole, since only the next move can show which it is."""

    def __init__(self, rules: Rules) -> None:
        self.items: list[Item] = []
        self.header = Header(rules)  # Of the game that would begin after it.
        self.correction: Item | None = None
        self._signs: set[str] = set()
        self._ends_in_gap = False

    def shows(self, *signs: str) -> bool:
        """Whether it has any of: tag, position, heading, closed, gap, words, or `mark`: anything
        that may part two games.
        """
        return not self._signs.isdisjoint(signs)

    def pawns(self) -> Pawns:
        """Where they would stand in a game that began after it."""
        return Pawns.of(self.header.start)

    def add(self, item: Item) -> None:
        self.items.append(item)
        if item.has_value:
            if item.name in ("Rules", "Position") and self.header.has(item):
                self.header = Header(self.header.start.rules)
            self.header.add(item)
        if item.kind == "correction" and not has("no-correction", item.text):
            self.correction = item if item.is_sure else self.correction or item
        is_field, is_result = item.kind == "field", item.kind == "result" and item.is_sure
        decided = is_result and any(
            claim.says not in ("offer", "") for claim in claims_in(item.text)
        )
        named = is_field and item.is_sure and item.name not in ("Date", "Position")
        heads = item.kind == "heading" or (item.kind == "player" and not item.speaker)
        signs = {
            "tag": item.kind == "tag",
            "position": is_field and item.name == "Position",
            "heading": item.kind == "heading",
            "closed": closes(item),
            "gap": item.gap,
            "words": item.kind == "remark" and (not item.speaker or item.name == "skipped"),
            "mark": decided or named or heads or (item.kind == "remark" and has("anew", item.text)),
        }
        self._signs.update(sign for sign, shown in signs.items() if shown)

    def take_own(self, walk: Item) -> list[Item]:
        """Take the walk's number and what follows it, since a comment there introduces the move."""
        numbers = [at for at, item in enumerate(self.items) if item.kind == "number"]
        cut = numbers[-1] if numbers and walk.number is not None else len(self.items)
        own, self.items = self.items[cut:], self.items[:cut]
        self._ends_in_gap = (own[0] if own else walk).gap
        return own

    def cut(self, draft: Draft, game_follows: bool, fields_below: bool) -> int:
        """How many items belong to the game before. `fields_below` is the text's habit."""
        items = self.items
        cut = self._next(0, lambda x: x.is_header and not self._sums_up(x, draft, game_follows))
        if cut < len(items) and items[cut].kind != "heading":
            end = self._block_end(cut, game_follows)
            if self._is_below(cut, end, draft, game_follows, fields_below):
                cut = self._next(end, lambda item: item.is_header)
        closed = self._next(0, closes)
        if not game_follows or closed >= cut:
            return cut
        # After a result, a comment on a line of its own introduces the next game.
        line = items[closed].line
        return min(cut, self._next(closed, lambda x: x.kind == "comment" and x.line > line))

    def _next(self, start: int, test: Callable[[Item], bool]) -> int:
        end = len(self.items)
        return next((at for at in range(start, end) if test(self.items[at])), end)

    def _sums_up(self, item: Item, draft: Draft, game_follows: bool) -> bool:
        if item.kind == "field" and item.name in (*CLAIMS, "Termination"):
            return not (game_follows and draft.header.has(item))
        if item.kind == "player" or item.name == "versus":
            # As in `Ann vs Bob 0-1`, straight under the last game.
            return not (game_follows or draft.paired) and item.row is self.items[0].row
        is_next_start = game_follows and self.header.names.get("Position") is item
        return draft.has_shown(item) and not (
            is_next_start and (item.gap or not self.shows("heading"))
        )

    def _block_end(self, start: int, game_follows: bool) -> int:
        seen = {self.items[start].name}
        for at in range(start + 1, len(self.items)):
            item = self.items[at]
            again = item.has_value and item.name in seen and item.name != "Option"
            if item.kind == "heading" or again or (item.gap and game_follows):
                return at
            seen.add(item.name)
        return len(self.items)

    def _is_below(
        self, start: int, end: int, draft: Draft, game_follows: bool, fields_below: bool
    ) -> bool:
        """Whether this block of fields is written under the moves that it is about."""
        fields = [item for item in self.items[start:end] if item.has_value]
        names, later = {item.name for item in fields}, self.items[end:]
        if any(item.fault or (item.is_sure and draft.header.has(item)) for item in fields):
            return False
        starts = (_may_be_start(item, draft) for item in fields if item.name == "Position")
        if "Position" in names and not (draft.broken or (not game_follows and any(starts))):
            return False
        if any(item.kind == "tag" for item in fields):
            return not (game_follows or draft.header.has_tags or self.shows("closed"))
        if not game_follows or any(item.has_value and item.name in names for item in later):
            return True
        if names <= {"Rules", "Option"} and self.items[start].gap:
            return False
        if any(x.kind == "heading" for x in later) or (fields_below and not draft.header.items):
            return True
        gap_after = later[0].gap if later else self._ends_in_gap
        return gap_after and not any(item.gap for item in self.items[: start + 1])
