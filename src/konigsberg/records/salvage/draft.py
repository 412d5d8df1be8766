"""One game while it is salvaged: its tokens so far, and where its pawns stand."""

from itertools import filterfalse

from konigsberg import KonigsbergError, Position, Rules
from konigsberg.records.problems import Notices, RecordError, fault
from konigsberg.records.salvage.course import Pawns
from konigsberg.records.salvage.ending import Ending
from konigsberg.records.salvage.header import SETTINGS, Header
from konigsberg.records.salvage.items import KEPT, Item
from konigsberg.records.salvage.players import Players
from konigsberg.records.salvage.telling import lead_of
from konigsberg.records.salvage.words import has, side_named, trimmed, without
from konigsberg.records.tokens import GameText, Token
from konigsberg.records.trail import Trail

_NO_MOVE = Item("walk", "", 0)


class Draft:
    def __init__(self, assumed: Rules, notices: Notices) -> None:
        self.header, self._notices = Header(assumed), notices
        self.players = Players(self.header)
        self.moves: list[str] = []  # The line being played, which may be a variation.
        self.played: dict[str, Item] = {}  # Each move of the main line, where it was last given.
        self.first = self.last = _NO_MOVE
        self.heading = ""
        self.paired = False  # Whether a heading such as `Ann vs Bob` stands above it.
        self.closed = False  # By a score.
        self.titled = self.remarked = False  # Whether words stand above its moves, and among them.
        self.spaced = False  # Whether empty lines stand between its moves.
        self.labelled = False  # Whether its moves stand after the names of the sides.
        self._fault: RecordError | None = None
        self._fault_line = self._passed_over = 0
        self._illegal_at = 0  # How many moves it had with its first illegal one.
        self._body: list[Token] = []
        self._claims: list[Item] = []
        self._hints: list[Item] = []  # Of rules or a start.
        self._remark: list[Item] = []
        self._forks: list[tuple[int, list[str]]] = []
        self._trail: Trail | None = None
        self._course: list[Pawns] = []  # Before each of `moves`, as far as it has been asked for.

    @property
    def is_blank(self) -> bool:
        return not (self.header.items or self.played or self._fault)

    @property
    def is_decided(self) -> bool:
        """Whether anything is claimed of its end."""
        return any(item.tells_result for item in self._claims) or bool(self.header.claims())

    @property
    def broken(self) -> bool:
        return self._fault_line > 0

    @property
    def depth(self) -> int:
        return len(self._forks)

    @property
    def trail(self) -> Trail:
        if not self._trail or not self.played:
            self._trail = Trail(self.header.start)
        return self._trail

    @property
    def mover(self) -> int:
        start = self.header.start
        if len(start.pawns) > 2:
            return (self.pawns().position or start).mover
        return (start.turn - 1 + len(self.moves)) % 2 + 1

    @property
    def turn(self) -> int:
        return self.header.start.rules.lineup.side_of(self.mover)

    @property
    def _in_mid_round(self) -> bool:
        return self.header.start.rules.together and len(self.moves) % 2 == 1

    @property
    def is_over(self) -> bool:
        return not (self.broken or self.depth) and self.trail.outcome is not None

    @property
    def can_take_back(self) -> bool:
        recent = (token.kind for token in self._body[:-50:-1] if token.kind in ("move", "close"))
        sound = not self.broken or (not self._fault and self._illegal_at == len(self.moves))
        return sound and not self.depth and next(recent, "") == "move"

    def pawns(self, back: int = 0) -> Pawns:
        count, start, course = len(self.moves) - back, Pawns.of(self.header.start), self._course
        if course[:1] != [start]:
            course[:] = [start]
        for move in self.moves[len(course) - 1 : count]:
            course.append(course[-1].after((move,)))
        return course[count]

    def ending(self) -> Ending:
        sides = (self.pawns().position or self.header.start).sides_in
        return Ending(self.players, self.turn, sides, self.is_over)

    def has_shown(self, item: Item) -> bool:
        """Whether it is a position that the game has been through, and so only a diagram."""
        if item.kind not in ("field", "hint") or item.name != "Position" or self.broken:
            return False
        try:
            return self.trail.visits(Position.parse(item.text, self.trail.start.rules)) > 0
        except KonigsbergError:
            return False

    def fail(self, error: RecordError) -> None:
        self._fault = self._fault or error
        self._fault_line = self._fault_line or error.details["line"]

    def add(self, kind: str, text: str, line: int, name: str = "") -> None:
        if not self._fault:
            self._body.append(Token(kind, text, line, name))

    def add_heading(self, item: Item) -> None:
        self.end_remark()
        self.heading = self.heading if item.name else item.text
        self.paired |= bool(item.name)
        self.titled = True
        self._notices.add("heading", item.line, text=trimmed(item.text))

    def add_field(self, item: Item) -> None:
        self.players.note(item)
        if item.fault:
            self.fail(item.fault)
        if item.has_value:
            self.header.add(item)

    def claim(self, item: Item, closes: bool) -> None:
        if item.kind != "hint":
            self.end_remark()
        self._claims.append(item)
        self.closed |= closes

    def play(self, moves: tuple[str, ...], item: Item) -> None:
        if self.broken and item.line != self._fault_line:
            self._passed_over = item.line
        if not self.depth:
            if item.speaker and len(moves) == 1 and ":" not in moves[0]:
                self.players.seen.setdefault(self.mover, item.speaker)
            elif has("my-move", item.row.text[max(0, item.start - 30) : item.start]):
                self.players.listed.setdefault(self.mover, "me")
            self.labelled |= side_named(item.speaker) > 0
            self.first, self.last = self.first if self.played else item, item
            self.played |= dict.fromkeys(moves, item)
        for move in moves:
            self.add(
                "move", item.text if item.name == "odd" else move, item.line, "+" * item.joined
            )
            self.moves.append(move)
            try:
                if not (self.broken or self.depth or self._in_mid_round):
                    self.trail.play("+".join(self.moves[-1 - self.header.start.rules.together :]))
            except RecordError:
                # The builder will say why.
                self._fault_line, self._illegal_at = item.line, len(self.moves)

    def take_back(self) -> str:
        """Drop the last move, with all that was said of it."""
        while self._body.pop().kind != "move":
            pass
        if not (self.broken or self._in_mid_round):
            self.trail.undo()
        self._fault_line = self._passed_over = 0
        return self._cut_at(len(self.moves) - 1)[0]

    def _cut_at(self, length: int) -> list[str]:
        cut = self.moves[length:]
        del self.moves[length:], self._course[length + 1 :]
        return cut

    def note(self, item: Item, may_answer: bool = False) -> None:
        """Take what is not a move, a field or a result. A remark may answer an offer of a draw."""
        kind, words = item.kind, self._remark
        if may_answer and kind == "remark":
            self._claims.append(item)
        if kind in ("hint", "field") and item.name in SETTINGS and self._may_set(item):
            self._hints.append(item)
        if kind in ("number", "correction", "hint"):
            return
        in_remark = bool(words) and words[-1].row is item.row and words[-1].name != "skipped"
        is_words = item.is_header or kind in ("remark", "result", "walk")
        if not in_remark or item.name == "skipped" or not (is_words or kind == "mark"):
            self.end_remark()
        if item.repeats:
            self._notices.add("repeated", item.line, move=item.letters)
        elif is_words or (kind == "mark" and in_remark):
            self._remark.append(item)
        elif item.fault:
            self.fail(item.fault)
        elif kind in ("open", "close"):
            self._fork(item)
        elif kind == "comment" or self.played:
            self.add(kind, item.text, item.line)
        if item.name == "commented-out":
            self._notices.add(item.name, item.line, text=item.text)

    def _may_set(self, item: Item) -> bool:
        """Once moves are made, talk of islands, wood and steps is mostly about the play."""
        said = lead_of(item) + item.row.text[item.start : item.end + 20]
        if not self.played or (item.kind == "field" and item.name == "Rules"):
            return True
        return has("start-words" if item.name == "Position" else "of-rules", said)

    def _fork(self, item: Item) -> None:
        if item.kind == "open":
            length = max(len(self.moves) - 1 - self.header.start.rules.together, 0)
            self._forks.append((length, self._cut_at(length)))
        elif self._forks:
            length, replaced = self._forks.pop()
            self._cut_at(length)
            self.moves += replaced
        elif not item.is_sure:
            return
        self.add(item.kind, item.text, item.line)

    def end_remark(self) -> None:
        """Keep a run of words as one comment, or before the moves and after the score, skip it."""
        if not self._remark:
            return
        first, last, self._remark = self._remark[0], self._remark[-1], []
        is_name = first.name == "skipped"
        text = first.text if is_name else first.row.text[first.start : last.end]
        text = trimmed(text.replace(KEPT, " "))
        if without("spacing", text):
            self.titled |= not self.played
            self.remarked |= bool(self.played)
            kept = self.played and not (self.closed or is_name)
            self._notices.add("as-comment" if kept else "skipped", first.line, text=text)
            if kept:
                self.add("comment", text, first.line)

    def discard(self) -> None:
        """Skip what is claimed of a game that has no moves and no fields."""
        for item in self._claims:
            self.note(item)
        self.end_remark()

    def text(self) -> GameText:
        if self._passed_over:
            self._notices.add("passed-over", self._fault_line, last=self._passed_over)
        results: list[Token] = []
        if hint := next(filterfalse(self.has_shown, self.header.unsettled(self._hints)), None):
            text = trimmed(hint.row.text[hint.start : hint.end].replace(KEPT, " "))
            self.fail(fault("setting-or-remark", hint.line, text=text))
        if not self._fault:
            ending = self.ending()
            for item in self.header.claims() + self._claims:
                if not ending.take(item) and item.kind == "result":
                    self.note(item)
                    self.end_remark()
            try:
                results = ending.finish()
            except RecordError as error:
                self._fault = error
        body = _with_rounds_joined(self._body, self.header.start.rules.together)
        return GameText(self.header.tokens() + body + results, self._fault)


def _with_rounds_joined(body: list[Token], together: bool) -> list[Token]:
    """Two picks make a move. So do two walks with a + between them, for the builder to refuse."""
    tokens: list[Token] = []
    first: int | None = None
    for token in body:
        if token.kind == "move" and first is not None and (together or token.name):
            tokens[first] = tokens[first]._replace(text=f"{tokens[first].text}+{token.text}")
            first = None
        elif not (together and token.kind == "number" and first is not None):
            if token.kind in ("move", "open", "close"):
                first = len(tokens) if token.kind == "move" else None
            tokens.append(token)
    return tokens
