"""Tells the words that people put round their moves from the moves themselves.

A remark may be set aside, with a warning. One that may hide a move is refused.
"""

import re
from itertools import pairwise

from konigsberg import MalformedMoveError, Move
from konigsberg.game.board import ARROWS, ISLANDS
from konigsberg.game.text import quoted
from konigsberg.records.draft import Draft
from konigsberg.records.problems import RecordError
from konigsberg.records.scanner import Kind, Token
from konigsberg.records.vocabulary import fold

_STRUCTURE = (Kind.TAG, Kind.COMMENT, Kind.LINE_COMMENT, Kind.FAULT, Kind.BROKEN_TAG)
_NOTHING = Token(Kind.FILLER, "")
# Greek and Cyrillic have letters that look like the islands'.
_SPELT = re.compile(r"(?!resign)[a-z\u0391-\u044f]+", re.I)


class Line:
    """A line's tokens, and a cursor that the reader moves along them."""

    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens = _with_speaker_marked(tokens)
        self.index = 0
        self.has_play = False  # Whether a move or its number has been read from this line.
        self.moves = 0  # How many have been read from it.
        # For each token: whether it is a word, or could be one and leads up to one.
        self._wordy = [False] * (len(tokens) + 1)
        for index in reversed(range(len(tokens))):
            token = tokens[index]
            leads_up = _could_be_word(token) and (
                self._wordy[index + 1] or self.peek(index + 1).kind is Kind.COLON
            )
            self._wordy[index] = leads_up or (token.kind is Kind.WORD and token.text[0].isascii())

    def __bool__(self) -> bool:
        return self.index < len(self._tokens)

    def peek(self, ahead: int = 0) -> Token:
        index = self.index + ahead
        return self._tokens[index] if 0 <= index < len(self._tokens) else _NOTHING

    def take(self) -> Token:
        self.index += 1
        return self._tokens[self.index - 1]

    def at_remark(self, draft: Draft) -> bool:
        token, following = self.peek(), self.peek(1)
        if token.kind is Kind.MOVE:
            numbered = self.peek(-1).kind is Kind.NUMBER
            return _could_be_word(token) and not numbered and self._is_word(draft)
        if token.kind is Kind.OPEN:
            return self._opens_aside()
        if token.kind is Kind.NUMBER:
            in_title = not self.has_play and not draft.under_way and not draft.record.tags
            return in_title and following.kind is Kind.WORD and not _is_in_capitals(following.text)
        return token.kind is Kind.WORD or (token.kind is Kind.POSITION and not draft.is_blank)

    def take_remark(self, draft: Draft) -> tuple[str, bool]:
        """The remark's text, and whether it only introduces the moves, as a speaker's name does."""
        start, depth, under_way = self.index, 0, draft.under_way
        in_brackets = self.peek().kind is Kind.OPEN
        while self:
            kind = self.peek().kind
            if self.index > start and self._ends_remark(depth, draft, under_way):
                break
            depth = max(0, depth + (kind is Kind.OPEN) - (kind is Kind.CLOSE))
            self.index += 1
            if in_brackets and not depth:
                break
        tokens = self._tokens[start : self.index]
        is_label = not self.has_play and self.peek().kind in (Kind.MOVE, Kind.NUMBER)
        numbered = self.peek(start - self.index - 1).kind is Kind.NUMBER
        text = "".join(token.gap + token.text for token in tokens)[len(tokens[0].gap) :].strip()
        if numbered and self.has_play and _SPELT.fullmatch(tokens[0].text):
            _refuse_mistyped(tokens[0].text, draft)
        if under_way or (self.has_play and not draft.record.plies):
            _refuse_hidden_move(tokens, text, draft, is_label, self.has_play or numbered)
        else:
            _refuse_hidden_game(tokens, text, draft)
        return text, is_label

    def _is_word(self, draft: Draft) -> bool:
        """Whether this "bad", "hi" or "Ed" is a word, where it could also be a move."""
        text, following = self.peek().text, self.peek(1)
        fits = text[0].upper() == _island(draft)
        if self._wordy[self.index]:
            return not (fits and self.has_play)
        if fits or self.has_play:
            return False
        if text.lower() == "hi" or (following.kind is Kind.FILLER and following is not _NOTHING):
            return True
        return text.istitle() and (not draft.under_way or "\t" in following.gap)

    def _opens_aside(self) -> bool:
        """Whether the bracket holds words, such as (time trouble), and not a variation."""
        for ahead in range(1, 200):
            token = self.peek(ahead)
            if token.kind is Kind.MOVE and not self._wordy[self.index + ahead]:
                return False
            if token.kind in (Kind.CLOSE, Kind.OPEN, *_STRUCTURE) or token is _NOTHING:
                return token.kind is Kind.CLOSE
        return True

    def _ends_remark(self, depth: int, draft: Draft, under_way: bool) -> bool:
        token, before = self.peek(), self.peek(-1)
        if token.kind in _STRUCTURE:
            return True
        if depth:
            return False
        if token.kind is Kind.CLOSE:
            return draft.in_variation
        next_cell = "\t" in token.gap or (token.gap.strip('"') == "," and before.text.isascii())
        introduced = before.kind is Kind.COLON or next_cell or token.gap == "> "
        if token.kind is Kind.NUMBER and self.peek(1).kind is Kind.MOVE:
            dotted = not token.text.isdecimal() and not self._wordy[self.index + 1]
            return (dotted or introduced) and (under_way or number_of(token) == 1)
        if token.kind is Kind.RESULT:
            last = self.peek(1) is _NOTHING
            return last and bool(draft.record.plies) and (self.has_play or introduced)
        return token.kind is Kind.MOVE and introduced and not self.at_remark(draft)


