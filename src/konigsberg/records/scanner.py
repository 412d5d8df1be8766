"""Cuts text into lines of tokens. Tags and comments are taken as typed, and the rest is folded."""

import html
import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple
from urllib.parse import parse_qsl

from konigsberg.game.text import quoted
from konigsberg.records import vocabulary
from konigsberg.records.escapes import unescape_comment, unescape_tag
from konigsberg.records.limits import MAX_LINE_ITEMS, MAX_UNCLOSED
from konigsberg.records.problems import RecordError
from konigsberg.records.vocabulary import fold, tag_name


class Kind(Enum):
    TAG = auto()
    BARE_TAG = auto()  # Rules: 2023
    COMMENT = auto()
    LINE_COMMENT = auto()  # Such as from a semicolon to the end of the line.
    HEADING = auto()  # Game 2
    POSITION = auto()
    FILLER = auto()  # Times, dates and column headings.
    RESULT = auto()
    NUMBER = auto()
    MOVE = auto()
    MARK = auto()
    OPEN = auto()
    CLOSE = auto()
    COLON = auto()
    WORD = auto()
    FAULT = auto()  # Its text says why the rest of the line cannot be read.
    BROKEN_TAG = auto()  # Likewise.


TAGS = (Kind.TAG, Kind.BARE_TAG, Kind.BROKEN_TAG)


class Token(NamedTuple):
    kind: Kind
    text: str
    gap: str = " "  # The spaces and punctuation before it.
    name: str = ""  # Of a tag.


TAG_NAME = r"\w[\w-]{0,63}"
_KNOWN_TAG = "|".join(sorted(vocabulary.TAG_NAMES, key=len, reverse=True))
_QUOTES = "\"'＂“”„‘’「」『』«»〝〞"
_QUOTE = rf"(?:[{_QUOTES}]|&quot;)"
_SPACE = r"[^\S\n]"
_HAN = r"\u2e80-\u9fff\uac00-\ud7af\U00020000-\U0003ffff"
_LETTER = rf"[^\W_{_HAN}]"

