"""Check a study's exact answers against the C++ baseline: python -m benchmarks.check_findings

The baseline solves one position of each symmetry class, under the rule set as the study names it.
With --variants, general.cpp solves a sample of the starts of teams instead.
Their answers are added to a file as they come, and what that file holds is not asked again.
"""

import argparse
import gzip
import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from benchmarks.baseline import allow_deep_stack, build
from konigsberg import Position, Rules
from konigsberg.game.symmetry import canonical
from konigsberg.lab.study import Study
from konigsberg.lab.variants.answers import Answers, kept
from konigsberg.lab.variants.plan import FAIR_CANDIDATES

FINDINGS = Path(__file__).parent.parent / "docs" / "findings"
LATE = 10  # With this many bridges the baseline values every move in a tenth of a second.
QUICK_WOOD, QUICK_WOOD_FOR_FOUR = 16, 9
VARIANT_STRIDE = 32


class Question(NamedTuple):
    job: str
    rules: str
    position: str


Claims = dict[str, list[tuple[Question, str]]]


def claims(study: Study) -> Claims:
    """By table, what the baseline should answer."""

    def value(position: Position) -> Question:
        return Question("value", str(position.rules), str(canonical(position)))

    moves = defaultdict(list)
    for rules, move, worth in study.first_moves:
        moves[Question("moves", rules, str(Position()))].append(f"{move}={worth}")
    return {
        "Every first move": [(asked, " ".join(sorted(each))) for asked, each in moves.items()],
        "Supplies": [
            (value(Position(rules=replace(Rules.parse(rules), wood=wood))), worth)
            for rules, wood, worth in study.supplies
        ],
        "Starts": [
            (value(Position.parse(f"{pawns}/1/-/-", rules)), worth)
            for rules, pawns, worth in study.starts
        ],
    }


def variant_claims(answers: Answers) -> Claims:
    """Of the solved starts of teams, the usual, the fairest and a sample of the rest, if quick."""
    tables = defaultdict(list)
    for index, (rules, pawns, value) in enumerate(answers.solved):
        parsed = Rules.parse(rules)
        wanted = pawns in (parsed.start, FAIR_CANDIDATES.get(rules)) or index % VARIANT_STRIDE == 0
        if value and wanted and is_quick(parsed):
            question = Question("general", rules, f"{pawns}/1/-/-")
            tables[f"Starts of {parsed.players}"].append((question, value))
    return dict(tables)


def is_quick(rules: Rules) -> bool:
    """For general.cpp. Without sudden death, more wood makes a search longer."""
    if len(rules.board.islands) < 9:
        return rules.sudden_death or rules.players == "2v1" or rules.wood <= QUICK_WOOD_FOR_FOUR
    usual = rules.board == Rules().board and rules.through and rules.name == Rules().name
    return usual and (rules.sudden_death or (rules.players == "2v1" and rules.wood <= QUICK_WOOD))


def read_answers(path: Path) -> dict[Question, str]:
    rows = (line.split("\t") for line in path.read_text().splitlines()) if path.exists() else ()
    return {Question(*row[:3]): row[3] for row in rows}


def ask(questions: Iterable[Question]) -> Iterator[tuple[Question, str]]:
    batches = defaultdict(list)
    for question in dict.fromkeys(questions):
        batches[question[:2]].append(question.position)
    for (job, rules), positions in batches.items():
        print(f"baseline {job} {rules}: {len(positions)} positions", file=sys.stderr)
        command = [str(build(job)), rules] if job == "general" else [str(build()), job, rules]
        lines = subprocess.check_output(command, input="\n".join(positions), text=True)
        for position, line in zip(positions, lines.splitlines(), strict=True):
            yield Question(job, rules, position), " ".join(sorted(line.split("\t")[1].split()))


def check_lines(study: Study) -> tuple[int, int, int]:
    """The late positions of the faultless lines: their values, and their counts of moves."""
    late = [
        (Question("moves", step.rules, step.position), step)
        for step in study.steps
        if len(Position.parse(step.position, step.rules).bridges) >= LATE
    ]
    answers, wrong = dict(ask(question for question, _ in late)), 0
    for question, step in late:
        values = [pair.partition("=")[2] for pair in answers[question].split()]
        best = next(value for value in ("win", "draw", "loss") if value in values)
        good = 0 if best == "loss" else values.count(best)
        if (best, len(values), good) != (step.value, step.legal, step.good):
            wrong += 1
            print(f"differs: {question}", file=sys.stderr)
    return len(late), len(answers), wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=FINDINGS / "data.json.gz")
    parser.add_argument("--answers", type=Path, default=FINDINGS / "baseline.tsv")
    parser.add_argument("--quick", action="store_true", help="leave out the faultless lines")
    parser.add_argument("--variants", action="store_true", help="check the chapter on variants")
    options = parser.parse_args()
    content = options.data.read_bytes()
    packed = options.data.suffix == ".gz"
    study = Study.from_json(json.loads(gzip.decompress(content) if packed else content))
    tables = variant_claims(kept()) if options.variants else claims(study)
    answers, rows = read_answers(options.answers), {}
    if options.variants:
        allow_deep_stack()
    for question, answer in ask(q for each in tables.values() for q, _ in each if q not in answers):
        answers[question] = answer
        with options.answers.open("a", newline="\n") as file:
            print(*question, answer, sep="\t", file=file)
    for name, table in tables.items():
        wrong = [question for question, claim in table if answers[question] != claim]
        rows[name] = sum(len(claim.split()) for _, claim in table), len(dict(table)), len(wrong)
        for question in wrong:
            print(f"differs: {question}", file=sys.stderr)
    if not (options.quick or options.variants):
        rows[f"Line positions with {LATE} or more bridges"] = check_lines(study)
    print("| Checked | Answers | Baseline's searches | Differences |\n| --- | --- | --- | --- |")
    for name, counts in rows.items():
        print(f"| {name} | {' | '.join(f'{count:,}' for count in counts)} |")
    sys.exit(any(wrong for *_, wrong in rows.values()))


if __name__ == "__main__":
    main()