def _with_speaker_marked(tokens: list[Token]) -> list[Token]:
    """LINE on a computer copies `21:05 Ann DEF`, with no colon after the name."""
    if len(tokens) == 3 and re.fullmatch(r"\d\d?:\d\d", tokens[0].text):
        time, name, move = tokens
        is_name = name.kind is Kind.WORD or (_could_be_word(name) and name.text.istitle())
        if is_name and move.kind is Kind.MOVE and not _could_be_word(move) and move.gap == " ":
            return [time, name, Token(Kind.COLON, ":", ""), move]
    return tokens


def number_of(token: Token) -> int:
    return int(re.findall(r"\d+", token.text)[0])


def is_first_number(token: Token) -> bool:
    """Whether it is `1.` in any of its forms, and not `1...`."""
    return token.kind is Kind.NUMBER and number_of(token) == 1 and token.text.count(".") < 2


def move_of(token: Token) -> Move:
    if token.text.isalpha():
        return _move(token.text.upper())
    parts = re.findall(r"\w+", token.text)
    if any(len(part) > 1 for part in parts):
        advice = "put a space between moves, and a sign between all of a move's islands or none"
        raise RecordError(f"{quoted(token.text)} may be one move or several: {advice}", "ambiguous")
    return _move("".join(parts))


def is_mostly_moves(text: str) -> bool:
    words = re.findall(r"[A-Za-z]+", re.sub(r"(?<=\b\w) ?[-=>]+ ?(?=\w\b)", "", fold(text)))
    return 2 * sum(map(_is_walk, words)) >= len(words) > 0


def _move(text: str) -> Move:
    try:
        return Move(text)
    except MalformedMoveError as error:
        raise RecordError(str(error), error.code, **error.details) from None


def _could_be_word(token: Token) -> bool:
    """As "bad" and "Ed" could, though they are spelt with islands."""
    return token.kind is Kind.MOVE and token.text.isalpha() and not token.text.isupper()


def _is_in_capitals(text: str) -> bool:
    return text.isascii() and text.isupper() and len(text) > 1


def _island(draft: Draft) -> str:
    position = draft.trail.position
    return position.pawn(position.turn)


def _is_walk(text: str) -> bool:
    islands = re.sub(r"[-=> ]", "", text).upper()
    return len(islands) > 1 and all(a + b in ARROWS for a, b in pairwise(islands))


def _is_mistyped_move(text: str, island: str, expected: bool) -> bool:
    """Whether a word is a slip or two away from a move. `expected` is true among other moves."""
    letters = re.sub("[->]", "", text).upper()
    slips = sum(letter not in ISLANDS for letter in letters)
    begins_well = letters[0] == island
    if len(letters) == 1:
        return expected and begins_well
    if text.isupper() or letters != text.upper():
        close = len(letters) > 2 and slips <= len(letters) // 3
        among_moves = expected and (begins_well or _is_in_capitals(text))
        return letters != "GG" and (close or among_moves or (begins_well and slips == 1))
    steps = sum(a + b in ARROWS for a, b in pairwise(letters))
    return begins_well and slips == 1 and steps >= len(letters) - (3 if expected else 2)


def _refuse_hidden_move(
    tokens: list[Token], text: str, draft: Draft, is_label: bool, expected: bool
) -> None:
    island = _island(draft)
    for index, token in enumerate(tokens):
        if token.kind is Kind.MOVE:
            could_be_next = token.text[0].upper() == island and not is_label
            if not _could_be_word(token) or (could_be_next and (_is_walk(token.text) or not index)):
                raise _ambiguous(token.text, text)
        elif token.kind is Kind.WORD and not is_label:
            if index and tokens[index - 1].kind is not Kind.COLON:
                continue
            spelt_out = all(len(each.text) == 1 for each in tokens[index : index + 2])
            stands_as_move = spelt_out or (expected and len(token.text) > 1)
            if _is_mistyped_move(token.text, island, stands_as_move):
                _refuse_mistyped(token.text, draft)


def _refuse_hidden_game(tokens: list[Token], text: str, draft: Draft) -> None:
    """Outside a game a remark may name a move, but not begin a game."""
    first = draft.record.start.pawn(draft.record.start.turn)
    words = [token for token in tokens if token.kind is not Kind.NUMBER]
    if words and not draft.record.plies:
        word, numbered = words[0].text, tokens[0].kind is Kind.NUMBER
        among_moves = len(words) == 1 or words[1].kind is Kind.MOVE or len(words[1].text) == 1
        if (numbered or among_moves) and word[0].upper() == first:
            plain_word = word[1:].islower() and word[0].isupper()
            if not plain_word and _is_mistyped_move(word, first, True):
                _refuse_mistyped(word, draft)
    if len(words) == 2 and not draft.record.plies:
        last = words[1].text
        if last[0] == first and last.isupper() and _is_walk(last):
            raise _ambiguous(last, text)
    for one, two in pairwise(words):
        if one.text[0].upper() == first and _is_walk(one.text) and _is_walk(two.text):
            raise _ambiguous(one.text, text)


def _refuse_mistyped(word: str, draft: Draft) -> None:
    try:
        Move(word)
    except MalformedMoveError as error:
        sentence = f"move {draft.trail.label(draft.trail.length)} {error}"
        raise RecordError(sentence, error.code, **error.details) from None


def _ambiguous(move: str, remark: str) -> RecordError:
    advice = "put a remark in {braces}, and a move on a line of its own or after its number"
    sentence = f"{quoted(move)} may be a move, or part of the remark {quoted(remark)}: {advice}"
    return RecordError(sentence, "ambiguous", move=move[:40])