_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,30}[mK]")
_LINE_END = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_STRUCTURE = re.compile(
    rf"""(?P<newline>\n) | (?P<comment>[{{｛]) | (?P<stray>[}}｝])
    | &\#?\w{{1,8}}; | (?P<semicolon>;)
    | [\[［【]{_SPACE}*+(?!(?:quote|url|colou?r|size|font|spoiler)=)
      (?: (?P<tag>(?>{TAG_NAME})){_SPACE}*+[:：=,]?{_SPACE}*+(?={_QUOTE})
        | (?P<plain_tag>{_KNOWN_TAG})(?:{_SPACE}|[:：=])++ )""",
    re.X | re.I,
)
_COMMENT_END = re.compile("[}｝]")
_STRICT_VALUE = re.compile(r'"((?:[^"\\\n]|\\.)*+)"[ \t]*\]')
_LOOSE_VALUE = re.compile(
    rf"{_QUOTE}(.*?)(?:{_QUOTE}{_SPACE}*+(?:[\]］】]|$)|[\]］】](?={_SPACE}*+(?:$|\[)))", re.M
)
_PLAIN_VALUE = re.compile(r"([^\]］】\n]*)[\]］】]")
_BARE_TAG = re.compile(
    rf"""[ \t>*\-"\ufeff]*+({_KNOWN_TAG})["*]*+[ ]*+"""
    r"""([:：=\t，;]|,(?![ ])|(?=")|(?<=rules[ ])(?=20))(.*)""",
    re.I,
)
_HEADING = rf"{vocabulary.CUBE}|{vocabulary.CYLINDER}|moves?|result|no\.|回合|[結结]果|棋[譜谱]"
_MARKUP = re.compile(
    r"\[/?(?:[biu*]|code|quote|url|colou?r|size|font|list|spoiler|table|t[rdh])(?:[= ][^]\[]*+)?]"
    r"|</?(?:[abiup]|br|div|span|pre|code|em|strong|[ou]l|li|table|t[rdh])(?: [^<>]*+)?/?>"
    r"|```(?:kgn|pgn|text)?",
    re.I,
)
_ISLAND = rf"[A-J](?!{_LETTER})"
_TOKEN = re.compile(
    rf"""(?P<POSITION>[A-J]{{2}}/[12]/[A-J,-]++/[A-J,-]++)
    | (?P<RESULT>(?:{vocabulary.RESULT})(?!{_LETTER}|[-/:]\d)
        | (?<![^\s)",])\*(?=[\s",]*+(?:$|1\.)))
    | (?P<FILLER>\d{{1,4}}([-/.])\d\d?\4\d{{1,4}} | \d\d?:\d\d(?::\d\d)?(?:[ ]?[AP]M\b)? | [上下]午
        | (?:{_HEADING})(?:(?!{_LETTER})|(?<=[{_HAN}])))
    | (?P<NUMBER>\(\d{{1,5}}\) | 第[ ]?\d{{1,5}}[ ]?(?:步|手|回合)
        | \d{{1,5}}(?:\.0\b|[ ]?\.[. ]*+|(?!{_LETTER})|(?=[A-J]{{2}})))
    | (?P<WORD>(?:gg|(?:ha){{2,9}}|(?:he){{2,9}})(?!{_LETTER}) | :-?[()](?!\w))
    | (?P<MOVE>{_ISLAND}(?:[ ]*+(?:-{{0,2}}>|=>|--?)[ ]*+{_ISLAND})++
          (?![->]++{_LETTER}|[ ][-=>]++[ ]*+[K-Z]\b)
        | [A-J]++(?:(?:-?>|-)[A-J]++)++(?![->]*+{_LETTER})
        | [A-J]{{2,}}+(?:(?![->]*+{_LETTER}|'[a-z])|(?=\d{{1,5}}\.)))
    | (?P<MARK>[!?]++|\$\d{{1,3}}) | (?P<OPEN>\() | (?P<CLOSE>\)) | (?P<COLON>:)
    | (?P<OTHER>{_LETTER}++(?:['>-]{_LETTER}++)*+ | [{_HAN}]++
        | [^\s\0\x1a,.;|"'`*_=+\#<>\[\]/\\-])""",
    re.X | re.I,
)
_KINDS = {kind.name: kind for kind in Kind} | {"OTHER": Kind.WORD}
_NEXT_CELL = re.compile(
    r"""[ "]*+(?:[;{]|$|\d++(?:[-./;]|[ ][A-J]{2})|[A-J](?:[A-J>→-]++)(?![a-z])
    |[a-j][a-j>→-]++[!?"]*+(?:[ ]*+(?:;|$)|[ ][a-j>→-]++(?![a-z])))""",
    re.X | re.M,
)
_SIGNS = r"[^\w{}｛｝]*+"
_GAME_HEADING = re.compile(
    rf"{_SIGNS}(?:game[ #]*+\d++|第 ?[\d一二三四五六七八九十]++ ?[局盤盘場场]){_SIGNS}", re.I
)
_LINK = re.compile(r"\s*+https?://[^\s?]++\?((?=\S*?\b(?:moves|position)=)[^\s#]++)\S*+\s*+")
_SWALLOWED = re.compile(r'(?:\b[A-J]{2,10}\b|\d\.|\[\w+ ")')


def scan(text: str) -> Iterator[tuple[int, list[Token]]]:
    """Each line's number and tokens. A comment belongs to the line on which it opens."""
    return _Scanner(_LINE_END.sub("\n", _TERMINAL_COLOUR.sub("", text)) + "\n").lines()


