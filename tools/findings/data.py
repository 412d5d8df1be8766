"""What the findings are made from: the runs, and the files that keep their results."""

import gzip
import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from konigsberg import KonigsbergError, Position, Rules
from konigsberg.jobs import JobRunner
from konigsberg.lab import cases, experiments, search
from konigsberg.lab.scorecards import Scorecard, beats
from konigsberg.lab.search import Sweep
from konigsberg.lab.study import SEARCH, SEARCH_NODES, Study
from konigsberg.lab.variants import answers
from konigsberg.lab.variants.experiments import PARTS, redone
from konigsberg.lab.variants.fairness import fairest

DOCS = Path(__file__).parents[2] / "docs"
FOLDER = DOCS / "findings"
STUDY = FOLDER / "data.json.gz"

SWEEPS = (
    Sweep(boards="2-3-2,3-2-3", wood="all", steps="none,3", through="yes,no"),
    Sweep(wood="6-13", through="yes,no"),
    Sweep(steps="3,4,5"),
    Sweep(["2025-06"], wood="10-13"),
    Sweep(boards="4-3-4", wood="10-13"),
)
# The leaders play again from another seed, since some of many lead by luck.
FINALISTS = 7
FINAL = replace(SEARCH, games=200, seed=2, levels=(*SEARCH.levels, "12"))
LARGE_BOARD, LARGE_SUPPLIES = Rules(board="4-5-4"), range(13)


def load_study() -> Study:
    return Study.from_json(json.loads(gzip.decompress(STUDY.read_bytes())))


def save_study(study: Study) -> None:
    STUDY.write_bytes(gzip.compress(json.dumps(study.to_json()).encode(), mtime=0))


def load_rows(name: str) -> list[dict[str, Any]]:
    return list(map(json.loads, (FOLDER / f"{name}.jsonl").read_text().splitlines()))


def save_rows(name: str, rows: Iterable[dict[str, Any]]) -> None:
    lines = "".join(f"{json.dumps(row)}\n" for row in rows)
    (FOLDER / f"{name}.jsonl").write_text(lines, newline="\n")


def load_cards(name: str) -> list[Scorecard]:
    return list(map(search.from_json, load_rows(name)))


def run_search(runner: JobRunner) -> None:
    swept = [rules for sweep in SWEEPS for rules in sweep.rule_sets()]
    cards = search.search(runner, swept, SEARCH, SEARCH_NODES)
    save_rows("search", search.to_json(cards))
    designers = search.yardstick(cards)
    others = (card for card in cards if card is not designers)
    leaders = sorted(others, key=lambda card: not beats(card, designers))[:FINALISTS]
    final = search.search(runner, (Rules.parse(c.rules) for c in leaders), FINAL, SEARCH_NODES)
    save_rows("search-final", search.to_json(final))


def run_large_board(runner: JobRunner) -> None:
    starts = cases.cases(LARGE_BOARD, LARGE_SUPPLIES)
    solved = zip(starts, experiments.solve(runner, starts), strict=True)
    save_rows("large-board", (cases.to_json(*pair) for pair in solved))


def run_variants(runner: JobRunner, parts: list[str]) -> None:
    if unknown := set(parts) - set(PARTS):
        raise KonigsbergError(f"the parts are {', '.join(PARTS)}, not {min(unknown)}")
    for part in parts:
        redone(runner, answers.kept(), part).keep()
    answers.PRESET.write_text(preset(answers.kept()), newline="\n")


def preset(found: answers.Answers) -> str:
    start = fairest(found)
    fields = {"rules": str(start.rules), "start": str(start), "value": found.value(start)}
    return json.dumps(fields, indent=2) + "\n"


def headlines(study: Study) -> dict[str, dict[Position, str]]:
    """By topic, the starts on whose values the exact headlines rest. Mirror images count once."""
    subject = Rules.parse(study.plan.subject)
    supplies, starts = study.supply_values(str(subject)), study.start_values(str(subject))
    leaders = (card for card in load_cards("search-final") if card.rules != str(subject))
    return {
        "rules": {Position(rules=rules): study.value(rules) for rules in study.plan.rules},
        "supplies": {p: supplies[p.rules.wood] for p in cases.cases(subject, range(subject.wood))},
        "starts": {
            cases.representative(p): starts[p.pawns] for p in cases.cases(subject, starts=starts)
        },
        "leaders": {Position(rules=card.rules): "draw" for card in leaders},
        "large": {Position(rules=row["rules"]): row["value"] for row in load_rows("large-board")},
    }
