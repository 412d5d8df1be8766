"""The findings in docs/ follow from their data, and the data agrees with the C++ baseline."""

from dataclasses import replace

import pytest

from benchmarks.check_findings import FINDINGS, claims, read_answers
from konigsberg import Position, Rules, proofs
from konigsberg.engine import Engine
from konigsberg.lab import cases, tasks
from konigsberg.lab.study import FULL
from tools.findings import data
from tools.findings.pages import pages
from tools.findings.prove import checked_lines


@pytest.fixture(scope="module")
def study():
    return data.load_study()


def test_the_pages_are_made_from_the_data(study):
    assert study.plan == FULL
    made = pages(study)
    pictures = {name for name in made if name.endswith(".svg")}
    assert pictures == {f"findings/{path.name}" for path in FINDINGS.glob("*.svg")}
    for name in made.keys() - pictures:  # A plot's bytes vary with Matplotlib's version.
        assert (data.DOCS / name).read_text(encoding="utf-8") == made[name]


def test_the_baseline_gave_every_exact_answer(study):
    answers, tables = read_answers(FINDINGS / "baseline.tsv"), claims(study)
    assert [len(table) for table in tables.values()] == [5, 5 * 20, 5 * 90]
    for table in tables.values():
        assert [(question, answers[question]) for question, _ in table] == table


def test_the_search_covers_its_sweeps_and_agrees_with_the_study(study):
    cards = {card.rules: card for card in data.load_cards("search")}
    swept = (rules for sweep in data.SWEEPS for rules in sweep.rule_sets())
    assert cards.keys() == {str(cases.plainest(rules)) for rules in swept}
    for rules, wood, value in study.supplies:
        if card := cards.get(str(replace(Rules.parse(rules), wood=wood))):
            assert card.value == value
    for rules in cards.keys() & study.plan.rules:
        assert cards[rules].first_moves.good == study.first_move_values(rules).count("draw")


def test_a_proof_must_be_of_the_headline(tmp_path):
    start = Position(rules=Rules(wood=1))
    proof = Engine(1, 16).prove(start, start.turn)
    proofs.write(proof, file := tmp_path / "proof.txt")
    assert checked_lines(file, start, "win", start.turn) == len(proof.answers)
    for other in ((start, "draw"), (Position(), "win")):
        with pytest.raises(proofs.ProofError, match="does not prove"):
            checked_lines(file, *other, start.turn)


def test_perfect_players_reached_the_exact_result(study):
    results = {"win": "1-0", "draw": "1/2-1/2", "loss": "0-1"}
    for rules in study.plan.rules:
        games = [
            g for avoid in (True, False) for g in study.between(rules, *["perfect"] * 2, avoid)
        ]
        assert {game.result for game in games} - {"*"} == {results[study.value(rules)]}
        assert study.value(rules) == "draw" or all(game.result != "*" for game in games)


def test_the_seeds_still_give_these_games(study):
    """If a level has changed, run python -m tools.findings --games --search."""
    quick = [row for row in study.games if "perfect" not in (row.first, row.second)]
    for row in [*quick[::199], study.between("2025-01", "perfect", "hard")[0]]:
        [again] = tasks.play(row.rules, row[1:3], row.avoid_repetition, FULL.game_plies, [row.seed])
        assert row._replace(**again) == row