class _Scanner:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._line = 1
        self._line_end = -1
        self._tokens: list[Token] = []
        self._faults = 0

    def lines(self) -> Iterator[tuple[int, list[Token]]]:
        while self._at < len(self._text):
            number, self._tokens = self._line, []
            self._line_end = self._text.index("\n", self._at)
            if not self._whole_line():
                self._pieces()
            yield number, self._tokens

    def _whole_line(self) -> bool:
        """Take a line that is empty, a comment, a heading, a link to a game or a bare tag."""
        line = self._text[self._at : self._line_end]
        if _GAME_HEADING.fullmatch(line):
            self._tokens.append(Token(Kind.HEADING, line.strip()))
        elif link := _LINK.fullmatch(line):
            self._link(dict(parse_qsl(link[1].replace("&amp;", "&"))))
        elif line.startswith(("%", "# ", "//")):
            self._tokens.append(Token(Kind.LINE_COMMENT, line.lstrip("%#/").strip()))
        elif tag := _bare_tag(line):
            self._tokens.append(tag)
        elif line:
            return False
        self._at, self._line = self._line_end + 1, self._line + 1
        return True

    def _link(self, query: dict[str, str]) -> None:
        for name in ("rules", "position"):
            if name in query:
                self._add(Token(Kind.TAG, query[name], name=tag_name(name)))
        if "moves" in query:
            self._add_words(f"1. {query['moves']}")

    def _pieces(self) -> None:
        search_from, in_cells = self._at, False
        while match := _STRUCTURE.search(self._text, search_from):
            kind, search_from = match.lastgroup, match.end()
            if kind is None:
                continue
            if kind == "semicolon" and self._parts_cells(match.start(), in_cells):
                in_cells = True
                continue
            self._add_words(self._text[self._at : match.start()])
            self._at = match.end()
            if kind == "newline":
                self._line += 1
                return
            if kind == "stray":
                self._fault(Kind.FAULT, "this } closes no comment")
            elif kind == "comment":
                self._comment()
            elif kind == "semicolon":
                rest = self._text[self._at : self._line_end]
                self._add(Token(Kind.LINE_COMMENT, rest.strip("; \t")))
                self._at = self._line_end
            else:
                self._tag(match[kind], quoted_value=kind == "tag")
            search_from = self._at

    def _parts_cells(self, index: int, in_cells: bool) -> bool:
        """Whether this semicolon is a spreadsheet's or a list's, and not PGN's comment sign."""
        text = self._text
        rest = text[index + 1 : min(index + 40, self._line_end)]
        attached = index > 0 and not text[index - 1].isspace()
        repeats = ";" in rest and not rest.startswith("; ")
        if in_cells or (attached and (repeats or not rest.startswith(" "))):
            return True
        return (attached or repeats) and bool(_NEXT_CELL.match(rest))

    def _comment(self) -> None:
        end = _COMMENT_END.search(self._text, self._at)
        body = self._text[self._at : end.start()] if end else ""
        before_another, another, _ = body.replace("｛", "{").partition("{")
        if not end or (another and _SWALLOWED.search(fold(before_another))):
            self._fault(Kind.FAULT, "the comment that opens here is not closed with }")
            return
        self._add(Token(Kind.COMMENT, unescape_comment(body)))
        self._at = end.end()
        if "\n" in body:
            self._line += body.count("\n")
            self._line_end = self._text.index("\n", self._at)

    def _tag(self, name: str, quoted_value: bool) -> None:
        forms = (_STRICT_VALUE, _LOOSE_VALUE) if quoted_value else (_PLAIN_VALUE,)
        matches = (form.match(self._text, self._at, self._line_end) for form in forms)
        match = next(filter(None, matches), None)
        if not match:
            sentence = f'the tag {quoted(name)} is not closed, as in [First "Ann"]'
            self._fault(Kind.BROKEN_TAG, sentence)
            return
        value = match[1] if quoted_value else match[1].strip()
        if match.re is _LOOSE_VALUE and match[0].startswith('""') and value.endswith('"'):
            value = value[1:-1].replace('""', '"')  # A spreadsheet doubles quotation marks.
        self._add(Token(Kind.TAG, unescape_tag(value), name=tag_name(name)))
        self._at = match.end()

    def _add_words(self, text: str) -> None:
        if "&" in text:
            text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
        text, end = _MARKUP.sub(" ", vocabulary.with_digits(fold(text))), 0
        for match in _TOKEN.finditer(text):
            self._add(Token(_KINDS[match.lastgroup or ""], match[0], text[end : match.start()]))
            end = match.end()

    def _fault(self, kind: Kind, sentence: str) -> None:
        self._faults += 1
        if self._faults > MAX_UNCLOSED:
            sentence = f"a file has at most {MAX_UNCLOSED} comments and tags that are not closed"
            raise RecordError(sentence, "too-large", line=self._line)
        self._add(Token(kind, sentence))
        self._at = self._line_end

    def _add(self, token: Token) -> None:
        if len(self._tokens) >= MAX_LINE_ITEMS:
            sentence = f"a line has at most {MAX_LINE_ITEMS:,} moves, words and signs"
            raise RecordError(sentence, "too-large", line=self._line)
        self._tokens.append(token)


def _bare_tag(line: str) -> Token | None:
    match = _BARE_TAG.match(line)
    if not match:
        return None
    name, value = tag_name(match[1]), match[3].strip(f"{_QUOTES},;]* \t\u3000")
    first = _TOKEN.search(fold(value[:100]))
    if not first:
        return None
    # "First: DEF" is a move in a chat, and "First,Second" heads a spreadsheet's columns.
    is_move = first.lastgroup == "MOVE" and not first[0].istitle()
    has_moves = re.search(r"\b1\. ?[A-Ja-j][A-Ja-j>-]+\b", fold(value))
    is_heading = match[2] in tuple(",，;\t") and re.match(_HEADING, value, re.I)
    if is_move or has_moves or is_heading:
        return None
    if name == "Result" and not vocabulary.result_named(value):
        return None
    return Token(Kind.BARE_TAG, value, name=name)
