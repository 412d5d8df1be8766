"""The words and signs that people put round their moves. The page reads the same list."""

import re
import unicodedata
from functools import cache

from konigsberg.records.format import SEAT_TAGS, shared_data

WORDS = shared_data("words")

_CIRCLED = {
    code: f" {code - ord(first) + 1}. "
    for first, last in WORDS["circled"]
    for code in range(ord(first), ord(last) + 1)
}
_SIGNS = {ord(char): plain for plain, chars in WORDS["signs"].items() for char in chars}


def expanded(text: str) -> str:
    return re.sub(r"%([A-Za-z-]+)%", lambda match: source(match[1]), text)


@cache
def source(name: str) -> str:
    """A pattern's text. A list is its alternatives, and `%name%` stands for another pattern."""
    given = WORDS["patterns"][name]
    return f"(?:{expanded(given if isinstance(given, str) else '|'.join(given))})"


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(source(name), re.IGNORECASE | re.ASCII)


@cache
def _rewrites() -> list[tuple[re.Pattern[str], str]]:
    forms = WORDS["rewrites"]
    return [(re.compile(expanded(a), re.I | re.A), b.replace("$", "\\")) for a, b in forms]


def rewritten(text: str) -> str:
    """The line without its markup, and with some turns of phrase put more plainly."""
    for form, plain in _rewrites():
        text = form.sub(plain, text) if form.search(text) else text
    return text


def has(name: str, text: str) -> bool:
    return pattern(name).search(text) is not None


def is_a(name: str, text: str) -> bool:
    return pattern(name).fullmatch(text) is not None


def without(name: str, text: str, put: str = "") -> str:
    return pattern(name).sub(put, text)


def after_last(name: str, text: str) -> str:
    """What follows the last match."""
    return str(pattern(name).split(text)[-1])


def residue(text: str, filler: str = "filler") -> str:
    """What is left of a text without its signs and the words that add nothing."""
    return without("blank", without(filler, text)) if without("blank", text) else ""


def trimmed(text: str) -> str:
    return text.strip(" \t\n\"'*_=#|<>[]/\\-+~`,;")


def fold(text: str) -> str:
    """The text with ASCII for each full-width form, dash, arrow and quotation mark."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.replace("︰", ":").translate(_CIRCLED))
        text = text.replace("\u20e3", ".")
        text = "".join(c for c in text if unicodedata.category(c) != "Cf" and c != "\ufe0f")
    return text.replace("、", ",").translate(_SIGNS)


def number_in(text: str) -> int:
    """The first number, in digits or in Chinese, or failing those in English."""
    match = pattern("count").search(text)
    if not match:
        spelt = WORDS["patterns"]["spelt-count"]
        return next(
            (spelt.index(word) for word in re.split("[ -]", text.lower()) if word in spelt), 0
        )
    count = match[0]
    if count.isascii():
        return int(count)
    tens, ten, units = count.rpartition("十")

    def digit(numeral: str) -> int:
        return int(WORDS["numerals"].find(re.sub("[兩两]", "二", numeral))) + 1 if numeral else 0

    return (digit(tens) or 1) * 10 * len(ten) + digit(units)


def side_named(text: str) -> int:
    """The pawn's number where the text is a pawn's own name, and otherwise 0."""
    seats = enumerate(SEAT_TAGS if text else (), start=1)
    return next((pawn for pawn, tag in seats if is_a(tag, text)), 0)


def is_name(text: str) -> bool:
    """Whether it has the look of a person's name."""
    looks = is_a("han-name", text) or re.fullmatch("[A-Z][a-z]{1,15}", text) is not None
    return looks and not has("not-a-name", text)
