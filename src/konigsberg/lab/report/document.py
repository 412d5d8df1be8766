"""The parts of a report, before they become HTML or Markdown."""

from typing import Literal, NamedTuple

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


class Document(NamedTuple):
    introduction: str
    questions: list[Section]
    appendices: list[Section]
