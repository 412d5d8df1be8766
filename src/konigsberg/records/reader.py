"""Reads records: finds where each game begins and ends, and hands its tokens to a draft."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from konigsberg import Move, Position, Rules
from konigsberg.game.rules import DEFAULT_RULES, as_rules
from konigsberg.game.text import quoted
from konigsberg.records.decoding import decode
from konigsberg.records.draft import Draft
from konigsberg.records.limits import MAX_BYTES, MAX_GAMES
from konigsberg.records.problems import Notice, Notices, RecordError
from konigsberg.records.prose import Line, is_mostly_moves, move_of, number_of
from konigsberg.records.record import Record
from konigsberg.records.scanner import Kind, Token, scan

_FIRST_ISLAND = Position().cube


@dataclass(frozen=True, slots=True)
class Reading:
    """The games of a file, which it also yields. `encoding` is None where text was given."""

    records: list[Record]
    warnings: list[Notice]
    encoding: str | None

    def __iter__(self) -> Iterator[Record]:
        return iter(self.records)

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, index: int) -> Record:
        return self.records[index]


def read(
    source: bytes | str, *, encoding: str | None = None, rules: Rules | str = DEFAULT_RULES
) -> Reading:
    """Every game in the text, or a `RecordError`. `rules` serves games with no Rules tag."""
    if len(source) > MAX_BYTES:
        raise RecordError(f"a record file has at most {MAX_BYTES // 2**20} MiB", "too-large")
    notices = Notices()
    text, used = (source, None) if isinstance(source, str) else decode(source, encoding, notices)
    records = _Reader(as_rules(rules), notices).read(text)
    return Reading(records, notices.all(), used)


def load(
    path: str | os.PathLike[str], *, encoding: str | None = None, rules: Rules | str = DEFAULT_RULES
) -> Reading:
    with Path(path).open("rb") as file:
        return read(file.read(MAX_BYTES + 1), encoding=encoding, rules=rules)


class _Reader:
    def __init__(self, rules: Rules, notices: Notices) -> None:
        self._rules, self._notices = rules, notices
        self._records: list[Record] = []
        self._draft = Draft(rules, notices)
        self._held: list[str] = []  # Comments after a result, which go with the next game.
        self._labels: set[str] = set()
        self._after_blank_line = False
        notices.game = 1

    def read(self, text: str) -> list[Record]:
        try:
            for self._notices.line, tokens in scan(text):
                line = Line(tokens)
                while line:
                    self._step(line)
                self._after_blank_line = not tokens
            self._release_comments()
            if not self._draft.is_blank:
                self._next_game()
        except RecordError as error:
            raise error.at(len(self._records) + 1, self._notices.line) from None
        if not self._records:
            raise RecordError("no game was found: a record looks like 1. DEF GJ 2. FB", "empty")
        return self._records

    def _step(self, line: Line) -> None:
        if line.at_remark(self._draft):
            self._remark(*line.take_remark(self._draft))
            return
        token = line.take()
        match token.kind:
            case Kind.MOVE:
                self._move(move_of(token), line)
            case Kind.NUMBER:
                self._number(token, line)
            case Kind.TAG | Kind.BARE_TAG:
                self._tag(token)
            case Kind.POSITION:
                self._draft.add_tag("Position", token.text)
            case Kind.COMMENT | Kind.LINE_COMMENT:
                self._comment(token, line)
            case Kind.MARK:
                self._draft.add_mark(token.text)
            case Kind.OPEN:
                self._draft.open_variation()
            case Kind.CLOSE:
                self._draft.close_variation()
            case Kind.RESULT if self._draft.is_blank:
                self._remark(token.text, is_label=False)
            case Kind.RESULT:
                self._draft.add_result(token.text)

    def _move(self, move: Move, line: Line) -> None:
        draft = self._draft
        if draft.record.plies and not draft.in_variation and not line.has_play:
            set_apart = draft.closed or self._after_blank_line or line.peek().kind is Kind.MOVE
            if set_apart and move.start == _FIRST_ISLAND and not draft.under_way:
                self._next_untagged_game(guessed=not draft.closed)
        elif draft.closed and not draft.in_variation and move.start == _FIRST_ISLAND:
            self._next_untagged_game(guessed=True)
        if self._draft.closed and not self._draft.in_variation:
            raise RecordError(f"{move} comes after the game's result", "game-over", move=move)
        line.has_play = True
        self._draft.add_move(move)

    def _number(self, token: Token, line: Line) -> None:
        draft, number = self._draft, number_of(token)
        if line.peek().kind is Kind.CLOSE and token.text.isdecimal() and not draft.in_variation:
            line.take()  # As in "1) DEF".
        following = line.peek(line.peek().kind in (Kind.COLON, Kind.FILLER))
        if following.kind is not Kind.MOVE and not token.text.rstrip().endswith("."):
            if draft.record.plies and number != draft.trail.number(draft.trail.length):
                self._remark(token.text, is_label=False)
            return
        if number == 1 and token.text.count(".") < 2 and not draft.in_variation:
            plies = draft.record.plies
            replies = len(plies) == 1 and following.text[:1].upper() != plies[0].move.start
            if draft.closed or (plies and not replies):
                self._next_untagged_game(guessed=draft.under_way)
        line.has_play = True
        self._draft.add_number(number)

    def _tag(self, token: Token) -> None:
        draft = self._draft
        sums_up = token.kind is Kind.BARE_TAG and token.name in ("Result", "Termination")
        if draft.record.plies or draft.closed:
            if not sums_up:
                guessed = token.kind is Kind.BARE_TAG and draft.under_way
                self._next_game(guessed)
        elif token.name in draft.record.tags and self._after_blank_line:
            self._next_game()
        self._after_blank_line = False
        self._draft.add_tag(token.name, token.text)

    def _comment(self, token: Token, line: Line) -> None:
        if token.kind is Kind.LINE_COMMENT and is_mostly_moves(token.text):
            sentence = f"{quoted(token.text)} follows a comment sign, so it is not played"
            self._notices.add("text-skipped", sentence)
        if self._draft.closed and line.index == 1 and not self._draft.in_variation:
            self._held.append(token.text)
        else:
            self._draft.add_comment(token.text)

    def _remark(self, text: str, is_label: bool) -> None:
        if text in self._labels:
            return
        if is_label:
            self._labels.add(text)
        if self._draft.record.plies and not self._draft.closed and not is_label:
            self._draft.add_comment(text)
            self._notices.add("text-as-comment", f"{quoted(text)} was read as a comment")
        else:
            self._notices.add("text-skipped", f"{quoted(text)} is not a move, and was skipped")

    def _next_untagged_game(self, guessed: bool) -> None:
        self._next_game(guessed)
        if self._records[-1].start != self._draft.record.start:
            sentence = f"this game has no tags, so it is read from the start under {self._rules}"
            self._notices.add("rules-assumed", sentence)

    def _next_game(self, guessed: bool = False) -> None:
        if len(self._records) >= MAX_GAMES:
            raise RecordError(f"a file has at most {MAX_GAMES:,} games", "too-large")
        self._records.append(self._draft.finish())
        self._notices.game = len(self._records) + 1
        self._draft = Draft(self._rules, self._notices)
        self._release_comments()
        if guessed:
            self._notices.add("new-game", "a new game was taken to begin here")

    def _release_comments(self) -> None:
        for comment in self._held:
            self._draft.add_comment(comment)
        self._held = []
