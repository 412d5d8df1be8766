"""The signs of the notation as people type them, and typed text as a refusal gives it back."""

import re

from konigsberg.game.text import tidy

_CLIPPED_LENGTH = 40
# A Chinese keyboard types its dash twice, so a run counts as one.
_DASHES = re.compile("[\u058a\u2010-\u2015\u2043\u2212\u2500\u2501\u2e3a\u2e3b\u30fc\u4e00]+")
_SLASHES = re.compile("[\u2044\u2215\u2571\u29f8]")
NUMBER = re.compile("[0-9]{1,9}")


def plain_signs(text: str) -> str:
    """As `tidy`, with every kind of dash and slash as ASCII too."""
    text = tidy(text)
    return text if text.isascii() else _SLASHES.sub("/", _DASHES.sub("-", text))


def clipped(text: str) -> str:
    """The start of the text, short enough for a message."""
    return text if len(text) <= _CLIPPED_LENGTH else text[:_CLIPPED_LENGTH] + "…"
