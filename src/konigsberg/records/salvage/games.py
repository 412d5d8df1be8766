"""Goes through the items, and decides at each walk which game it belongs to, if any."""

from collections.abc import Iterator
from itertools import takewhile

from konigsberg import Rules
from konigsberg.records.format import SEAT_TAGS
from konigsberg.records.problems import Notices, RecordError, fault
from konigsberg.records.salvage.boundaries import begins_game
from konigsberg.records.salvage.course import Outlook
from konigsberg.records.salvage.draft import Draft
from konigsberg.records.salvage.filer import Filer
from konigsberg.records.salvage.interval import Interval
from konigsberg.records.salvage.items import Item
from konigsberg.records.salvage.repeats import is_correction, is_mere_quotation, mark_repeats
from konigsberg.records.salvage.telling import lead_of
from konigsberg.records.salvage.verdicts import is_played, moves_of
from konigsberg.records.salvage.words import has, is_a, is_name, number_in
from konigsberg.records.tokens import GameText

_LONGEST_HEAD = 40  # Items.


class GameFinder:
    def __init__(self, items: list[Item], assumed: Rules, notices: Notices) -> None:
        self._items, self._notices = items, notices
        tail = takewhile(lambda item: not item.is_move, reversed(items))
        below = [item for item in tail if item.kind == "field" and item.name != "Result"]
        rules = (item for item in below if item.name in ("Rules", "Option"))
        shared = [item for item in rules if has("all-games", lead_of(item))]
        self._filer = Filer(assumed, notices, bool(below), shared)
        self._interval = Interval(assumed)

    def games(self) -> Iterator[GameText]:
        quote, dropped = 0, False
        for index, item in enumerate(self._items):
            draft, interval = self._filer.draft, self._interval
            under_way = bool(draft.played) and not interval.shows("heading")
            if item.row.quote != quote:
                quote = item.row.quote
                dropped = quote > 0 and under_way and is_mere_quotation(self._items, index, draft)
            item.repeats |= dropped
            if item.tells_result and not dropped:
                if under_way and not interval.shows("tag"):
                    self._spell_withdrawal(item, draft)
                elif interval.pawns().three_are_in:
                    self._spell_withdrawal(item, self._coming())
            if item.kind == "walk" and not item.repeats:
                yield from self._walk(index)
            elif item.kind == "name" or (dropped and item.kind != "walk"):
                continue
            elif item.kind == "field" and item.name in SEAT_TAGS:
                self._side(index)
            else:
                if draft.played and self._is_own_heading(index):
                    item.kind = "remark"
                interval.add(item)
                inside = under_way and not interval.shows("tag") and not self._is_closed
                if inside and item.kind in ("open", "close", "fault"):
                    self._filer.among_moves(interval.items, ended=False)
                    self._begin_interval()
        yield from self._filer.between_games(self._interval, None)

    @property
    def _is_closed(self) -> bool:
        return self._interval.shows("closed") and not self._filer.draft.depth

    def _begin_interval(self) -> None:
        self._interval = Interval(self._filer.likely_rules())

    def _is_own_heading(self, index: int) -> bool:
        """As in `Game 1: Cube wins`, under the moves of game 1."""
        item, following = self._items[index], self._items[min(index + 1, len(self._items) - 1)]
        if item.kind != "heading" or following.row is not item.row:
            return False
        own = number_in(item.text) == (number_in(self._filer.draft.heading) or 1)
        return own and (following.kind == "result" or following.name == "Result")

    def _coming(self) -> Draft:
        """The game that would begin here, as far as its head has been read."""
        draft = Draft(self._filer.likely_rules(), self._notices)
        for item in self._interval.items[:_LONGEST_HEAD]:
            if item.is_header:
                draft.add_field(item)
        return draft

    def _spell_withdrawal(self, item: Item, draft: Draft) -> None:
        """While three are in, `Bob resigns` is a move and not a result."""
        if draft.pawns().three_are_in and not draft.is_over:
            try:
                if move := draft.ending().withdrawal(item):
                    item.kind, item.name, item.letters = "walk", "walk", move
            except RecordError as error:
                draft.fail(error)

    def _side(self, index: int) -> None:
        """`First: Ed` gives a name, `First: DE` a move, and in a chat `First: wow` neither."""
        field, draft, interval = self._items[index], self._filer.draft, self._interval
        ahead = self._items[index + 1 : index + 20]
        within = [item for item in ahead if item.row is field.row and item.start < field.end]
        islands = "".join((*interval.pawns()[:2], *(draft.pawns()[:2] if draft.played else ())))
        talking = draft.labelled and not (interval.header.items or interval.shows("heading"))
        for item in within:
            if item.name == "walk" or (item.name == "word" and item.text == item.text.lower()):
                plain = talking and not is_a("everyday", item.text)
                if plain or item.letters[0] in islands or len(item.letters) > 3:
                    return
        if not talking or is_name(field.text) or field.gap:
            interval.add(field)
            for item in within:
                item.kind = "name"

    def _walk(self, index: int) -> Iterator[GameText]:
        item, outlook, draft = self._items[index], Outlook(self._items, index), self._filer.draft
        if is_correction(item, draft, self._interval):
            self._notices.add("corrected", item.line, move=draft.take_back(), other=item.letters)
            self._begin_interval()
            self._play(outlook, None)
            return
        mark_repeats(self._items, index, draft, self._interval)
        interval, opens, error = self._interval, not draft.played, None
        try:
            opens = opens or (not item.repeats and begins_game(outlook, draft, interval))
            pawns = interval.pawns() if opens else draft.pawns()
            headed = bool(interval.header.items) or interval.shows("heading")
            is_talk = item.repeats or (self._is_closed and not opens and not item.is_sure)
            if is_talk or not is_played(outlook, pawns, None if opens else draft, headed):
                interval.add(item)
                return
        except RecordError as caught:
            error = caught
        if opens:
            own = interval.take_own(item)
            yield from self._filer.between_games(interval, item)
            self._begin_interval()
            self._interval.items = own
        elif self._is_closed:
            error = error or fault("after-result", item.line, move=item.letters)
        self._play(outlook, error)

    def _play(self, outlook: Outlook, error: RecordError | None) -> None:
        item, draft, interval = outlook.item, self._filer.draft, self._interval
        draft.spaced |= bool(draft.played) and (item.gap or interval.shows("gap"))
        own = interval.take_own(item)
        self._filer.among_moves(interval.items, ended=False)
        if item.number is not None:
            draft.add("number", str(item.number), item.line)
        self._filer.among_moves(own, ended=False)
        self._begin_interval()
        moves: tuple[str, ...] = (item.letters,)
        try:
            moves = moves if error else moves_of(outlook, draft)
        except RecordError as caught:
            error = caught
        if error:
            draft.fail(error)
        draft.play(moves, item)
