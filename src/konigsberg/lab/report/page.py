"""The report as one HTML page, which needs no script, no network and no other file."""

import base64
import re
from collections.abc import Iterable, Mapping
from html import escape
from importlib.resources import files

from konigsberg.lab.report import plots
from konigsberg.lab.report.document import (
    Basis,
    Chapter,
    Comparison,
    Document,
    Figure,
    Finding,
    Section,
    Table,
    Verdict,
)
from konigsberg.lab.report.replay import replay, with_own_ids
from konigsberg.lab.report.words import Words

_MARKUP = (
    (r"\*\*(.+?)\*\*", r"<strong>\1</strong>"),
    (r" (\[.+?\])", r'&nbsp;<span class="interval">\1</span>'),
)
_THEMED = {plots.INK: "var(--ink)", plots.GRID: "var(--line)", plots.PAPER: "none"}
_MEDIA_TYPES = {"kgn": "application/octet-stream", "zip": "application/zip"}
_STYLES = ("page", "verdict", "figures", "tables")
_SHORT = 25
_ICON = "data:,"  # Or the browser would ask the network for one.


def render(document: Document, say: Words, attachments: Mapping[str, bytes]) -> str:
    styles = files(__package__) / "styles"
    sheet = "".join((styles / f"{name}.css").read_text("utf-8") for name in _STYLES)
    bases: tuple[Basis, ...] = ("exact", "sampled")
    key = _each("li", (_badge(basis, say) + _text(say(f"page.{basis}_means")) for basis in bases))
    links = _each("li", (_download(name, content) for name, content in attachments.items()))
    return f"""<!doctype html>
<html lang="{say.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="{_ICON}">
<title>{escape(say("page.title"))} · {escape(say("page.lab"))}</title>
<style>{sheet}</style>
</head>
<body>
<header><div>
<p class="kicker">{_text(say("page.lab"))}</p>
<h1>{_text(say("page.title"))}</h1>
</div></header>
<main>
{_verdict(document.verdict, say)}
<section id="findings">
<h2>{_text(say("page.findings"))}</h2>
<p>{_text(document.introduction)}</p>
<ul class="key">{key}</ul>
{_answered(document.questions, say)}
{"".join(_chapter(chapter, say) for chapter in document.chapters)}
{"".join(_section(section, say) for section in document.appendices)}
<section id="data">
<h2>{_text(say("page.data"))}</h2>
<p>{_text(say("page.data_note"))}</p>
<ul class="downloads">{links}</ul>
</section>
</main>
<footer><p>{_text(say("page.credit"))}</p></footer>
</body>
</html>
"""


def _text(text: str) -> str:
    html = re.sub("`(.+?)`", lambda found: _code(found[1]), escape(text))
    for pattern, replacement in _MARKUP:
        html = re.sub(pattern, replacement, html)
    return html


def _code(text: str) -> str:
    """A rule set is hard to read if it breaks at a hyphen."""
    return f'<code class="short">{text}</code>' if len(text) <= _SHORT else f"<code>{text}</code>"


def _each(tag: str, contents: Iterable[str], attributes: str = "") -> str:
    return "".join(f"<{tag}{attributes}>{content}</{tag}>" for content in contents)


def _badge(basis: Basis | None, say: Words) -> str:
    return f'<span class="badge {basis}">{say(f"page.{basis}")}</span> ' if basis else ""


def _verdict(verdict: Verdict, say: Words) -> str:
    return f"""<section id="verdict" aria-label="{escape(say("verdict.title"))}">
{"".join(_finding(finding, say) for finding in verdict.findings)}
<div class="cards">{"".join(_comparison(each, say) for each in verdict.comparisons)}</div>
{_table(verdict.table, say)}
<p class="note">{_text(verdict.note)}</p>
</section>"""


