"""The parts of a report, before they become HTML or Markdown."""

from typing import Literal, NamedTuple

from konigsberg import Game

Basis = Literal["exact", "sampled"]


class Finding(NamedTuple):
    basis: Basis
    text: str
    numbers: tuple[tuple[str, str], ...] = ()  # Each with its label.


class Figure(NamedTuple):
    name: str
    basis: Basis
    caption: str
    svg: str
    game: Game | None = None  # The page replays it in place of the picture.
    signs: str = ""  # As in a `Reviewed` game.


class Table(NamedTuple):
    """A row of one cell is a heading for the rows under it."""

    basis: Basis | None
    caption: str
    header: list[str]
    rows: list[list[str]]
    folded: bool = False


class Section(NamedTuple):
    name: str
    title: str
    findings: list[Finding]
    paragraphs: list[str]
    figures: list[Figure]
    tables: list[Table]


class Comparison(NamedTuple):
    title: str
    gains: list[Finding]
    costs: list[Finding]


class Verdict(NamedTuple):
    findings: list[Finding]
    comparisons: list[Comparison]
    note: str
    table: Table


class Chapter(NamedTuple):
    """Questions on another subject, which follow the study's."""

    name: str
    title: str
    introduction: list[str]
    questions: list[Section]


class Document(NamedTuple):
    verdict: Verdict
    introduction: str
    questions: list[Section]
    chapters: list[Chapter]
    appendices: list[Section]
