"""Passes over the rest of a game that is at fault, to where the next one surely begins."""

from dataclasses import dataclass

from konigsberg.records.problems import RecordError
from konigsberg.records.prose import Line, is_first_number
from konigsberg.records.scanner import TAGS, Kind


@dataclass(slots=True)
class BadGame:
    error: RecordError
    begun: bool  # Whether its tags are behind us.
    depth: int  # Of open variations.
    closed: bool = False
    last_line: int | None = None  # Of the moves passed over, if it is not the line of the fault.

    def ends_at(self, line: Line, number: int | None) -> bool:
        """Whether the next token begins another game. If it does not, it is taken."""
        token, leads = line.peek(), line.index == 0
        if self.begun and self._begins_game(line, leads):
            return True
        line.take()
        self.depth = max(0, self.depth + (token.kind is Kind.OPEN) - (token.kind is Kind.CLOSE))
        if token.kind is Kind.RESULT and self.begun and not self.depth:
            self.closed = True
        elif token.kind is Kind.MOVE:
            self.begun = True
            if number != self.error.details["line"]:
                self.last_line = number
        return False

    def _begins_game(self, line: Line, leads: bool) -> bool:
        token, following = line.peek(), line.peek(1)
        if token.kind is Kind.HEADING:
            return True
        if token.kind in TAGS:
            return token.kind is not Kind.BARE_TAG or token.name not in ("Result", "Termination")
        if self.closed:
            numbered = is_first_number(token) and following.kind is Kind.MOVE
            return numbered or (leads and token.kind is following.kind is Kind.MOVE)
        opens = following.kind is Kind.MOVE and following.text[0] in "Dd"
        return leads and not self.depth and is_first_number(token) and opens
