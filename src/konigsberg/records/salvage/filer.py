"""Files what stands between the moves under the game that it belongs to."""

from collections.abc import Iterator

from konigsberg import Rules
from konigsberg.records.problems import Notices, fault
from konigsberg.records.salvage.claims import claims_in
from konigsberg.records.salvage.draft import Draft
from konigsberg.records.salvage.header import CLAIMS
from konigsberg.records.salvage.interval import Interval, closes
from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.repeats import check_corrections
from konigsberg.records.salvage.words import fold, has, is_a, side_named, trimmed
from konigsberg.records.tokens import GameText


class Filer:
    def __init__(
        self, assumed: Rules, notices: Notices, fields_below: bool, shared: list[Item]
    ) -> None:
        """`fields_below` is whether the text puts a game's fields under its moves.

        `shared` rules hold for every game. So do any above the first heading.
        """
        self._assumed, self._notices, self._fields_below = assumed, notices, fields_below
        self.draft = Draft(assumed, notices)
        self._before: Draft | None = None
        self._shared = shared

    def likely_rules(self) -> Rules:
        """Those of a next game that names none."""
        header = self.draft.header
        return self._assumed if header.has_tags and not self._shared else header.start.rules

    def among_moves(self, items: list[Item], ended: bool) -> None:
        """`ended` is whether the game has no more moves. Until then, a claim is only a remark."""
        draft = self.draft
        check_corrections(items, draft, ended)
        for item in items:
            text = trimmed(item.text)
            if item.kind in ("tag", "player") or (
                item.kind == "field" and self._holds(item, ended)
            ):
                draft.add_field(item)
            elif not ended:
                draft.note(item)
            elif item.tells_result and not draft.depth:
                # In a chat, a bare 1/2 is the second of January.
                is_date = text == "1/2" and draft.players.seen and item.start == 0
                if not (is_date or (item.kind == "hint" and has("other-day", text))):
                    draft.claim(item, closes(item))
            else:
                draft.note(item, may_answer=True)
        draft.end_remark()

    def _holds(self, field: Item, ended: bool) -> bool:
        """Whether a field among or under the moves is the game's, and not a remark or a diagram."""
        draft = self.draft
        if field.name == "Position" and (not ended or draft.has_shown(field)):
            return False
        may_repeat = field.name in ("Rules", *CLAIMS)
        return field.odds >= Odds.LIKELY and (may_repeat or not draft.header.has(field))

    def between_games(self, interval: Interval, first: Item | None) -> Iterator[GameText]:
        """End the game, and any after it that have no moves. `first` is the next game's move."""
        before, cut = self.draft, 0
        if before.played:
            cut = interval.cut(before, first is not None, self._fields_below)
            self.among_moves(interval.items[:cut], ended=True)
            yield from self._next_game()
        yield from self._heads(interval.items[cut:], first is not None)
        if not first or self.draft.closed:
            yield from self._next_game()
        if first and (self._shared or (self._before and not self._fields_below)):
            self._inherit(self._before or self.draft, first)
        if first and self._before:
            plain = first.opens and (before.broken or before.is_over)
            if before.played and not (plain or interval.shows("tag", "heading", "closed")):
                self._notices.add("new-game", first.line)

    def _next_game(self) -> Iterator[GameText]:
        self.draft.end_remark()
        if self.draft.is_blank:
            self.draft.discard()
        else:
            yield self.draft.text()
            self._before = self.draft
        self.draft = Draft(self._assumed, self._notices)

    def _heads(self, items: list[Item], game_follows: bool) -> Iterator[GameText]:
        blocks = _blocks(items)
        for at, item in enumerate(items):
            if at in blocks and self._begins_another(items[at : blocks[at]]):
                yield from self._next_game()
            draft, header = self.draft, self.draft.header
            if item.kind == "heading":
                if not (self._before or draft.heading or item.name):
                    self._shared = header.stated("Rules") + header.stated("Option") or self._shared
                draft.add_heading(item)
            elif item.is_header and (
                game_follows or item.odds >= Odds.LIKELY or item.name == "Position"
            ):
                draft.add_field(item)
            elif item.tells_result and self._is_headline(item, items[at + 1 : at + 9]):
                draft.claim(item, closes(item) and header.has_tags)
            else:
                draft.note(item)
        self.draft.end_remark()

    def _is_headline(self, item: Item, following: list[Item]) -> bool:
        """Whether a result above the moves is the game's, and not talk or a puzzle's task."""
        header = self.draft.header
        if closes(item) and header.has_tags:
            return True
        if any(each.kind == "tag" or each.name == "Position" for each in following):
            return False
        if has("anew", item.row.text[item.end : item.end + 40]):
            return False
        spoken = item.speaker and not side_named(item.speaker)
        return not (spoken or "Position" in header.names or trimmed(item.text) == "1/2")

    def _begins_another(self, block: list[Item]) -> bool:
        """Whether this block of a head shows that the game before it had no moves."""
        draft, names = self.draft, self.draft.header.names
        # A result above a second heading is another game's, such as a forfeit.
        again = draft.paired if block[0].name else draft.heading or draft.is_blank
        if block[0].kind == "heading" and again and draft.is_decided:
            return True
        if draft.is_blank:
            return False
        if draft.closed or (block[0].kind == "heading" and not block[0].name and draft.heading):
            return True
        for item in block:
            least = Odds.LIKELY if item.name == "Position" else Odds.SURE
            stated = item.has_value and item.odds >= least and draft.header.has(item)
            if stated and names[item.name].odds >= item.odds:
                return True
        result = fold(names["Result"].text).strip() if "Result" in names else ""
        spoilt = not is_a("unfinished", result) and not any(c.is_whole for c in claims_in(result))
        # In a double-spaced head, to part the tags would lose the game its start.
        items = draft.header.items
        is_block = len(items) > 1 and not items[1].gap
        safe = is_block or not ("Rules" in names or "Position" in names)
        return (spoilt or draft.broken) and safe and (block[0].gap or block[0].kind == "heading")

    def _inherit(self, before: Draft, first: Item) -> None:
        """Give a game that names no rules or no start those that the text means it to have."""
        draft, header, earlier = self.draft, self.draft.header, before.header
        bare, island = not header.items, first.letters[0]
        rules = self._shared or earlier.stated("Rules") + earlier.stated("Option")
        differ = self._shared or earlier.start.rules != self._assumed
        if differ and not (header.stated("Rules") or header.stated("Option")):
            headed = bool(before.heading) or header.has_tags or "First" in header.names
            self._carry(rules, "Rules", first, headed and not self._shared, bare)
        fits_usual = island == draft.pawns().mover
        if header.stated("Position") or str(earlier.start) == str(header.start):
            return
        if island == before.pawns(len(before.moves)).mover and not (
            fits_usual and (draft.heading or not bare)
        ):
            self._carry(earlier.stated("Position"), "Position", first, fits_usual, bare)

    def _carry(self, given: list[Item], name: str, first: Item, doubtful: bool, bare: bool) -> None:
        """A tag is its own game's alone, as in PGN. A field may be meant for those below it too."""
        if given and given[0].kind == "tag" and given is not self._shared:
            if bare:
                self._notices.add("rules-assumed", first.line, rules=str(self._assumed))
        elif given and doubtful:
            self.draft.fail(fault("same-or-new-start", first.line, name=name, text=given[0].text))
        else:
            for item in given:
                self.draft.header.add(item)


def _blocks(items: list[Item]) -> dict[int, int]:
    """Where each block of a head begins, and where it ends."""
    starts, waiting = list[int](), True
    for at, item in enumerate(items):
        waiting = waiting or item.gap or (at > 0 and _ends_block(items[at - 1], item))
        waiting = waiting or (bool(starts) and _begins_alike(items, starts[-1], at))
        if item.is_header and (waiting or item.kind == "heading" or item.name == "Position"):
            starts.append(at)
            waiting = False
    return dict(zip(starts, [*starts[1:], len(items)], strict=False))


def _ends_block(item: Item, following: Item) -> bool:
    """Whether it is a score, or stands for one between tags, as `+/-` does."""
    is_words = item.kind == "remark" and item.line < following.line
    return closes(item) or (is_words and following.kind == "tag")


def _begins_alike(items: list[Item], one: int, other: int) -> bool:
    """Whether the same two fields begin at both places, and the first with another value."""
    pairs = list(zip(items[one : one + 2], items[other : other + 2], strict=False))
    alike = [a.has_value and b.has_value and a.name == b.name for a, b in pairs]
    return other > one + 1 and alike == [True, True] and items[one].text != items[other].text
