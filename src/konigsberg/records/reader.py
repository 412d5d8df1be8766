"""Reads records: decodes, scans or salvages, parses, and builds each game apart from the others."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from konigsberg import Rules
from konigsberg.game.rules import DEFAULT_RULES, as_rules
from konigsberg.records.builder import build
from konigsberg.records.decoding import decode
from konigsberg.records.format import LIMITS
from konigsberg.records.parser import parse
from konigsberg.records.problems import Notice, Notices, RecordError, fault, too_large
from konigsberg.records.record import Record
from konigsberg.records.salvage import salvage
from konigsberg.records.salvage.header import warn_of_unused
from konigsberg.records.tokens import scan_strict


@dataclass(frozen=True, slots=True)
class Reading:
    """The games of a file, which it also yields. `encoding` is None where text was given.

    `errors` has the games that `skip_bad` left out, by their numbers in the file.
    """

    records: list[Record]
    warnings: list[Notice]
    encoding: str | None
    errors: dict[int, RecordError]

    def numbered(self) -> dict[int, Record]:
        """Each record by its number in the file."""
        numbers = (number for number in count(1) if number not in self.errors)
        return dict(zip(numbers, self.records, strict=False))

    def __iter__(self) -> Iterator[Record]:
        return iter(self.records)

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, index: int) -> Record:
        return self.records[index]


def read(
    source: bytes | str,
    *,
    encoding: str | None = None,
    rules: Rules | str = DEFAULT_RULES,
    skip_bad: bool = False,
) -> Reading:
    """Every game in the text, or a `RecordError`. `rules` serves games with no Rules tag."""
    if len(source) > LIMITS["bytes"]:
        raise too_large("bytes")
    assumed, notices = as_rules(rules), Notices()
    text, used = (source, None) if isinstance(source, str) else decode(source, encoding, notices)
    reading = Reading([], [], used, {})
    notices.game = 1
    for game in scan_strict(text.replace("\r\n", "\n")) or salvage(text, assumed, notices):
        if notices.game > LIMITS["games"]:
            raise too_large("games")
        try:
            tree = parse(game)
            reading.records.append(build(tree, assumed, notices))
            if not {"Rules", "Result"} <= tree.tags.keys():  # What we wrote reads in silence.
                warn_of_unused(tree.tags.values(), reading.records[-1].start, notices)
        except RecordError as error:
            if not skip_bad:
                raise error.at(notices.game) from None
            reading.errors[notices.game] = error.at(notices.game)
        notices.game += 1
    if notices.game == 1:
        words = next((each for each in notices.all() if each.code == "text-skipped"), None)
        raise (
            fault("only-words", words.line, text=words.details["text"])
            if words
            else fault("no-game")
        )
    reading.warnings.extend(notices.all())
    return reading


def load(
    path: str | os.PathLike[str],
    *,
    encoding: str | None = None,
    rules: Rules | str = DEFAULT_RULES,
    skip_bad: bool = False,
) -> Reading:
    with Path(path).open("rb") as file:
        data = file.read(LIMITS["bytes"] + 1)
    return read(data, encoding=encoding, rules=rules, skip_bad=skip_bad)
