"""Rebuild docs/findings.md, its Chinese version, their plots and their data."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from konigsberg.cli.declare import Option
from konigsberg.cli.program import run_script
from konigsberg.cli.running import SchedulerOption, StoreOption, WorkersOption, job_runner
from konigsberg.lab import experiments, tasks
from konigsberg.lab.report import Words
from konigsberg.lab.report.compose import compose
from konigsberg.lab.report.document import Basis, Figure, Finding, Section, Table
from konigsberg.lab.report.examples import as_kgn
from konigsberg.lab.study import FULL, Study

DOCS = Path(__file__).parent.parent
DATA = DOCS / "findings" / "data.json.gz"
FILES = "[data.json.gz](findings/data.json.gz), [examples.kgn](findings/examples.kgn)"
PREFACES = {
    "en": (
        "[繁體中文](findings.zh-Hant.md) · `python docs/findings/rebuild.py` makes this page and "
        "its plots from a full run of [the lab](guides/lab.md), which also tells how the "
        f"exact results are checked. Data and games: {FILES}."
    ),
    "zh-Hant": (
        "[English](findings.md) · 本頁的中文由模型撰寫。本頁及其圖表由 "
        "`python docs/findings/rebuild.py` 完整執行[規則實驗室](guides/lab.zh-Hant.md)後產生；"
        f"精確結果的核對方法也見該頁。資料與棋譜：{FILES}。"
    ),
}


def load() -> Study:
    return Study.from_json(json.loads(gzip.decompress(DATA.read_bytes())))


def pages(study: Study) -> dict[str, str]:
    """Each file's path under docs/, with its text."""
    made = {"findings/examples.kgn": as_kgn(study)}
    for language in PREFACES:
        made |= Page(study, Words(language)).files()
    return made


class Page:
    def __init__(self, study: Study, say: Words) -> None:
        self._document, self._say = compose(study, say), say
        self._suffix = "" if say.language == "en" else f".{say.language}"
        self._pictures: dict[str, str] = {}

    def files(self) -> dict[str, str]:
        text = "\n\n".join(self._paragraphs()) + "\n"
        # Markdown ends bold type after a full stop only if a space follows.
        return {f"findings{self._suffix}.md": text.replace("。**", "**。")} | self._pictures

    def _paragraphs(self) -> Iterator[str]:
        say, document = self._say, self._document
        yield f"# {say('page.title')}"
        yield PREFACES[say.language]
        yield document.introduction
        bases: tuple[Basis, ...] = ("exact", "sampled")
        yield "\n".join(f"- {self._mark(basis)}{say(f'page.{basis}_means')}" for basis in bases)
        for number, section in enumerate(document.questions, start=1):
            yield f"## {number}. {section.title}"
            yield "\n".join(map(self._finding, section.findings))
            yield from self._evidence(section)
        for section in document.appendices:
            yield f"## {section.title}"
            yield from self._evidence(section)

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
            caption = f"({self._say(f'page.{table.basis}')}) {table.caption}"
            return f"<details><summary>{caption}</summary>\n\n{lines}\n\n</details>"
        return f"{self._mark(table.basis)}{table.caption}\n\n{lines}"


def main(
    from_data: Annotated[
        bool, Option("--from-data", help="Only draw again, from the data kept here.")
    ] = False,
    scheduler: SchedulerOption = None,
    workers: WorkersOption = None,
    store: StoreOption = None,
) -> None:
    if not from_data:
        with job_runner("Studying", tasks.version, scheduler, workers, store) as runner:
            study = experiments.conduct(runner, FULL)
        DATA.write_bytes(gzip.compress(json.dumps(study.to_json()).encode(), mtime=0))
    made = pages(load())
    for old in DATA.parent.glob("*.svg"):
        old.unlink()
    for name, text in made.items():
        (DOCS / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    run_script(main)
