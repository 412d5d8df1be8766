"""Cuts text into lines. Tags and comments are kept as typed, and the rest is folded."""

import re
from collections.abc import Iterator

from konigsberg.records.escapes import unescape_comment, unescape_tag
from konigsberg.records.format import LIMITS, TAG_NAME, tag_name
from konigsberg.records.problems import fault, too_large
from konigsberg.records.salvage.items import KEPT, Item, Row
from konigsberg.records.salvage.words import WORDS, fold, has, source

_QUOTE = "(?:[\"'＂“”„‘’「」『』«»〝〞]|&quot;)"
_SPACE = r"[^\S\n]{0,40}"
_LINE_END = re.compile("\r\r?\n|[\r\x0b\x0c\x85\u2028\u2029]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,30}[mK]")
_STRUCTURE = re.compile(
    r"(?P<newline>\n)|(?P<comment>[{｛])|(?P<stray>[}｝])|(?P<semicolon>(?:^|[ \t]);)"
    rf"|[\[［【]{_SPACE}(?!(?:q|quote|url|colou?r|size|font|spoiler|align)=)"
    rf"(?:(?P<tag>{TAG_NAME}){_SPACE}[:：=,]?{_SPACE}(?={_QUOTE})"
    rf"|(?P<plain>{source('field')})(?:[^\S\n]|[:：=]){{1,9}}(?![\]］】]))",
    re.I | re.M,
)
_STRICT_VALUE = re.compile(r'"((?:[^"\\\n]|\\.)*+)"[ \t]*\]')
_LOOSE_VALUE = re.compile(
    rf"{_QUOTE}(.*?)(?:{_QUOTE}{_SPACE}(?:[\]］】]|$)|[\]］】](?={_SPACE}(?:$|\[)))", re.M
)
_PLAIN_VALUE = re.compile(r"([^\]］】\n]*)[\]］】]")
_COMMENT_END = re.compile("[}｝]")


def lines_of(text: str) -> Iterator[Row]:
    return _Cutter(_LINE_END.sub("\n", _TERMINAL_COLOUR.sub("", text)) + "\n").lines()


def _entity(match: re.Match[str]) -> str:
    name = match[1].lower()
    if not name.startswith("#"):
        return str(WORDS["entities"].get(name, match[0]))
    code = int(name[2:], 16) if name[1] == "x" else int(name[1:])
    return chr(code) if 32 <= code < 0xD800 or 0xFF00 < code < 0xFFF0 else " "


def _plain(text: str) -> str:
    text = re.sub(r"&(#[0-9]{1,6}|#x[0-9a-f]{1,5}|[a-z0-9]{2,6});", _entity, text, flags=re.I)
    return fold(text).replace(KEPT, " ")


class _Cutter:
    """Finds the tags and comments. A comment belongs to the line on which it opens."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at, self._number, self._line_end, self._unclosed = 0, 1, 0, 0

    def lines(self) -> Iterator[Row]:
        while self._at < len(self._text):
            self._line_end = self._text.index("\n", self._at)
            parts: list[str] = []
            line = Row(self._number, "", [])
            whole = self._text[self._at : self._line_end]
            if has("comment-line", whole) and not _is_markdown_heading(whole):
                parts.append(KEPT)
                line.kept.append(self._rest_as_comment("%#/ \t"))
            search_from = self._at
            while (match := _STRUCTURE.search(self._text, search_from)) and match[0] != "\n":
                search_from = match.end()
                if match.lastgroup == "semicolon" and not self._is_comment_sign(match.end()):
                    continue
                parts += _plain(self._text[self._at : match.start()]), KEPT
                self._at = match.end()
                line.kept.append(self._kept(match))
                search_from = self._at
            line.text = "".join(parts) + _plain(self._text[self._at : self._line_end])
            self._at, self._number = self._line_end + 1, self._number + 1
            yield line

    def _is_comment_sign(self, after: int) -> bool:
        """Whether this semicolon is PGN's, and does not part cells, fields or moves."""
        rest = _plain(self._text[after : min(after + 200, self._line_end)])
        nearby = self._text[max(after - 40, 0) : after - 1].rpartition("\n")[2] + rest
        return not (";" in nearby or has("firm-key", rest) or _looks_played(rest))

    def _kept(self, match: re.Match[str]) -> Item:
        if match.lastgroup == "semicolon":
            return self._rest_as_comment("; \t")
        if match.lastgroup == "stray":
            return self._fault("stray-brace")
        if match.lastgroup == "comment":
            return self._comment()
        return self._tag(match["tag"] or match["plain"], match.lastgroup == "tag")

    def _rest_as_comment(self, signs: str) -> Item:
        text, self._at = self._text[self._at : self._line_end].strip(signs), self._line_end
        warning = "commented-out" if _looks_played(_plain(text[:200])) else ""
        return Item("comment", text, self._number, warning)

    def _comment(self) -> Item:
        end = _COMMENT_END.search(self._text, self._at)
        body = self._text[self._at : end.start()] if end else ""
        before_another, another, _ = body.replace("｛", "{").partition("{")
        if not end or (another and re.search(source("swallowed"), fold(before_another), re.ASCII)):
            return self._fault("open-comment")
        comment = Item("comment", unescape_comment(body), self._number)
        self._at = end.end()
        if "\n" in body:
            self._number += body.count("\n")
            self._line_end = self._text.index("\n", self._at)
        return comment

    def _tag(self, name: str, quoted: bool) -> Item:
        forms = (_STRICT_VALUE, _LOOSE_VALUE) if quoted else (_PLAIN_VALUE,)
        matches = (form.match(self._text, self._at, self._line_end) for form in forms)
        match = next(filter(None, matches), None)
        if not match:
            item = self._fault("open-tag", name=name)
            item.kind, item.name = "tag", tag_name(name)
            return item
        value, self._at = match[1] if quoted else match[1].strip(), match.end()
        if match.re is _LOOSE_VALUE and match[0].startswith('""') and value.endswith('"'):
            value = value[1:-1].replace('""', '"')  # A spreadsheet doubles quotation marks.
        return Item("tag", unescape_tag(value), self._number, tag_name(name.replace(" ", "")))

    def _fault(self, cause: str, **parts: str) -> Item:
        """The rest of the line is lost with it. Each may have cost a search of the whole file."""
        self._unclosed += 1
        if self._unclosed > LIMITS["unclosed"]:
            raise too_large("unclosed", self._number)
        self._at = self._line_end
        return Item("fault", "", self._number, fault=fault(cause, self._number, **parts))


def _is_markdown_heading(line: str) -> bool:
    text = _plain(line[:200])
    names = ("heading", "firm-key", "rules-named", "versus")
    return line.startswith("# ") and any(has(name, text) for name in names)


def _looks_played(text: str) -> bool:
    """Whether it begins with something like a move, and has no other words."""
    words = re.findall("[A-Za-z]+|[\u3400-\u9fff]", text)
    spelt = all(re.fullmatch("[A-Z]+|[a-j]+", word) for word in words)
    return spelt and has("looks-played", text)
