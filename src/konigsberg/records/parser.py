"""From one game's tokens to its syntax tree. It knows nothing of the rules, and guesses nothing."""

from dataclasses import dataclass, field

from konigsberg.records.format import LIMITS, MARKS
from konigsberg.records.problems import RecordError, fault, too_large
from konigsberg.records.tokens import GameText, Token


@dataclass(slots=True)
class MoveNode:
    move: Token
    number: int | None
    intro: list[str]
    mark: str = ""
    comments: list[str] = field(default_factory=list)
    variations: list[list["MoveNode"]] = field(default_factory=list)


@dataclass(slots=True)
class GameTree:
    """All that stands before `fault`, where there is one."""

    tags: dict[str, Token] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    moves: list[MoveNode] = field(default_factory=list)
    results: list[Token] = field(default_factory=list)
    fault: RecordError | None = None


def parse(text: GameText) -> GameTree:
    parser = _Parser()
    parser.tree.fault = text.fault
    try:
        for token in text.tokens:
            getattr(parser, token.kind)(token)
        if not text.fault:
            parser.finish()
    except RecordError as error:
        parser.tree.fault = error
    return parser.tree


class _Parser:
    """It has a method for each kind of token."""

    def __init__(self) -> None:
        self.tree = GameTree()
        # The main line, then each open variation with the line of its bracket.
        self._lines = [(self.tree.moves, 0)]
        self._loose: list[str] = []  # Comments that have yet to find their place.
        self._number: int | None = None

    @property
    def _moves(self) -> list[MoveNode]:
        return self._lines[-1][0]

    def tag(self, token: Token) -> None:
        one = self.tree.tags.get(token.name, token).text
        if one != token.text:
            raise fault("two-values", token.line, name=token.name, one=one, other=token.text)
        self.tree.tags[token.name] = token

    def number(self, token: Token) -> None:
        self._place_comments()
        self._number = int(token.text)

    def move(self, token: Token) -> None:
        if self._number is None:
            self._place_comments()
        self._moves.append(MoveNode(token, self._number, self._loose))
        self._number, self._loose = None, []

    def mark(self, token: Token) -> None:
        mark = token.text
        if mark.startswith("$") and 1 <= int(mark[1:]) <= len(MARKS):
            mark = MARKS[int(mark[1:]) - 1]
        if self._moves and not self._moves[-1].mark and mark in MARKS:
            self._moves[-1].mark = mark
        else:
            self._loose.append(mark)

    def comment(self, token: Token) -> None:
        if token.text:
            self._loose.append(token.text)

    def open(self, token: Token) -> None:
        if not self._moves:
            raise fault("early-variation", token.line)
        if len(self._lines) > LIMITS["nesting"]:
            raise too_large("nesting", token.line)
        self._place_comments()
        variations = self._moves[-1].variations
        variations.append([])
        self._lines.append((variations[-1], token.line))

    def close(self, token: Token) -> None:
        if len(self._lines) == 1:
            raise fault("stray-bracket", token.line)
        self._place_comments()
        if not self._lines.pop()[0]:
            self._moves[-1].variations.pop()
        self._number = None

    def result(self, token: Token) -> None:
        if len(self._lines) > 1:
            self.comment(token)
        else:
            self.tree.results.append(token)

    def finish(self) -> None:
        if len(self._lines) > 1:
            raise fault("open-variation", self._lines[-1][1])
        self._place_comments()

    def _place_comments(self) -> None:
        """Give them to the move before. At the head of a variation they wait for its first move."""
        if self._moves or len(self._lines) == 1:
            owner = self._moves[-1] if self._moves else self.tree
            owner.comments += self._loose
            self._loose = []
