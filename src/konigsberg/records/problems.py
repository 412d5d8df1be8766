"""Errors and warnings, each with the game and the line that it is about."""

from dataclasses import dataclass
from typing import Any

from konigsberg.game.errors import KonigsbergError
from konigsberg.records.limits import MAX_WARNINGS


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


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the reader guessed or set aside."""

    code: str
    message: str
    game: int | None = None
    line: int | None = None

    def __str__(self) -> str:
        return _located(self.message, self.game, self.line)


class Notices:
    """Collects warnings as the reader goes, and only counts those past the limit."""

    def __init__(self) -> None:
        self.game: int | None = None
        self.line: int | None = None
        self._kept: list[Notice] = []
        self._left_out = 0

    def add(self, code: str, message: str, line: int | None = None) -> None:
        if len(self._kept) < MAX_WARNINGS:
            self._kept.append(Notice(code, message, self.game, line or self.line))
        else:
            self._left_out += 1

    def all(self) -> list[Notice]:
        more = Notice("more", f"and {self._left_out} more warnings")
        return [*self._kept, more] if self._left_out else self._kept
