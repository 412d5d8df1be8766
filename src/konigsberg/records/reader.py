"""Reads records: finds where each game begins and ends, and hands its tokens to a draft."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from konigsberg import Move, Position, Rules
from konigsberg.game.rules import DEFAULT_RULES, as_rules
from konigsberg.game.text import quoted
from konigsberg.records.bad_game import BadGame
from konigsberg.records.decoding import decode
from konigsberg.records.draft import Draft
from konigsberg.records.limits import MAX_BYTES, MAX_GAMES
from konigsberg.records.problems import Notice, Notices, RecordError
from konigsberg.records.prose import Line, is_first_number, is_mostly_moves, move_of, number_of
from konigsberg.records.record import Record
from konigsberg.records.scanner import TAGS, Kind, Token, scan

_FIRST_ISLAND = Position().cube


@dataclass(frozen=True, slots=True)
class Reading:
    """The games of a file, which it also yields. `encoding` is None where text was given.

    `errors` has the games that `skip_bad` left out, by their numbers in the file.
    """

    records: list[Record]
    warnings: list[Notice]
    encoding: str | None
    errors: dict[int, RecordError]

    def numbered(self) -> dict[int, Record]:
        """Each record by its number in the file."""
        numbers = (number for number in count(1) if number not in self.errors)
        return dict(zip(numbers, self.records, strict=False))

    def __iter__(self) -> Iterator[Record]:
        return iter(self.records)

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, index: int) -> Record:
        return self.records[index]


def read(
    source: bytes | str,
    *,
    encoding: str | None = None,
    rules: Rules | str = DEFAULT_RULES,
    skip_bad: bool = False,
) -> Reading:
    """Every game in the text, or a `RecordError`. `rules` serves games with no Rules tag."""
    if len(source) > MAX_BYTES:
        raise RecordError(f"a record file has at most {MAX_BYTES // 2**20} MiB", "too-large")
    notices = Notices()
    text, used = (source, None) if isinstance(source, str) else decode(source, encoding, notices)
    reader = _Reader(as_rules(rules), notices, skip_bad)
    reader.read(text)
    return Reading(reader.records, notices.all(), used, reader.errors)


def load(
    path: str | os.PathLike[str],
    *,
    encoding: str | None = None,
    rules: Rules | str = DEFAULT_RULES,
    skip_bad: bool = False,
) -> Reading:
    with Path(path).open("rb") as file:
        return read(file.read(MAX_BYTES + 1), encoding=encoding, rules=rules, skip_bad=skip_bad)


class _Reader:
    def __init__(self, rules: Rules, notices: Notices, skip_bad: bool) -> None:
        self._rules, self._notices, self._skip_bad = rules, notices, skip_bad
        self.records: list[Record] = []
        self.errors: dict[int, RecordError] = {}
        self._bad: BadGame | None = None
        self._draft = Draft(rules, notices)
        self._held: list[str] = []  # Comments after a result, which go with the next game.
        self._labels: set[str] = set()
        self._after_blank_line = False
        self._after_heading = False
        self._run = 0  # How many moves the latest line of moves has.
        notices.game = 1

    @property
    def _game(self) -> int:
        return len(self.records) + len(self.errors) + 1

    def read(self, text: str) -> None:
        try:
            for self._notices.line, tokens in scan(text):
                self._line(Line(tokens))
                self._after_blank_line = not tokens
            self._release_comments()
            if self._bad or not self._draft.is_blank:
                self._next_game()
        except RecordError as error:
            raise error.at(self._game, self._notices.line) from None
        if self._game == 1:
            skipped = [each for each in self._notices.all() if each.code == "text-skipped"]
            cause = f" (line {skipped[0].line}: {skipped[0].message})" if skipped else ""
            sentence = f"no game was found{cause}: a record looks like 1. DEF GJ 2. FB"
            raise RecordError(sentence, "empty")

    def _line(self, line: Line) -> None:
        while line:
            if self._bad:
                if not self._bad.ends_at(line, self._notices.line):
                    continue
                self._next_game()
            try:
                self._step(line)
            except RecordError as error:
                if not self._skip_bad or error.code == "too-large":
                    raise
                draft = self._draft
                begun = bool(draft.record.plies) or line.has_play or line.peek(-1).kind not in TAGS
                self._bad = BadGame(error.at(self._game, self._notices.line), begun, draft.depth)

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
            case Kind.FAULT:
                raise RecordError(token.text)
            case Kind.BROKEN_TAG:
                if self._draft.record.plies or self._draft.closed:
                    self._next_game()
                raise RecordError(token.text)
            case Kind.HEADING:
                self._after_heading = True
                self._notices.add("text-skipped", f"{quoted(token.text)} was read as a heading")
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
            elif self._after_heading and move.start == _FIRST_ISLAND:
                self._next_untagged_game(guessed=True)
            elif self._after_blank_line and self._run > 2 and move.start == _FIRST_ISLAND:
                sentence = f"{move} was taken to go on with this game: put 1. before a new one"
                self._notices.add("same-game", sentence)
        elif draft.closed and not draft.in_variation and move.start == _FIRST_ISLAND:
            self._next_untagged_game(guessed=True)
        if self._draft.closed and not self._draft.in_variation:
            raise RecordError(f"{move} comes after the game's result", "game-over", move=move)
        line.has_play = True
        line.moves += 1
        self._run, self._after_heading = line.moves, False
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
        if is_first_number(token) and not draft.in_variation:
            plies = draft.record.plies
            if draft.closed or (plies and not self._is_numbered_one_too(following)):
                self._next_untagged_game(guessed=draft.under_way)
        line.has_play = True
        self._draft.add_number(number)

    def _is_numbered_one_too(self, token: Token) -> bool:
        """Cylinder's first move may be, and so may Cube's second in a table that counts from 0."""
        plies, island = self._draft.record.plies, token.text[:1].upper()
        if len(plies) == 2 and token.kind is Kind.MOVE:
            return island == plies[0].move.end != _FIRST_ISLAND
        return len(plies) == 1 and island != plies[0].move.start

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
        before = self._draft.record
        self._next_game(guessed)
        if before.start != self._draft.record.start:
            sentence = f"this game has no tags, so it is read from the start under {self._rules}"
            self._notices.add("rules-assumed", sentence)

    def _next_game(self, guessed: bool = False) -> None:
        if self._game > MAX_GAMES:
            raise RecordError(f"a file has at most {MAX_GAMES:,} games", "too-large")
        self._finish_game()
        self._notices.game = self._game
        self._draft = Draft(self._rules, self._notices)
        self._release_comments()
        if guessed:
            self._notices.add("new-game", "a new game was taken to begin here")

    def _finish_game(self) -> None:
        if self._bad:
            if self._bad.last_line:
                sentence = f"nothing was read from the fault to line {self._bad.last_line}"
                self._notices.add("text-skipped", sentence, self._bad.error.details["line"])
            self.errors[self._game], self._bad = self._bad.error, None
            return
        try:
            self.records.append(self._draft.finish())
        except RecordError as error:
            if not self._skip_bad:
                raise
            self.errors[self._game] = error.at(self._game, self._notices.line)

    def _release_comments(self) -> None:
        for comment in self._held:
            self._draft.add_comment(comment)
        self._held = []
