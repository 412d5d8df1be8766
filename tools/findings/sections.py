"""The sections that the findings have beyond a report: the search, a large board and the proofs."""

from collections import defaultdict
from collections.abc import Iterator

from konigsberg import Position, Rules
from konigsberg.lab.report import ranking
from konigsberg.lab.report.document import Finding, Section, Table
from konigsberg.lab.report.words import NO_VALUE, Words, code
from konigsberg.lab.scorecards import beats
from konigsberg.lab.search import Sweep, yardstick
from konigsberg.lab.study import SEARCH, SEARCH_NODES, Study
from tools.findings import data


def search(say: Words) -> Section:
    swept, final = data.load_cards("search"), data.load_cards("search-final")
    counts = {
        "swept": len(swept),
        "balanced": sum(card.balanced for card in swept),
        "unknown": sum(card.value is None for card in swept),
        "ahead": sum(beats(card, yardstick(swept)) for card in swept),
    }
    sizes = {"finalists": len(final) - 1, "games": data.FINAL.games, "seed": data.FINAL.seed}
    found = [Finding("exact", say("published.swept", **counts))]
    found += [Finding("sampled", say("published.final", **counts, **sizes))]
    found += ranking.findings(final, say)
    paragraphs = [
        ranking.method(SEARCH, SEARCH_NODES, say),
        say("published.covered"),
        "\n".join(f"- {code(_command(sweep))}" for sweep in data.SWEEPS),
    ]
    tables = [
        ranking.table(final, say("published.final_table"), say),
        ranking.table(swept, say("published.sweep_table"), say)._replace(folded=True),
        ranking.starts(swept, say)._replace(folded=True),
    ]
    return Section("search", say("published.search"), found, paragraphs, [], tables)


def _command(sweep: Sweep) -> str:
    options = sweep._asdict() | {"rules": " --rules ".join(sweep.rules)}
    return "konigsberg lab search" + "".join(f" --{k} {v}" for k, v in options.items() if v)


def large_board(say: Words) -> Section:
    woods = defaultdict(list)
    for row in data.load_rows("large-board"):
        woods[row["value"]].append(Rules.parse(row["rules"]).wood)
    outcomes = say.clauses(
        say("supply.outcome", value=say(f"outcome.{value}"), wood=say.spans(woods[value]))
        for value in ("draw", "win", "loss")
    )
    found = [Finding("exact", say("published.least", wood=min(woods["draw"]), list=outcomes))]
    return Section("large", say("published.large"), found, [say("published.growth")], [], [])


def proofs(study: Study, say: Words) -> Section:
    tried = {(row["rules"], row["position"]): row for row in data.load_rows("proofs")}

    def rows(starts: dict[Position, str]) -> Iterator[list[str]]:
        for start, value in starts.items():
            cells = [say("published.not_tried")] * 2
            if row := tried.get((str(start.rules), str(start))):
                too_long = say("published.too_long", lines=f"{row['most_lines']:,}")
                told = {who: too_long if n is None else f"{n:,}" for who, n in row["lines"].items()}
                cells = [told.get(who, NO_VALUE) for who in ("Cube", "Cylinder")]
            yield [code(str(start.rules)), start.pawns, say(f"value.{value}"), *cells]

    def proved(start: Position) -> bool:
        row = tried.get((str(start.rules), str(start)))
        return row is not None and None not in row["lines"].values()

    summary, listed = [], []
    for topic, starts in data.headlines(study).items():
        name = say(f"published.topic_{topic}")
        summary.append([name, str(len(starts)), str(sum(map(proved, starts)))])
        listed += [[name], *rows(starts)]
    tables = [
        Table(None, say("published.summary"), say("published.summary_header").split("|"), summary),
        Table(None, say("published.each"), say("published.each_header").split("|"), listed, True),
    ]
    return Section("proofs", say("published.proofs"), [], [say("published.proving")], [], tables)
