"""Typed text, as every notation here takes it in and quotes it back."""

import codecs
import io
import re
import unicodedata

MAX_LENGTH = 400
NUMBER = re.compile("[0-9]{1,9}")
_QUOTED_LENGTH = 40
# A Chinese keyboard types its dash twice, so a run counts as one.
_DASHES = re.compile("[\u058a\u2010-\u2015\u2043\u2212\u2500\u2501\u2e3a\u2e3b\u30fc\u4e00]+")
_SLASHES = re.compile("[\u2044\u2215\u2571\u29f8]")
_HIGH_BYTES = (b"\0", b"\xff")  # In UTF-16, of ASCII and of its full-width forms.


def tidy(text: str) -> str:
    """Full-width forms as ASCII, without invisible marks or outer space."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("、", ",")
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return text.strip()


def plain_signs(text: str) -> str:
    """As `tidy`, with every kind of dash and slash as ASCII too."""
    text = tidy(text)
    return text if text.isascii() else _SLASHES.sub("/", _DASHES.sub("-", text))


def text_stream(source: io.BufferedReader, keep_bytes: bool = False) -> io.TextIOWrapper:
    """Notation as editors and shells save it: UTF-8, UTF-16 or UTF-32, with any line ends.

    With `keep_bytes`, what is not UTF-8 is kept as surrogates, to be decoded in another way.
    """
    head = source.peek(4)[:4]
    if head in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE):
        encoding = "utf-32"
    elif head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif head[:1] in _HIGH_BYTES or head[1:2] in _HIGH_BYTES:
        encoding = "utf-16-be" if head[:1] in _HIGH_BYTES else "utf-16-le"
    else:
        return io.TextIOWrapper(source, "utf-8-sig", "surrogateescape" if keep_bytes else "replace")
    return io.TextIOWrapper(source, encoding, "replace")


def clipped(text: str) -> str:
    """The start of the text, short enough for a message."""
    return text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…"


def quoted(text: str) -> str:
    """The text for a message: short, and with control characters escaped."""
    return repr(clipped(text))
