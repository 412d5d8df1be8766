"""The parser's input, and the scanner that makes it from text in the strict form."""

import re
from typing import NamedTuple

from konigsberg.records.escapes import unescape_comment, unescape_tag
from konigsberg.records.format import RESULTS, TAG_NAME, THREE_RESULTS, tag_name
from konigsberg.records.problems import RecordError


class Token(NamedTuple):
    kind: str  # tag, number, move, mark, comment, open, close or result
    text: str
    line: int
    name: str = ""  # A tag's name, the reason that a result gives, or a + before a move.


class GameText(NamedTuple):
    """One game's tokens, as far as the fault that ended them."""

    tokens: list[Token]
    fault: RecordError | None = None


_STRICT = re.compile(
    r"(?P<space>[ \n]+)|(?P<move>[A-Z]{2,}(?:\+[A-Z]{2,})?|(?:resign|time):[123])(?=[ \n!?)])"
    r"|(?P<number>[0-9]{1,5})(?:\.\.\.|\.)|(?P<mark>[!?]{1,2})(?=[ \n)])"
    rf"|(?P<result>{'|'.join(map(re.escape, RESULTS + THREE_RESULTS))})(?=\n|$)"
    r"|(?P<open>\()|(?P<close>\))|\{(?P<comment>[^{}｛｝\r]*)\}"
    rf'|\[(?P<name>{TAG_NAME}) "(?P<tag>(?:[^"\\\r\n]|\\.)*+)"\]'
)


def scan_strict(text: str) -> list[GameText] | None:
    """The games of a text that is wholly in the strict form, or else None.

    A game is its tags, with Rules and Result among them, its moves from a number on, and a result.
    """
    games: list[GameText] = []
    tokens: list[Token] = []
    at, line = 0, 1
    while at < len(text):
        match = _STRICT.match(text, at)
        if not match or not match.lastgroup:
            return None
        kind, value, at = match.lastgroup, match[match.lastgroup], match.end()
        if kind == "tag":
            tokens.append(Token(kind, unescape_tag(value), line, tag_name(match["name"])))
        elif kind == "comment":
            tokens.append(Token(kind, unescape_comment(value), line))
        elif kind != "space":
            tokens.append(Token(kind, value, line))
        if kind == "result":
            if not _is_whole(tokens):
                return None
            games.append(GameText(tokens))
            tokens = []
        line += value.count("\n")
    return None if tokens or not games else games


def _is_whole(tokens: list[Token]) -> bool:
    count = next(index for index, token in enumerate(tokens) if token.kind != "tag")
    tags = {token.name: token.text for token in tokens[:count]}
    body = [token for token in tokens[count:] if token.kind != "comment"]
    return (
        "Rules" in tags
        and tags.get("Result") == body[-1].text
        and body[0].kind in ("number", "result")
        and all(token.kind != "tag" for token in body)
    )
