"""The report's sentences and numbers in one language.

In a sentence, `backticks` mark notation, **stars** a verdict, and [brackets] an interval.
"""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from itertools import groupby

from konigsberg import KonigsbergError
from konigsberg.game.text import quoted, tidy
from konigsberg.lab.statistics import Estimate

LANGUAGES = ("en", "zh-Hant", "zh-Hans")
_REGIONS = {"zh": "zh-Hant", "zh-tw": "zh-Hant", "zh-hk": "zh-Hant", "zh-cn": "zh-Hans"}
NO_VALUE = "–"


class Words:
    def __init__(self, language: str) -> None:
        known = {name.lower(): name for name in LANGUAGES} | _REGIONS
        if not (found := known.get(tidy(language).lower().replace("_", "-"))):
            raise KonigsbergError(
                f"unknown language {quoted(language)}: choose from {', '.join(LANGUAGES)}"
            )
        self.language = found
        source = files("konigsberg.lab.report").joinpath(f"text/{found}.toml")
        self.sentences: dict[str, str] = {
            f"{table}.{key}": sentence
            for table, entries in tomllib.loads(source.read_text(encoding="utf-8")).items()
            for key, sentence in entries.items()
        }

    def __call__(self, key: str, /, **parts: object) -> str:
        return self.sentences[key].format(**parts)

    def level(self, level: str) -> str:
        return self("level.numbered", number=level) if level.isdecimal() else self(f"level.{level}")

    def listed(self, items: Iterable[str]) -> str:
        *others, last = list(items) or [NO_VALUE]
        return self("join.comma").join(others) + self("join.and") + last if others else last

    def clauses(self, items: Iterable[str]) -> str:
        return self("join.semicolon").join(items)

    def sentences_of(self, *sentences: str) -> str:
        return self("join.space").join(sentences)

    def codes(self, items: Iterable[str]) -> str:
        return self.listed(map(code, items))

    def spans(self, numbers: Iterable[int]) -> str:
        """Rising numbers in short: 1, 3–4 and 6–11."""
        runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
        ends = ([number for _, number in run] for _, run in runs)
        return self.listed(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in ends)


def code(text: str) -> str:
    return f"`{text}`"


def percent(estimate: Estimate | None) -> str:
    if estimate is None:
        return NO_VALUE
    digits = 1 if estimate.size > 100 and not 0.1 <= estimate.value <= 0.9 else 0
    value, low, high = (f"{round(100 * part, digits):g}" for part in estimate[:3])
    return f"{value}% [{low}–{high}]"


def number(estimate: Estimate | None) -> str:
    if estimate is None:
        return NO_VALUE
    value, low, high = (
        f"{part:.{0 if abs(estimate.value) >= 100 else 1}f}" for part in estimate[:3]
    )
    return f"{value} [{low}–{high}]"
