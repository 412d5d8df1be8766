import math

import pytest

from konigsberg import KonigsbergError, Position, Rules
from konigsberg.engine import Engine
from konigsberg.lab import search, tasks
from konigsberg.lab.report import Words, ranking
from konigsberg.lab.scorecards import FirstMoves, Scorecard, Trade, beats
from konigsberg.lab.search import Sweep
from konigsberg.lab.statistics import Estimate, rating_span, share
from tests.support import run, run_json


def card(rules="2025-01", value="draw", good=50, unknown=0, draws=0.2, ladder=1000):
    near = (
        Estimate(draws, draws - 0.03, draws + 0.03, 99),
        Estimate(ladder, ladder - 90, ladder + 90, 99),
    )
    return Scorecard(rules, value, FirstMoves(good, unknown, 99), *near)


@pytest.mark.parametrize(
    ("other", "gains", "costs", "wins"),
    [
        (card(draws=0.16, ladder=1100), "", "", False),
        (card(draws=0.1), "draws", "", True),
        (card(ladder=1200, good=5), "ladder", "choice", True),
        (card(ladder=1200, good=4, unknown=46), "ladder", "", False),
        (card(draws=0.1, ladder=800, good=51), "choice draws", "ladder", False),
        (card(value="win", draws=0.1, good=2), "draws", "balance", False),
        (Scorecard("2023", None), "", "", False),
    ],
)
def test_only_clear_differences_are_gains_and_costs(other, gains, costs, wins):
    assert Trade.between(other, card()) == (tuple(gains.split()), tuple(costs.split()))
    assert beats(other, card()) == wins


def test_the_ranking_puts_sound_rule_sets_first_and_tells_what_they_give_up():
    best = card("2025-06", good=9, draws=0.1, ladder=1200)
    cards = search.ranked([card("2023", good=1, draws=0.05, ladder=2000), card(), best])
    assert [each.rules for each in cards] == ["2025-06", "2025-01", "2023"]
    assert search.from_json(search.to_json(cards)[0]).first_moves == best.first_moves
    verdict, told = (finding.text for finding in ranking.findings(cards, Words("en")))
    assert "by 1 of the 2 others" in verdict
    assert "10% against 20%" in told and "gives up: fewer good first moves: 9 against 50" in told


def test_a_ladder_adds_up_its_rungs():
    rung = share([1, 1, 1, 0] * 500)
    one, two = rating_span([rung]), rating_span([rung, rung])
    assert two.value == pytest.approx(800 * math.log10(3), abs=1)
    assert two.high - two.value == pytest.approx((one.high - one.value) * math.sqrt(2))
    assert all(map(math.isfinite, rating_span([share([1, 1]), share([0, 0])])))


def test_a_sweep_is_every_combination_that_the_boards_hold():
    sweep = Sweep(["2023,wood=3,steps=2"], "2-3-2， 3-4-3", "12-13", through="no,NO")
    assert list(map(str, sweep.rule_sets())) == [
        "2023,board=2-3-2,wood=12,steps=2,through=no",
        "2023,steps=2,through=no",
        "2023,wood=13,steps=2,through=no",
    ]
    assert Sweep(["2023,wood=19"], "2-3-2").rule_sets() == [Rules("2023", board="2-3-2")]


@pytest.mark.parametrize(
    "options", [{"boards": "3-4-5-4-3"}, {"boards": ""}, {"steps": "0"}, {"through": "maybe"}]
)
def test_a_bad_sweep_is_refused(options):
    with pytest.raises(KonigsbergError):
        Sweep(**options).rule_sets()


def test_a_spent_budget_leaves_a_range_around_the_truth():
    rules = "2025-01,board=3-2-3,steps=3"
    values = dict(Engine(1, 16).move_values(Position(rules=Rules.parse(rules))))
    holding = sum(value != "loss" for value in values.values())
    assert tasks.holding_moves(rules, 10**9) == (holding, 0, len(values))
    good, unknown, _ = tasks.holding_moves(rules, 1)
    assert unknown and good <= holding <= good + unknown


def test_the_command_ranks_keeps_the_unknown_apart_and_resumes(tmp_path):
    sets = "board=2-3-2,wood=10", "board=2-3-2", "board=4-3-4"
    options = [f"--rules=2025-01,{each}" for each in sets]
    options += ["--nodes=50000", "--games=4", "--levels=2,5", "--workers=1", "--store", tmp_path]
    rows = {row["rules"].partition(",")[2]: row for row in run_json("lab", "search", *options)}
    assert [rows[each]["exact"]["value"] for each in sets] == ["draw", "win", None]
    assert [row["rank"] for row in rows.values()] == [1, 2, None, None]
    good, unknown, total = rows[""]["exact"]["first_moves"].values()
    assert good < 103 < good + unknown < total == 802
    assert rows[sets[0]]["sampled"]["draws"]["size"] == 8
    assert rows[sets[2]]["sampled"]["draws"] is None and not rows[sets[2]]["costs"]
    again = run("lab", "search", *options, "--lang=zh-Hant")
    assert "未知" in again.stdout and f"{good}–{good + unknown} / 802" in again.stdout
    assert all("from an earlier run" in line for line in again.stderr.splitlines())
