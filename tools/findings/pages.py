"""The findings as Markdown."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from konigsberg.lab.report import Words
from konigsberg.lab.report.compose import compose
from konigsberg.lab.report.document import Basis, Figure, Finding, Section, Table, Verdict
from konigsberg.lab.report.examples import as_kgn
from konigsberg.lab.study import Study
from tools.findings import sections

FILES = ("data.json.gz", "examples.kgn", "search.jsonl", "search-final.jsonl", "proofs.jsonl")


def pages(study: Study) -> dict[str, str]:
    """Each file's path under docs/, with its text."""
    made = {"findings/examples.kgn": as_kgn(study)}
    texts = tomllib.loads(Path(__file__).with_name("text.toml").read_text(encoding="utf-8"))
    for language, sentences in texts.items():
        say = Words(language)
        say.sentences |= {f"published.{key}": text for key, text in sentences.items()}
        made |= Page(study, say).files()
    return made


class Page:
    def __init__(self, study: Study, say: Words) -> None:
        self._document, self._say = compose(study, say), say
        self._document.questions.extend([sections.search(say), sections.large_board(say)])
        self._document.appendices.append(sections.proofs(study, say))
        self._suffix = "" if say.language == "en" else f".{say.language}"
        self._pictures: dict[str, str] = {}

    def files(self) -> dict[str, str]:
        text = "\n\n".join(self._paragraphs()) + "\n"
        # Markdown ends bold type after a full stop only if a space follows.
        return {f"findings{self._suffix}.md": text.replace("。**", "**。")} | self._pictures

    def _paragraphs(self) -> Iterator[str]:
        say, document = self._say, self._document
        yield f"# {say('page.title')}"
        yield say("published.preface", files=say.listed(f"[{f}](findings/{f})" for f in FILES))
        yield document.introduction
        bases: tuple[Basis, ...] = ("exact", "sampled")
        yield "\n".join(f"- {self._mark(basis)}{say(f'page.{basis}_means')}" for basis in bases)
        yield from self._verdict(document.verdict)
        yield from self._questions(document.questions, "##")
        for chapter in document.chapters:
            yield from (f"## {chapter.title}", *chapter.introduction)
            yield from self._questions(chapter.questions, "###")
        for section in document.appendices:
            yield f"## {section.title}"
            yield from self._evidence(section)

    def _questions(self, sections: list[Section], mark: str) -> Iterator[str]:
        for number, section in enumerate(sections, start=1):
            yield f"{mark} {number}. {section.title}"
            yield "\n".join(map(self._finding, section.findings))
            yield from self._evidence(section)

    def _verdict(self, verdict: Verdict) -> Iterator[str]:
        say = self._say
        yield f"## {say('verdict.title')}"
        lines = list(map(self._finding, verdict.findings))
        for title, *sides in verdict.comparisons:
            lines.append(f"- {title}")
            for side, found in zip(("gains", "costs"), sides, strict=True):
                told = say.clauses(self._mark(each.basis) + each.text for each in found)
                lines.append(f"  - {say(f'verdict.{side}')}: {told or say('verdict.nothing')}")
        yield from ("\n".join(lines), verdict.note, self._table(verdict.table))

    def _mark(self, basis: Basis | None) -> str:
        return f"*({self._say(f'page.{basis}')})* " if basis else ""

    def _finding(self, finding: Finding) -> str:
        numbers = (f"\n  - {label}: {text}" for label, text in finding.numbers)
        return f"- {self._mark(finding.basis)}{finding.text}{''.join(numbers)}"

    def _evidence(self, section: Section) -> Iterator[str]:
        yield from section.paragraphs
        for figure in section.figures:
            yield f"![{figure.name}]({self._save(figure)})"
            yield self._mark(figure.basis) + figure.caption
        yield from map(self._table, section.tables)

    def _save(self, figure: Figure) -> str:
        # A board has no words, so all languages share it.
        path = f"findings/{figure.name}{self._suffix if '<text' in figure.svg else ''}.svg"
        self._pictures[path] = figure.svg.strip() + "\n"
        return path

    def _table(self, table: Table) -> str:
        width = len(table.header)
        rows = (row if row[1:] else [f"**{row[0]}**", *[""] * (width - 1)] for row in table.rows)
        lines = "\n".join(
            f"| {' | '.join(row)} |" for row in (table.header, ["---"] * width, *rows)
        )
        if table.folded:
            caption = self._mark(table.basis).replace("*", "") + table.caption
            return f"<details><summary>{caption}</summary>\n\n{lines}\n\n</details>"
        return f"{self._mark(table.basis)}{table.caption}\n\n{lines}"
