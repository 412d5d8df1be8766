"""Errors and warnings. Each has a cause, that cause's parts, and the place that it is about."""

import re
from dataclasses import dataclass, field
from typing import Any

from konigsberg.game.errors import KonigsbergError
from konigsberg.game.text import clipped
from konigsberg.records.format import LIMITS, shared_data

CAUSES: dict[str, tuple[str, str]] = {
    cause: (code, sentence)
    for code, sentences in shared_data("causes").items()
    for cause, sentence in sentences.items()
}
"""Each cause's code and English sentence."""


def _located(sentence: str, game: int | None, line: int | None) -> str:
    places = [f"{name} {number}" for name, number in (("game", game), ("line", line)) if number]
    return f"{', '.join(places)}: {sentence}" if places else sentence


class RecordError(KonigsbergError):
    """A record that cannot be read or written. For a refused move, `code` is the refusal's."""

    def __init__(
        self,
        sentence: str,
        code: str = "syntax",
        game: int | None = None,
        line: int | None = None,
        **details: Any,
    ) -> None:
        super().__init__(_located(sentence, game, line), game=game, line=line, **details)
        self.sentence, self.code = sentence, code

    def at(self, game: int, line: int | None = None) -> "RecordError":
        """The same error with its place. A line that it already names is the more exact."""
        details = {**self.details, "game": game, "line": self.details["line"] or line}
        return RecordError(self.sentence, self.code, **details)


def _explain(cause: str, parts: dict[str, Any]) -> tuple[str, str, dict[str, Any]]:
    code, sentence = CAUSES[cause]
    details = {name: clipped(x) if isinstance(x, str) else x for name, x in parts.items()}

    def spelt(match: re.Match[str]) -> str:
        part = details.get(match[1], match[0])
        return f"{part:,}" if isinstance(part, int) else repr(str(part))[1:-1]

    return code, re.sub(r"\{(\w+)\}", spelt, sentence), {"cause": cause, **details}


def fault(cause: str, line: int | None = None, **parts: Any) -> RecordError:
    code, sentence, details = _explain(cause, parts)
    return RecordError(sentence, code, line=line, **details)


def too_large(limit: str, line: int | None = None) -> RecordError:
    return fault(limit, line, limit=LIMITS[limit] // (2**20 if limit == "bytes" else 1))


def refusal(error: KonigsbergError, line: int | None, lead: str = "", **parts: Any) -> RecordError:
    """What the rules refuse, as a record's error."""
    return RecordError(f"{lead}{error}", error.code, line=line, **error.details, **parts)


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the reader guessed or set aside. `details` has its `cause` and the parts."""

    code: str
    message: str
    game: int | None = None
    line: int | None = None
    details: dict[str, Any] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        return _located(self.message, self.game, self.line)


class Notices:
    """Collects warnings, and only counts those past the limit."""

    def __init__(self) -> None:
        self.game: int | None = None
        self._kept: list[Notice] = []
        self._left_out = 0

    def add(self, cause: str, line: int | None = None, **parts: Any) -> None:
        if len(self._kept) < LIMITS["warnings"]:
            code, message, details = _explain(cause, parts)
            self._kept.append(Notice(code, message, self.game, line, details))
        else:
            self._left_out += 1

    def all(self) -> list[Notice]:
        code, message, details = _explain("more", {"count": self._left_out})
        more = Notice(code, message, details=details)
        return [*self._kept, more] if self._left_out else self._kept
