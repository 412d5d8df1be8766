"""A search's result in words: its verdict, its table, and what it could not rank."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rich.cells import cell_len

from konigsberg import Rules
from konigsberg.lab.report import verdict
from konigsberg.lab.report.document import Finding, Table
from konigsberg.lab.report.words import Words, code
from konigsberg.lab.scorecards import SEVERAL, Scorecard, Trade, beats
from konigsberg.lab.search import yardstick
from konigsberg.lab.study import Plan

_TOLD_IN_FULL = 5


def findings(cards: list[Scorecard], say: Words) -> Iterator[Finding]:
    designers = yardstick(cards)
    winners = [card for card in cards if beats(card, designers)]
    parts = {"count": len(winners), "rules": code(designers.rules), "others": len(cards) - 1}
    yield Finding("sampled", say("search.beaten" if winners else "search.unbeaten", **parts))
    for card in winners[:_TOLD_IN_FULL]:
        trade = Trade.between(card, designers)
        gains = _told(verdict.differences(card, [designers], "gain", trade.gains, say), say)
        costs = _told(verdict.differences(card, [designers], "cost", trade.costs, say), say)
        text = say("search.winner", rules=code(card.rules), gains=gains, costs=costs)
        yield Finding("sampled", text)


def _told(differences: list[Finding], say: Words) -> str:
    marked = (say(f"column.{each.basis}", name=each.text) for each in differences)
    return say.clauses(marked) or say("verdict.nothing")


def table(cards: list[Scorecard], caption: str, say: Words) -> Table:
    designers = yardstick(cards)
    rows = [
        [str(rank), *verdict.row(card, say), say("search.yes") if beats(card, designers) else ""]
        for rank, card in enumerate(cards, start=1)
        if card.balanced
    ]
    return Table(None, caption, ["#", *verdict.header(say), say("search.beats")], rows)


def method(plan: Plan, most_nodes: int, say: Words) -> str:
    sizes = {"several": SEVERAL, "games": plan.games, "seed": plan.seed, "nodes": f"{most_nodes:,}"}
    return say("search.method", levels=say.listed(plan.levels), **sizes)


def starts(cards: Iterable[Scorecard], say: Words) -> Table:
    """The supplies of wood by their result, for each board and setting of the switches."""
    values = ("draw", "win", "loss", None)
    woods: dict[str, dict[str | None, list[int]]] = defaultdict(lambda: defaultdict(list))
    for card in cards:
        rules = Rules.parse(card.rules)
        woods[str(replace(rules, wood=rules.board.wood))][card.value].append(rules.wood)
    rows = [
        [code(rules), *(say.spans(sorted(woods[rules][value])) for value in values)]
        for rules in sorted(woods)
    ]
    header = [say("column.rules"), *(say(f"value.{value or 'unknown'}") for value in values)]
    return Table("exact", say("supply.table"), header, rows)


def as_text(cards: list[Scorecard], plan: Plan, most_nodes: int, say: Words) -> str:
    paragraphs = [
        "\n".join(finding.text for finding in findings(cards, say)),
        _aligned(table(cards, say("search.table"), say)),
        _aligned(starts(cards, say)),
        method(plan, most_nodes, say),
    ]
    return "\n\n".join(paragraphs).replace("**", "").replace("`", "")


def _aligned(table: Table) -> str:
    rows = [[cell.strip("`") for cell in row] for row in (table.header, *table.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    padded = (
        (cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        for row in rows
    )
    return "\n".join([table.caption, *("  ".join(row).rstrip() for row in padded)])
