"""The findings in docs/ follow from their data, and the data agrees with the C++ baseline."""

import pytest

from benchmarks.check_findings import FINDINGS, claims, read_answers
from docs.findings import rebuild
from konigsberg.lab import tasks
from konigsberg.lab.study import FULL


@pytest.fixture(scope="module")
def study():
    return rebuild.load()


def test_the_pages_are_made_from_the_data(study):
    assert study.plan == FULL
    made = rebuild.pages(study)
    pictures = {name for name in made if name.endswith(".svg")}
    assert pictures == {f"findings/{path.name}" for path in FINDINGS.glob("*.svg")}
    for name in made.keys() - pictures:  # A plot's bytes vary with Matplotlib's version.
        assert (rebuild.DOCS / name).read_text(encoding="utf-8") == made[name]


def test_the_baseline_gave_every_exact_answer(study):
    answers, tables = read_answers(FINDINGS / "baseline.tsv"), claims(study)
    assert [len(table) for table in tables.values()] == [5, 5 * 20, 5 * 90]
    for table in tables.values():
        assert [(question, answers[question]) for question, _ in table] == table


def test_perfect_players_reached_the_exact_result(study):
    results = {"win": "1-0", "draw": "1/2-1/2", "loss": "0-1"}
    for rules in study.plan.rules:
        games = [
            g for avoid in (True, False) for g in study.between(rules, *["perfect"] * 2, avoid)
        ]
        assert {game.result for game in games} - {"*"} == {results[study.value(rules)]}
        assert study.value(rules) == "draw" or all(game.result != "*" for game in games)


def test_the_seeds_still_give_these_games(study):
    """If a level has changed, run docs/findings/rebuild.py."""
    quick = [row for row in study.games if "perfect" not in (row.first, row.second)]
    for row in [*quick[::199], study.between("2025-01", "perfect", "hard")[0]]:
        [again] = tasks.play(row.rules, row[1:3], row.avoid_repetition, FULL.game_plies, [row.seed])
        assert row._replace(**again) == row
