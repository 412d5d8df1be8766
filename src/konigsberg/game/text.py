"""Typed text, as every notation here takes it in and quotes it back."""

import unicodedata

MAX_LENGTH = 400
_QUOTED_LENGTH = 40


def tidy(text: str) -> str:
    """Full-width forms as ASCII, without invisible marks or outer space."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("、", ",")
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return text.strip()


def quoted(text: str) -> str:
    """The text for a message: short, and with control characters escaped."""
    return repr(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…")
