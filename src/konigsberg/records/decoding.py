"""From bytes to text: a byte-order mark, else UTF-8, else the likeliest older encoding."""

import codecs
import re
import unicodedata
from collections import Counter
from contextlib import suppress

from konigsberg.records.format import shared_data
from konigsberg.records.problems import Notices, RecordError, fault

_DATA = shared_data("encodings")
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


def decode(data: bytes, encoding: str | None, notices: Notices) -> tuple[str, str]:
    """The text, and the name of the encoding that gave it."""

    def named(table: dict[str, str]) -> str | None:
        return next((name for start, name in table.items() if head.startswith(start)), None)

    head = data[:8].hex()
    if other := named(_DATA["other-formats"]):
        raise fault("other-format", format=other)
    if known := encoding or named(_DATA["marks"]):
        return _decode_as(data, known), known
    text, encoding = _guess(data)
    if encoding != "utf-8":
        notices.add("guessed", encoding=encoding)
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
        raise fault("wrong-encoding", line, encoding=encoding) from None
    except (LookupError, ValueError):
        raise fault("unknown-encoding", encoding=encoding) from None


def _guess(data: bytes) -> tuple[str, str]:
    if b"\0" in data.rstrip(b"\0") or data[1:8:2] == b"\xff" * 4 or data[:8:2] == b"\xff" * 4:
        wide = max(_WIDE, key=lambda name: _plain_share(data, name))
        if _plain_share(data, wide) >= 0.25:
            return _decode_as(data, wide), wide
        if _plain_share(data, "utf-8") < 0.5:
            raise fault("not-text")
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
        raise fault("no-guess")
    return max(scores, key=lambda encoding: scores[encoding])


def _score(text: str, encoding: str) -> float:
    if encoding == "windows-1252":
        # Western text has its accents and curly quotes one or two at a time.
        lone = re.findall(r"(?<![^\0-\x7f])[À-ÿ‘’“”–—…½\xa0]{1,2}(?![^\0-\x7f])", text)
        beside_letters = re.findall(r"[A-Za-z][À-ÿ]|[À-ÿ][a-z]{2}", text)
        others = sum(not char.isascii() for char in text) - sum(map(len, lone))
        return 0.4 * len(lone) + len(beside_letters) - others
    counts = Counter(char for char in text if not char.isascii())
    total = sum(count * _likelihood(char, encoding) for char, count in counts.items())
    return total - 3 * len(re.findall(_DATA["mixed-widths"], text))


def _likelihood(char: str, encoding: str) -> float:
    # The characters of names and of talk about games settle a short text that reads both ways.
    if char in _DATA["familiar"] or re.match(_DATA["signs"], char):
        return 3
    if _is_everyday(char, encoding):
        return 1
    if encoding == "gb18030" and _is_everyday(char, "big5"):
        return 0.5  # Traditional characters, saved on a mainland system.
    return -1 if "一" <= char <= "\u9fff" else -3


def _is_everyday(char: str, encoding: str) -> bool:
    """Each standard puts its everyday characters in one block."""
    first, last, lowest = map(bytes.fromhex, _DATA["everyday-blocks"][encoding])
    code = char.encode(encoding, "ignore")
    return first <= code <= last and code[1:] >= lowest
