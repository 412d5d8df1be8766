"""One game while it is salvaged: its tokens so far, and where its pawns stand."""

from konigsberg import Rules
from konigsberg.records.problems import Notices, RecordError
from konigsberg.records.salvage.course import Pawns
from konigsberg.records.salvage.ending import Ending, Players
from konigsberg.records.salvage.fields import field_named
from konigsberg.records.salvage.header import CLAIMS, Header
from konigsberg.records.salvage.items import Item, Odds
from konigsberg.records.salvage.words import is_a, side_named, trimmed, without
from konigsberg.records.tokens import GameText, Token
from konigsberg.records.trail import Trail


class Draft:
    def __init__(self, assumed: Rules, notices: Notices) -> None:
        self.header, self.players, self._notices = Header(assumed), Players(), notices
        self.moves: list[str] = []  # The line being played, which may be a variation.
        self.played: dict[str, Item] = {}  # Each move of the main line, where it was last given.
        self.first: Item | None = None
        self.last: Item | None = None
        self.heading = ""
        self.closed = self.broken = self.spaced = self.labelled = False
        self.passed_over = 0  # The last line with a move after a fault.
        self._fault: RecordError | None = None
        self._fault_line = 0
        self._body: list[Token] = []
        self._claims: list[Item] = []
        self._forks: list[tuple[int, list[str]]] = []
        self._trail: Trail | None = None

    @property
    def is_blank(self) -> bool:
        return not (self.header.items or self.first or self._fault)

    @property
    def depth(self) -> int:
        return len(self._forks)

    @property
    def trail(self) -> Trail:
        self._trail = self._trail or Trail(self.header.start)
        return self._trail

    @property
    def turn(self) -> int:
        return (self.header.start.turn - 1 + len(self.moves)) % 2 + 1

    @property
    def is_over(self) -> bool:
        return not (self.broken or self.depth) and self.trail.outcome is not None

    def pawns(self, back: int = 0) -> Pawns:
        count = len(self.moves) - back
        first = count - 2 - count % 2 if count > 2 else 0
        return Pawns.of(self.header.start).after(tuple(self.moves[max(first, 0) : count]))

    def fail(self, error: RecordError) -> None:
        self._fault = self._fault or error
        self._break(error.details["line"])

    def _break(self, line: int) -> None:
        self._fault_line, self.broken = self._fault_line or line, True

    def add(self, kind: str, text: str, line: int) -> None:
        if not self._fault:
            self._body.append(Token(kind, text, line))

    def add_field(self, item: Item) -> None:
        side = side_named(item.name) or {"White": 1, "Black": 2}.get(item.name, 0)
        if side:
            table = self.players.named if item.odds is Odds.SURE else self.players.listed
            table.setdefault(side, item.text.strip())
        if item.fault:
            self.fail(item.fault)
        if item.kind != "player":
            self.header.add(item)

    def add_claim(self, item: Item) -> None:
        self._claims.append(item)

    def play(self, moves: tuple[str, ...], item: Item) -> None:
        if self.broken and item.line != self._fault_line:
            self.passed_over = item.line
        if not self.depth:
            if item.speaker and len(moves) == 1:
                self.players.seen.setdefault(self.turn, item.speaker)
            self.labelled |= bool(side_named(item.speaker))
            self.played |= dict.fromkeys(moves, item)
            self.first, self.last = self.first or item, item
        for move in moves:
            self.add("move", move if item.name != "odd" else item.text, item.line)
            self.moves.append(move)
            if not (self.broken or self.depth):
                try:
                    self.trail.play(move)
                except RecordError:
                    self._break(item.line)

    def take_back(self) -> str:
        """Drop the last move, with its number and all that was said of it."""
        while self._body.pop().kind != "move":
            pass
        self.trail.undo()
        return self.moves.pop()

    @property
    def can_take_back(self) -> bool:
        recent = (token.kind for token in reversed(self._body) if token.kind in ("move", "close"))
        return not (self.broken or self.depth) and next(recent, "") == "move"

    def open(self, item: Item) -> None:
        self.add("open", "(", item.line)
        self._forks.append((max(len(self.moves) - 1, 0), self.moves[-1:]))
        del self.moves[-1:]

    def close(self, item: Item) -> None:
        if self._forks or item.odds is Odds.SURE:
            self.add("close", ")", item.line)
        if self._forks:
            length, replaced = self._forks.pop()
            self.moves[length:] = replaced

    def remark(self, items: list[Item]) -> None:
        """Keep a run of words as one comment, or before the moves and after the result, skip it."""
        first = items[0]
        text = trimmed(first.source[first.start : items[-1].end] if first.source else first.text)
        text = text.replace("\ue000", " ")
        if first.name == "skipped":
            self._notices.add("skipped", first.line, text=first.text)
        elif without("spacing", text):
            kept = bool(self.first) and not self.closed
            self._notices.add("as-comment" if kept else "skipped", first.line, text=text)
            if kept:
                self.add("comment", text, first.line)

    def text(self) -> GameText:
        if self.passed_over:
            self._notices.add("passed-over", self._fault_line, last=self.passed_over)
        results: list[Token] = []
        if not self.broken:
            ending = Ending(self.players, self.turn, self.is_over)
            counts = [item for item in self.header.items if self._is_claim(item)]
            for item in counts + self._claims:
                if not ending.take(item) and item.kind == "result":
                    self.remark([item])
            try:
                results = ending.finish()
            except RecordError as error:
                self._fault = error
        return GameText(self.header.tokens() + self._body + results, self._fault)

    def _is_claim(self, item: Item) -> bool:
        if item.name == "Result" or self.header.is_as_written():
            return item.name == "Result"
        return field_named(item.name) in CLAIMS and not is_a("side", item.name)
