"""Files what stands between the moves under the game that it belongs to."""

from collections.abc import Iterator

from konigsberg import Rules
from konigsberg.records.problems import Notices, fault
from konigsberg.records.salvage.claims import claims_in
from konigsberg.records.salvage.draft import Draft
from konigsberg.records.salvage.header import CLAIMS
from konigsberg.records.salvage.interval import closes, is_header, shows
from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.words import fold, is_a, side_named, trimmed
from konigsberg.records.tokens import GameText


class Filer:
    def __init__(self, assumed: Rules, notices: Notices) -> None:
        self._assumed, self._notices = assumed, notices
        self.draft = Draft(assumed, notices)
        self.shared: list[Item] = []  # Rules that stand above the first heading hold for every game.
        self._words: list[Item] = []
        self._before: Draft | None = None

    def among_moves(self, items: list[Item], ended: bool) -> None:
        """`ended` is whether the game has no more moves. If it has, a claim was only a remark."""
        draft = self.draft
        for item in items:
            if item.kind in ("tag", "field", "player"):
                weak = item.odds < Odds.LIKELY and item.kind == "field"
                clash = draft.header.has(item) and item.name not in ("Rules", *CLAIMS)
                diagram = item.name == "Position" and (shows(item, draft) or not ended)
                if weak or diagram or (clash and item.kind == "field"):
                    self._word(item)
                else:
                    draft.add_field(item)
            elif item.kind == "result" and ended and not draft.depth and not self._is_date(item):
                self._flush()
                draft.add_claim(item)
                draft.closed |= closes(item)
            elif item.kind == "correction":
                if ended and is_a("takes-back", trimmed(item.text)) and draft.moves and not draft.is_over:
                    draft.fail(fault("taken-back", item.line, text=trimmed(item.text), move=draft.moves[-1]))
            else:
                if item.kind == "remark" and ended:
                    draft.add_claim(item)
                self._other(item)
        self._flush()

    def _is_date(self, item: Item) -> bool:
        """In a chat, a bare 1/2 is the second of January."""
        return trimmed(item.text) == "1/2" and bool(self.draft.players.seen) and item.start == 0

    def heads(self, items: list[Item], game_follows: bool) -> Iterator[GameText]:
        """File the head of the next game. Any game before that has no moves."""
        starts = self._block_starts(items)
        for at, item in enumerate(items):
            if at in starts and self._begins_another(items[at : starts[at]]):
                yield from self.next_game()
            draft = self.draft
            if item.kind == "heading":
                self._flush()
                if not self._before and not draft.heading:
                    self.shared = draft.header.stated("Rules") + draft.header.stated("Option")
                draft.heading = item.text
                self._notices.add("heading", item.line, text=trimmed(item.text))
            elif is_header(item) and (game_follows or item.odds > Odds.DOUBTFUL or item.name == "Position"):
                draft.add_field(item)
            elif item.kind == "result" and self._is_headline(item, items[at + 1 : at + 9]):
                draft.add_claim(item)
                draft.closed |= closes(item) and draft.header.has_tags
            elif item.kind != "correction":
                self._other(item)
        self._flush()
        if game_follows and self.draft.closed:
            yield from self.next_game()

    def _is_headline(self, item: Item, following: list[Item]) -> bool:
        """Whether a result above the moves is the game's, and not talk or a puzzle's task."""
        header = self.draft.header
        if closes(item) and header.has_tags:
            return True
        tasked = "Position" in header.names or any(each.kind == "tag" or each.name == "Position" for each in following)
        return not (tasked or (item.speaker and not side_named(item.speaker)) or trimmed(item.text) == "1/2")

    def _block_starts(self, items: list[Item]) -> dict[int, int]:
        """Where each block of the head begins and ends."""
        starts, after_close, waiting = [], False, True
        for at, item in enumerate(items):
            waiting = waiting or item.gap or after_close
            if is_header(item) and (waiting or item.kind == "heading" or item.name == "Position"):
                starts.append(at)
                waiting = False
            after_close = closes(item)
        return dict(zip(starts, [*starts[1:], len(items)], strict=False))

    def _begins_another(self, block: list[Item]) -> bool:
        draft, header = self.draft, self.draft.header
        if draft.is_blank:
            return False
        if block[0].kind == "heading":
            named = any(name in header.names for name in ("Position", "Result"))
            return named or (bool(draft.heading) and "First" in header.names)
        result = header.names.get("Result")
        text = trimmed(fold(result.text)) if result else ""
        spoilt = not is_a("unfinished", text) and all(claim.says == "0-0" for claim in claims_in(text))
        repeats = any(item.kind in ("tag", "field") and item.odds > Odds.DOUBTFUL and header.has(item) and header.names[item.name].odds >= item.odds for item in block)
        has_start = "Rules" in header.names or "Position" in header.names
        return draft.closed or repeats or (block[0].gap and (spoilt or draft.broken) and not has_start)

    def next_game(self) -> Iterator[GameText]:
        self._flush()
        if not self.draft.is_blank:
            yield self.draft.text()
            self._before = self.draft
        self.draft = Draft(self._assumed, self._notices)

    def inherit(self, first: Item) -> None:
        """Give a game that names no rules or no start those that the text means it to have."""
        draft, before = self.draft, self._before
        if not before:
            return
        header, has_own = draft.header, bool(draft.header.items)
        for name in ("Rules", "Position"):
            kinds = (name, "Option") if name == "Rules" else (name,)
            if any(header.stated(kind) for kind in kinds):
                continue
            given = [item for kind in kinds for item in before.header.stated(kind)]
            if name == "Rules" and self.shared:
                given = self.shared
            elif not given or self._is_as_assumed(name, before, draft):
                continue
            elif before.header.has_tags or header.has_tags:
                if not has_own:
                    self._notices.add("rules-assumed", first.line, rules=str(self._assumed))
                    break
                continue
            elif name == "Position" and first.letters[0] != before.pawns(len(before.moves)).mover:
                continue
            elif name == "Position" and first.letters[0] == draft.pawns().mover and (draft.heading or has_own):
                continue
            elif (name == "Position" and first.letters[0] == draft.pawns().mover) or (name == "Rules" and (before.heading or "First" in header.names)):
                draft.fail(fault("same-or-new-start", first.line, name=name, text=given[0].text))
                continue
            for item in given:
                header.add(item)

    def _is_as_assumed(self, name: str, before: Draft, draft: Draft) -> bool:
        one, other = before.header.start, draft.header.start
        return one.rules == other.rules if name == "Rules" else str(one) == str(other)

    def _other(self, item: Item) -> None:
        draft = self.draft
        if item.kind in ("remark", "result", "walk", "heading") or is_header(item):
            self._word(item)
            return
        if item.kind == "number" or (item.kind == "mark" and self._words):
            if self._words and self._words[-1].source is item.source and item.kind == "mark":
                self._words.append(item)
            return
        self._flush()
        if item.fault:
            draft.fail(item.fault)
        elif item.kind == "open":
            draft.open(item)
        elif item.kind == "close":
            draft.close(item)
        elif item.kind == "comment" or draft.first:
            draft.add(item.kind, item.text, item.line)
        if item.name == "commented-out":
            self._notices.add(item.name, item.line, text=item.text)

    def _word(self, item: Item) -> None:
        if item.kind == "walk" and item.spent:
            self._flush()
            self._notices.add("repeated", item.line, move=item.letters)
            return
        if self._words and (self._words[-1].source is not item.source or "skipped" in (item.name, self._words[-1].name)):
            self._flush()
        self._words.append(item)

    def _flush(self) -> None:
        if self._words:
            self.draft.remark(self._words)
        self._words = []
