"""Typed text, as every notation here takes it in and quotes it back."""

import codecs
import io
import unicodedata

MAX_LENGTH = 400
_QUOTED_LENGTH = 40
_HIGH_BYTES = (b"\0", b"\xff")  # In UTF-16, of ASCII and of its full-width forms.


def tidy(text: str) -> str:
    """Full-width forms as ASCII, without invisible marks or outer space."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("、", ",")
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return text.strip()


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


def quoted(text: str) -> str:
    """The text for a message: short, and with control characters escaped."""
    return repr(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…")
