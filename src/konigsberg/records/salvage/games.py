"""Goes through the items, and decides at each walk which game it belongs to, if any."""

from collections.abc import Iterator

from konigsberg import Rules
from konigsberg.records.problems import Notices, RecordError, fault
from konigsberg.records.salvage.course import Outlook, Pawns
from konigsberg.records.salvage.draft import Draft
from konigsberg.records.salvage.filer import Filer
from konigsberg.records.salvage.interval import Interval, is_header, shows
from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.verdicts import is_played, moves_of
from konigsberg.records.salvage.words import is_a, is_name, number_in
from konigsberg.records.tokens import GameText


class GameFinder:
    def __init__(self, items: list[Item], assumed: Rules, notices: Notices) -> None:
        self._items, self._assumed, self._notices = items, assumed, notices
        self._filer = Filer(assumed, notices)
        self._interval = Interval(assumed)
        self._dropped = 0  # The run of quoted lines that only repeats the game.
        self._quote = 0
        last = next((item for item in reversed(items) if item.kind == "field" or (item.kind == "walk" and item.name == "walk" and item.odds is Odds.SURE)), None)
        self._names_below = bool(last and last.kind == "field" and last.name != "Result")

    @property
    def _draft(self) -> Draft:
        return self._filer.draft

    def games(self) -> Iterator[GameText]:
        for index, item in enumerate(self._items):
            if item.quote and item.quote != self._quote:
                self._quote = item.quote
                self._dropped = item.quote if self._only_repeats(index) else 0
            if item.quote and item.quote == self._dropped:
                item.spent = True
                if item.kind == "walk":
                    self._interval.add(item)
            elif item.kind == "field" and item.name in ("First", "Second"):
                self._side(index)
            elif item.kind == "walk" and not item.spent:
                yield from self._walk(index)
            elif item.kind in ("open", "close", "fault") and self._draft.first and not self._interval.signs & {"tag", "heading"} and not ("closed" in self._interval.signs and not self._draft.depth):
                self._interval.add(item)
                self._go_on()
            elif item.kind == "heading" and self._draft.first and self._is_own_heading(index):
                item.kind = "remark"
                self._interval.add(item)
            elif item.kind != "spent":
                self._interval.add(item)
        yield from self._end_game(game_follows=False)
        yield from self._filer.next_game()

    def _is_own_heading(self, index: int) -> bool:
        """As in `Game 1: Cube wins`, under the moves of game 1."""
        item, following = self._items[index], self._items[index + 1 : index + 2]
        own = number_in(item.text) == (number_in(self._draft.heading) or 1)
        return own and any(each.kind in ("result", "field") and each.name in ("", "Result") and each.source is item.source for each in following)

    def _only_repeats(self, index: int) -> bool:
        """Whether the quotation that begins here has nothing that the game does not have."""
        draft, quote, walks, fields = self._draft, self._items[index].quote, 0, 0
        while index < len(self._items) and (item := self._items[index]).quote == quote:
            if item.kind == "walk" and item.name == "walk" and item.odds >= Odds.LIKELY:
                if item.letters not in draft.played:
                    return False
                walks += 1
            fields, index = fields + is_header(item), index + 1
        return bool(draft.first) and (walks > 0 or not fields) and "heading" not in self._interval.signs

    def _side(self, index: int) -> None:
        """`First: Ed` gives a name, and `First: DE` a move."""
        field, draft = self._items[index], self._draft
        within = [each for each in self._items[index + 1 : index + 20] if each.source is field.source and each.start < field.end]
        fresh = self._fresh()
        islands = {fresh.mover, fresh.waiting} | ({draft.pawns().mover, draft.pawns().waiting} if draft.first else set())
        talking = draft.labelled and not self._interval.signs & {"mark", "tag"}
        for item in within:
            if item.kind == "walk" and (item.name == "walk" or (item.name == "word" and item.text.islower())):
                if item.letters[0] in islands or len(item.letters) > 3 or (talking and not is_a("everyday", item.text)):
                    return
        if talking and not (is_name(field.text) or field.gap):
            return
        self._interval.add(field)
        for item in within:
            item.kind = "spent"

    def _fresh(self) -> Pawns:
        """Where the pawns would stand in a game that began here."""
        header = self._interval.header
        if not header.items and self._draft.first and not self._draft.header.has_tags:
            start = self._draft.header.start
            return Pawns.of(type(start)(rules=start.rules))
        if self._filer.shared and not header.stated("Rules") and len(header.items) < 50:
            for item in self._filer.shared:
                if item not in header.items:
                    header.add(item)
        return Pawns.of(header.start)

    def _walk(self, index: int) -> Iterator[GameText]:
        outlook, item = Outlook(self._items, index), self._items[index]
        if self._draft.first and (self._corrects(item) or self._repeats(index)):
            if item.spent:
                self._interval.add(item)
                return
        opens = not self._draft.first
        try:
            opens = opens or self._opens(outlook)
            ended = "closed" in self._interval.signs and not self._draft.depth
            pawns = self._fresh() if opens else self._draft.pawns()
            has_header = bool(self._interval.header.items) or "heading" in self._interval.signs
            played = not (ended and not opens and item.odds < Odds.SURE) and is_played(outlook, pawns, None if opens else self._draft, has_header)
            error = None
        except RecordError as caught:
            played, error = True, caught
        if not played:
            self._interval.add(item)
            return
        if opens:
            yield from self._begin_game(item)
        elif "closed" in self._interval.signs and not self._draft.depth:
            error = error or fault("after-result", item.line, move=item.letters)
        self._play(outlook, error)

    def _play(self, outlook: Outlook, error: RecordError | None) -> None:
        item, draft, items = outlook.item, self._draft, self._interval.items
        draft.spaced |= bool(draft.first) and (item.gap or "gap" in self._interval.signs)
        # A comment after a move's number introduces that move.
        numbers = [at for at, each in enumerate(items) if each.kind == "number"]
        cut = numbers[-1] if numbers and item.number is not None else len(items)
        self._filer.among_moves(items[:cut], ended=False)
        if item.number is not None:
            draft.add("number", str(item.number), item.line)
        self._filer.among_moves(items[cut:], ended=False)
        self._interval = Interval(self._assumed)
        moves = (item.letters,)
        try:
            if error:
                raise error
            moves = moves_of(outlook, draft.pawns(), draft)
        except RecordError as caught:
            draft.fail(caught)
        draft.play(moves, item)

    def _go_on(self) -> None:
        self._filer.among_moves(self._interval.items, ended=False)
        self._interval = Interval(self._assumed)

    def _begin_game(self, item: Item) -> Iterator[GameText]:
        interval, before = self._interval, self._draft
        guessed = bool(before.first) and not interval.signs & {"tag", "heading", "closed"}
        guessed = guessed and not (item.opens and before.is_over)
        numbers = [at for at, each in enumerate(interval.items) if each.kind == "number"]
        cut = numbers[-1] if numbers and item.number is not None else len(interval.items)
        own, interval.items = interval.items[cut:], interval.items[:cut]
        if (own[0] if own else item).gap:
            interval.signs.add("gap-after")
        yield from self._end_game(game_follows=True)
        self._filer.inherit(item)
        self._interval.items = own
        if guessed:
            self._notices.add("new-game", item.line)

    def _end_game(self, game_follows: bool) -> Iterator[GameText]:
        items, draft = self._interval.items, self._draft
        if draft.first:
            tail, items = self._interval.split(draft, game_follows, self._names_below)
            self._filer.among_moves(tail, ended=True)
            yield from self._filer.next_game()
        yield from self._filer.heads(items, game_follows)
        self._interval = Interval(self._assumed)

    def _corrects(self, item: Item) -> bool:
        """Take the last move back, if the walk is given in its place."""
        draft, correction = self._draft, self._interval.correction
        if not correction or not draft.moves or draft.pawns().readings(item):
            return False
        if item.letters == draft.moves[-1] or not draft.pawns(1).readings(item) or not draft.can_take_back:
            return False
        if correction.odds < Odds.SURE and (item.odds < Odds.LIKELY or not draft.last or item.speaker != draft.last.speaker):
            return False
        self._notices.add("corrected", item.line, move=draft.take_back(), other=item.letters)
        self._interval = Interval(self._assumed)
        item.odds = Odds.SURE
        return True

    def _repeats(self, index: int) -> bool:
        """Mark the walk, and any after it, that only say again what has been played."""
        item, draft = self._items[index], self._draft
        earlier, first = draft.played.get(item.letters), draft.first
        if not earlier or not first or draft.depth or draft.broken or item.odds < Odds.LIKELY:
            return False
        if self._interval.signs & {"tag", "mark", "position"} or earlier.source is item.source:
            return False
        outlook, count = Outlook(self._items, index), len(draft.moves)
        if item.letters == draft.moves[0] and (item.opens or not draft.pawns().readings(item)):
            again = self._restated(index, count)
            longer = len(again) > count or bool(first.quote)
            retold = bool(item.speaker) or first.number is None or bool(first.quote) or item.cited or bool(self._items[index - 1].speaker)
            if [each.letters for each in again[:count]] == draft.moves and longer and retold and (first.quote or not draft.is_over):
                for each in again[:count]:
                    each.spent = True
                return True
            if item.odds is Odds.SURE and not item.cited and (item.opens or outlook.run_from(self._fresh()) > 1) and (count > 1 or item.opens):
                return False
        if draft.pawns().readings(item) and not item.opens:
            return False
        same_number = item.number is not None and item.number == earlier.number
        after_repeat = item.follows and any(each.spent for each in self._items[index - 2 : index])
        last = item.letters == draft.moves[-1] and item.number is None
        if item.odds < Odds.SURE and outlook.run_from(self._fresh()) < 2:
            item.odds, item.opens = Odds.UNLIKELY, False
            return False
        item.spent = last or item.cited or after_repeat or (same_number and not item.opens)
        return item.spent

    def _restated(self, index: int, count: int) -> list[Item]:
        again = [self._items[index]]
        for at in range(index + 1, min(index + 4 * count + 8, len(self._items))):
            item = self._items[at]
            if is_header(item) or (item.opens and len(again) > 1) or len(again) > count:
                break
            if item.kind == "walk" and item.name in ("walk", "word"):
                if len(again) <= count - 1 and item.letters != self._draft.moves[len(again)]:
                    break
                again.append(item)
        return again

    def _opens(self, outlook: Outlook) -> bool:
        """Whether the walk would begin another game, and not go on with this one."""
        item, draft, signs = outlook.item, self._draft, self._interval.signs
        if "tag" in signs:
            return True
        if draft.depth and not (item.leads and signs & {"closed", "heading"}):
            return False
        position = self._interval.header.names.get("Position")
        fresh, goes_on = outlook.run_from(self._fresh()), outlook.run_from(draft.pawns())
        if item.opens and item.odds >= Odds.LIKELY and (item.name == "walk" or item.leads):
            # Cylinder's first move may be numbered 1, and so may Cube's second if they count from 0.
            one_too = len(draft.moves) == 1 or (draft.first and draft.first.number == 0 and len(draft.moves) == 2)
            return not (one_too and goes_on and not signs & {"heading", "position"})
        if position and not (goes_on and (shows(position, draft) or goes_on > fresh)):
            return bool(fresh) or not shows(position, draft)
        if item.number is not None or not fresh:
            return "heading" in signs and not goes_on
        if draft.is_over or "closed" in signs:
            return item.leads or "closed" in signs
        if "mark" in signs and fresh >= goes_on:
            return True
        gap = (item.gap or "gap" in signs) and not draft.spaced
        if not item.leads or fresh < max(2, goes_on) or len(draft.moves) < 2:
            return False
        if fresh > goes_on:
            return gap or "words" in signs or draft.pawns().waiting != self._fresh().waiting or draft.turn == 2
        if gap and draft.first and draft.first.number is None and not item.speaker:
            raise fault("same-or-new-game", item.line, move=item.letters)
        return False
