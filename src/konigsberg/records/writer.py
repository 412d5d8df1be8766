"""Writes records in the one strict form, and only those that read back the same."""

import os
import re
from collections.abc import Iterable, Iterator

from konigsberg import Outcome, Position
from konigsberg.files import replace_file
from konigsberg.game.text import quoted
from konigsberg.records.escapes import escape_comment, escape_tag
from konigsberg.records.problems import RecordError
from konigsberg.records.record import MARKS, Ply, Record, check_declared
from konigsberg.records.scanner import TAG_NAME
from konigsberg.records.trail import Trail
from konigsberg.records.vocabulary import reason_named, tag_name

_WIDTH = 100
_LEADING_TAGS = ("Rules", "Position", "First", "Second", "Date", "Result", "Termination")


def write(records: Record | Iterable[Record]) -> str:
    """The text of a .kgn file. Every line of play is checked."""
    texts = []
    for number, record in enumerate([records] if isinstance(records, Record) else records, 1):
        try:
            texts.append(_game_text(record))
        except RecordError as error:
            raise error.at(number) from None
    return "\n".join(texts)


def save(records: Record | Iterable[Record], path: str | os.PathLike[str]) -> None:
    """Write a .kgn file in UTF-8, all at once or not at all."""
    replace_file(path, write(records).encode())


def _game_text(record: Record) -> str:
    trail = Trail(record.start)
    words = [_braced(record.comment)] if record.comment else []
    words += _line_words(record.plies, trail)
    trail.end_line()
    outcome = trail.outcome
    if record.declared and record.declared != outcome:
        if outcome:
            raise RecordError(f"the moves end the game already: {outcome}", "result")
        check_declared(record.declared)
        outcome = record.declared
    tags = _tags(record, outcome)
    header = "".join(f'[{name} "{escape_tag(value)}"]\n' for name, value in tags.items())
    return f"{header}\n{_wrapped([*words, tags['Result']])}\n"


def _tags(record: Record, outcome: Outcome | None) -> dict[str, str]:
    tags: dict[str, str] = {}
    for name, value in record.tags.items():
        if not re.fullmatch(TAG_NAME, name):
            raise RecordError(f"a tag's name is one word of 1 to 64 letters, not {quoted(name)}")
        if tags.setdefault(tag_name(name), value) != value:
            raise RecordError(f"the tag {tag_name(name)} is given twice")
    tags |= {"Rules": str(record.rules), "Result": outcome.result if outcome else "*"}
    if "Position" in tags or record.start != Position(rules=record.rules):
        tags["Position"] = str(record.start)
    # An ending in the author's own words, such as "abandoned", is kept.
    if "Termination" not in tags or reason_named(tags["Termination"]):
        tags.pop("Termination", None)
        if outcome:
            tags["Termination"] = outcome.reason.value
    return {name: tags[name] for name in _LEADING_TAGS if name in tags} | tags


def _line_words(plies: list[Ply], trail: Trail) -> Iterator[str]:
    interrupted = True
    for ply in plies:
        if ply.mark and ply.mark not in MARKS:
            raise RecordError(f"a mark is one of {' '.join(MARKS)}, not {quoted(ply.mark)}")
        label = trail.label(trail.length)
        numbered = interrupted or ply.intro or not label.endswith("...")
        intro = f"{_braced(ply.intro)} " if ply.intro else ""
        yield f"{label} {intro}{ply.move}{ply.mark}" if numbered else ply.move + ply.mark
        trail.play(ply.move)
        if ply.comment:
            yield _braced(ply.comment)
        for variation in ply.variations:
            if not variation:
                raise RecordError(f"move {label} {ply.move} has a variation without moves")
            trail.enter_variation()
            words = list(_line_words(variation, trail))
            trail.leave_variation()
            words[0] = f"({words[0]}"
            words[-1] += ")"
            yield from words
        interrupted = bool(ply.comment or ply.variations)


def _braced(comment: str) -> str:
    return f"{{{escape_comment(comment)}}}"


def _wrapped(words: list[str]) -> str:
    """Lines break only between words, so a comment keeps its own spacing."""
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + len(word) < _WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return "\n".join(lines)
