"""From bytes to text: a byte-order mark, else UTF-8, else the likeliest older encoding."""

import codecs
import re
import unicodedata
from collections import Counter
from contextlib import suppress

from konigsberg.game.text import quoted
from konigsberg.records.problems import Notices, RecordError

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive, or a Word or Excel file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"{\\rtf": "rich text (RTF)",
    b"%PDF": "a PDF",
    b"\x1f\x8b": "compressed with gzip",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
}
# What editors write under each name is wider than Python's codec of that name.
_WIDER = {
    "big5": ("cp950", "big5hkscs"),
    "gbk": ("gb18030", "gbk"),
    "gb2312": ("gb18030",),
    "shift_jis": ("cp932",),
}
_OLDER = ("big5", "gb18030", "windows-1252", "shift_jis")
_WIDE = ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_SAMPLE = 2**16
# Characters of names and of talk about games. They settle a short text that reads both ways.
_FAMILIAR = frozenset(
    "立方圓圆柱島岛木鐵铁橋桥哥尼斯堡先後后手勝胜負负和局棋步走好妙對对第盤盘規规則则"
    "的一是不了在有我你他這这大小中上下天日月年老阿子明文華华美玲志偉伟強强國国"
    "王李張张劉刘陳陈楊杨黃黄趙赵吳吴周徐孫孙馬马朱胡郭何林高羅罗鄭郑梁謝谢許许蔡尹"
)


def decode(data: bytes, encoding: str | None, notices: Notices) -> tuple[str, str]:
    """The text, and the name of the encoding that gave it."""
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise RecordError(f"this is {kind}: save the record as plain text", "encoding")
    encoding = encoding or next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding:
        return _decode_as(data, encoding), encoding
    text, encoding = _guess(data)
    if encoding != "utf-8":
        advice = "if names or comments look wrong, give the right one with --encoding"
        notices.add("encoding-guessed", f"the encoding was guessed to be {encoding}; {advice}")
    return text, encoding


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name
        if name in ("idna", "punycode"):  # For host names, and slow on anything longer.
            raise LookupError
        if name == "utf-16" and not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            name = max(_WIDE[:2], key=lambda order: _plain_share(data, order))
        for wider in _WIDER.get(name, ()):
            with suppress(UnicodeDecodeError):
                return data.decode(wider)
        return data.decode(name)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(name, "replace").count("\n") + 1
        sentence = f"the text is not valid {encoding}: give the right encoding with --encoding"
        raise RecordError(sentence, "encoding", line=line) from None
    except (LookupError, ValueError):
        sentence = f"unknown encoding {quoted(encoding)}: try utf-8, big5, gb18030 or utf-16"
        raise RecordError(sentence, "encoding") from None


def _guess(data: bytes) -> tuple[str, str]:
    if b"\0" in data.rstrip(b"\0") or data[1:8:2] == b"\xff" * 4 or data[:8:2] == b"\xff" * 4:
        wide = max(_WIDE, key=lambda name: _plain_share(data, name))
        if _plain_share(data, wide) >= 0.25:
            return _decode_as(data, wide), wide
        if _plain_share(data, "utf-8") < 0.5:
            raise RecordError("this is not a text file", "encoding")
    with suppress(UnicodeDecodeError):
        text = data.decode()
        if not _is_utf8_by_accident(text):
            return text, "utf-8"
    # Files that were joined together may hold UTF-8 on some lines and not on others.
    lines = data.splitlines(keepends=True)
    older = [line for line in lines if not _is_surely_utf8(line)]
    encoding = _likeliest(b"".join(line for line in older if not line.isascii()))
    if len(older) == len(lines):
        return _decode_as(data, encoding), encoding
    texts = (_decode_as(line, "utf-8" if _is_surely_utf8(line) else encoding) for line in lines)
    return "".join(texts), f"{encoding} mixed with utf-8"


def _plain_share(data: bytes, encoding: str) -> float:
    """How much of the beginning reads as ASCII or its full-width forms."""
    text = data[:_SAMPLE].decode(encoding, "replace")
    return len(re.findall("[\t-\r -~！-～\u3000]", text)) / max(len(text), 1)


def _is_surely_utf8(line: bytes) -> bool:
    try:
        return re.search("[\u2010-\u9fff\uff01-\uff5e]", line.decode()) is not None
    except UnicodeDecodeError:
        return False


def _is_utf8_by_accident(text: str) -> bool:
    """A short name in GBK can be valid UTF-8: 小强 reads as a Cyrillic and a Latin letter."""
    if text.isascii() or max(text) > "\u07ff":
        return False
    words = re.findall("[\x80-\u07ff]+", text[:_SAMPLE])
    scripts = ({unicodedata.name(c, "?").split()[0] for c in word} for word in words)
    jumbled = any(len(each) > 1 for each in scripts)
    as_chinese = "".join(words).encode().decode("gb18030", "replace")
    return jumbled and all(_likelihood(char, "gb18030") > 0 for char in as_chinese)


def _likeliest(data: bytes) -> str:
    scores = {}
    for encoding in _OLDER:
        with suppress(RecordError):
            scores[encoding] = _score(_decode_as(data, encoding)[:_SAMPLE], encoding)
    if not scores:
        raise RecordError("the encoding is not one that can be guessed: use --encoding", "encoding")
    return max(scores, key=lambda encoding: scores[encoding])


def _score(text: str, encoding: str) -> float:
    if encoding == "windows-1252":
        # Western text has its accents and curly quotes one or two at a time.
        lone = re.findall(r"(?<![^\0-\x7f])[À-ÿ‘’“”–—…½\xa0]{1,2}(?![^\0-\x7f])", text)
        beside_letters = re.findall(r"[A-Za-z][À-ÿ]|[À-ÿ][a-z]{2}", text)
        others = sum(not char.isascii() for char in text) - sum(map(len, lone))
        return 0.4 * len(lone) + len(beside_letters) - others
    counts = Counter(char for char in text if not char.isascii())
    return sum(count * _likelihood(char, encoding) for char, count in counts.items())


def _likelihood(char: str, encoding: str) -> float:
    if char in _FAMILIAR or "！" <= char <= "～" or char in "\u3000、。「」【】“”→—…":
        return 3
    # Each standard puts its everyday characters in one block.
    codec, first, last = {
        "big5": ("big5", b"\xa4\x40", b"\xc6\x7e"),
        "gb18030": ("gb2312", b"\xb0\xa1", b"\xd7\xf9"),
        "shift_jis": ("shift_jis", b"\x82\x9f", b"\x98\x72"),
    }[encoding]
    if first <= char.encode(codec, "ignore") <= last:
        return 1
    if encoding == "gb18030" and _likelihood(char, "big5") > 0 and char >= "一":
        return 0.5  # Traditional characters, saved on a mainland system.
    return -1 if "一" <= char <= "\u9fff" else -3