def _comparison(comparison: Comparison, say: Words) -> str:
    sides = ""
    for side, found in (("gains", comparison.gains), ("costs", comparison.costs)):
        items = [f"{_text(each.text)} {_badge(each.basis, say)}" for each in found]
        listed = _each("li", items or [_text(say("verdict.nothing"))])
        sides += f'<div class="side {side}"><b>{say(f"verdict.{side}")}</b><ul>{listed}</ul></div>'
    return f"<article><p>{_text(comparison.title)}</p>{sides}</article>"


def _title(section: Section, number: int | None) -> str:
    disc = f'<span class="number">{number}</span>' if number else ""
    return f"{disc}<span>{_text(section.title)}</span>"


def _chapter(chapter: Chapter, say: Words) -> str:
    return f"""<section id="{chapter.name}">
<h2>{_text(chapter.title)}</h2>
{_each("p", map(_text, chapter.introduction))}
{_answered(chapter.questions, say)}"""


def _answered(questions: list[Section], say: Words) -> str:
    """The answers, which end the open section, and then a section of evidence for each."""
    numbered = list(enumerate(questions, start=1))
    cards = "".join(_answer(number, each, say) for number, each in numbered)
    evidence = "".join(_section(section, say, number) for number, section in numbered)
    return f'<div class="cards">{cards}</div>\n</section>\n{evidence}'


def _answer(number: int, section: Section, say: Words) -> str:
    found = "".join(_finding(finding, say) for finding in section.findings)
    link = f'<a href="#{section.name}">{_text(say("page.evidence"))}</a>'
    return f"<article><h3>{_title(section, number)}</h3>{found}{link}</article>\n"


def _finding(finding: Finding, say: Words) -> str:
    pairs = (f"<dt>{_text(label)}</dt><dd>{_text(text)}</dd>" for label, text in finding.numbers)
    numbers = f"<dl>{_each('div', pairs)}</dl>" if finding.numbers else ""
    return f"<p>{_badge(finding.basis, say)}{_text(finding.text)}</p>{numbers}"


def _section(section: Section, say: Words, number: int | None = None) -> str:
    return f"""<section id="{section.name}">
<h2>{_title(section, number)}</h2>
{_each("p", map(_text, section.paragraphs))}
<div class="cards">{"".join(_figure(figure, say) for figure in section.figures)}</div>
{"".join(_table(table, say) for table in section.tables)}
</section>
"""


def _figure(figure: Figure, say: Words) -> str:
    caption, label = _badge(figure.basis, say) + _text(figure.caption), f"{figure.name}-caption"
    if figure.game:
        shown = replay(figure.name, figure.game, figure.signs, say)
    else:
        picture = with_own_ids(figure.name, figure.svg[figure.svg.index("<svg") :])
        for colour, variable in _THEMED.items():
            picture = picture.replace(f": {colour}", f": {variable}")
        shown = f'<div role="img" aria-labelledby="{label}">{picture}</div>'
    return f'<figure>{shown}<figcaption id="{label}">{caption}</figcaption></figure>\n'


def _table(table: Table, say: Words) -> str:
    rows = _each("tr", (_cells(row, len(table.header)) for row in table.rows))
    header = _each("th", map(_text, table.header), ' scope="col"')
    return (
        f"<details{'' if table.folded else ' open'}>"
        f"<summary>{_badge(table.basis, say)}{_text(table.caption)}</summary>"
        f'<div class="scroller" tabindex="0"><table><thead><tr>{header}</tr></thead>'
        f"<tbody>{rows}</tbody></table></div></details>\n"
    )


def _cells(row: list[str], columns: int) -> str:
    first, *others = map(_text, row)
    if not others:
        return f'<th colspan="{columns}" class="heading">{first}</th>'
    return f'<th scope="row">{first.replace(",", ",<wbr>")}</th>{_each("td", others)}'


def _download(name: str, content: bytes) -> str:
    address = f"data:{_MEDIA_TYPES[name.rpartition('.')[2]]};base64,"
    return f'<a download="{name}" href="{address}{base64.b64encode(content).decode()}">{name}</a>'
