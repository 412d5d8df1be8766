"""Typed text, as every notation here takes it in and quotes it back."""

import codecs
import io
import unicodedata

MAX_LENGTH = 400
_QUOTED_LENGTH = 40


def tidy(text: str) -> str:
    """Full-width forms as ASCII, without invisible marks or outer space."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("、", ",")
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return text.strip()


def text_stream(source: io.BufferedReader) -> io.TextIOWrapper:
    """Notation as editors and shells save it: UTF-8 or UTF-16, with any line ends."""
    head = source.peek(2)[:2]
    encoding = "utf-8-sig"
    if head in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        encoding = "utf-16"
    elif b"\0" in head:
        encoding = "utf-16-be" if head.startswith(b"\0") else "utf-16-le"
    return io.TextIOWrapper(source, encoding, errors="replace")


def quoted(text: str) -> str:
    """The text for a message: short, and with control characters escaped."""
    return repr(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…")
