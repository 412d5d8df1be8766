"""Writes records in the one strict form, and only those that read back the same."""

import os
import re
from collections.abc import Iterable, Iterator

from konigsberg import Outcome, Position
from konigsberg.files import replace_file
from konigsberg.records.escapes import escape_comment, escape_tag
from konigsberg.records.format import LEADING_TAGS, LIMITS, MARKS, TAG_NAME, reason_named, tag_name
from konigsberg.records.problems import RecordError, fault, too_large
from konigsberg.records.record import Ply, Record, checked_ending, ending_parts
from konigsberg.records.trail import Trail

_WIDTH = 100


def write(records: Record | Iterable[Record]) -> str:
    """The text of a .kgn file. Every line of play is checked."""
    texts = []
    for number, record in enumerate([records] if isinstance(records, Record) else records, 1):
        if number > LIMITS["games"]:
            raise too_large("games")
        try:
            texts.append(_game_text(record))
        except RecordError as error:
            raise error.at(number) from None
    text = "\n".join(texts)
    if len(text.encode()) > LIMITS["bytes"]:
        raise too_large("bytes")
    return text


def save(records: Record | Iterable[Record], path: str | os.PathLike[str]) -> None:
    """Write a .kgn file in UTF-8, all at once or not at all."""
    replace_file(path, write(records).encode())


def _game_text(record: Record) -> str:
    trail = Trail(record.start)
    words = [_braced(record.comment)] if record.comment else []
    words += _line_words(record.plies, trail)
    trail.end_line()
    outcome = trail.outcome
    if declared := record.declared:
        if outcome and (declared.reason, declared.winner) != (outcome.reason, outcome.winner):
            raise fault("ended-already", **ending_parts(outcome))
        outcome = outcome or checked_ending(declared, trail.position)
    tags = _tags(record, outcome)
    header = "".join(f'[{name} "{escape_tag(value)}"]\n' for name, value in tags.items())
    return f"{header}\n{_wrapped([*words, tags['Result']])}\n"


def _tags(record: Record, outcome: Outcome | None) -> dict[str, str]:
    tags: dict[str, str] = {}
    for name, value in record.tags.items():
        if not re.fullmatch(TAG_NAME, name):
            raise fault("tag-name", name=name)
        if tags.setdefault(tag_name(name), value) != value:
            raise fault("tag-twice", name=tag_name(name))
    tags |= {"Rules": str(record.rules), "Result": outcome.result if outcome else "*"}
    if "Position" in tags or record.start != Position(rules=record.rules):
        tags["Position"] = str(record.start)
    # An ending in the author's own words, such as "abandoned", is kept.
    if "Termination" not in tags or reason_named(tags["Termination"]):
        tags.pop("Termination", None)
        if outcome:
            tags["Termination"] = outcome.reason.value
    return {name: tags[name] for name in LEADING_TAGS if name in tags} | tags


def _line_words(plies: list[Ply], trail: Trail) -> Iterator[str]:
    interrupted = True
    for ply in plies:
        if ply.mark and ply.mark not in MARKS:
            raise fault("mark", text=ply.mark)
        label = trail.label(trail.length)
        numbered = interrupted or ply.intro or not label.endswith("...")
        intro = f"{_braced(ply.intro)} " if ply.intro else ""
        yield f"{label} {intro}{ply.move}{ply.mark}" if numbered else ply.move + ply.mark
        trail.play(ply.move)
        if ply.comment:
            yield _braced(ply.comment)
        for variation in ply.variations:
            if not variation:
                raise fault("empty-variation", label=label, move=ply.move)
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
