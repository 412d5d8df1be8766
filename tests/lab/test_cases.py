from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from konigsberg import KonigsbergError, Position, Rules
from konigsberg.game.rules import NAMES
from konigsberg.lab import cases
from konigsberg.lab.cases import Placement
from tests.support import random_game

BOARD = Rules().board
ALL_STARTS = cases.all_starts(BOARD)


@pytest.mark.parametrize(
    ("text", "supplies"),
    [
        ("12", [12]),
        ("0-19", range(20)),
        ("All", range(20)),
        (" 8, 10 – 12,8", [8, 10, 11, 12]),
        ("３～５，９", [3, 4, 5, 9]),
    ],
)
def test_supplies_are_read_as_typed(text, supplies):
    assert cases.parse_supplies(text, BOARD) == tuple(supplies)


@pytest.mark.parametrize("text", ["", "20", "-1", "5-3", "1-", "1,,2", "1.5", "x", "9" * 5000])
def test_bad_supplies_are_refused(text):
    with pytest.raises(KonigsbergError):
        cases.parse_supplies(text, BOARD)


def test_starts_are_read_as_typed():
    assert len(set(cases.parse_starts("All", Rules()))) == 90
    assert cases.parse_starts("dg, ＡＪ,DG", Rules()) == ("DG", "AJ")
    for text in ("", "DD", "DK", "D", "all,DG"):
        with pytest.raises(KonigsbergError, match="different islands"):
            cases.parse_starts(text, Rules())


def test_the_90_starts_are_26_games():
    # By Burnside's lemma: the mirrors fix 2 and 12 starts, and the half turn none.
    starts = cases.cases(Rules(), starts=ALL_STARTS)
    assert len(set(map(cases.representative, starts))) == (90 + 2 + 12 + 0) // 4


def test_merged_rule_sets_allow_the_same_moves():
    every = [Rules(*each) for each in product(NAMES, range(20), (False, True))]
    merged = [rules for rules in every if cases.plainest(rules) != rules]
    assert len(merged) == 24
    for seed, rules in enumerate(merged):
        for position in random_game(seed, Position(rules=rules), 12).positions:
            twin = Position.parse(str(position), cases.plainest(rules))
            assert twin.legal_moves() == position.legal_moves()


@given(st.lists(st.sampled_from([-1, *[0] * 4, *[1] * 12]), min_size=90, max_size=90))
def test_placement_is_the_best_of_the_worst(scores):
    names, score = {1: "win", 0: "draw", -1: "loss"}, dict(zip(ALL_STARTS, scores, strict=True))
    placement = Placement.solve({start: names[score[start]] for start in score})
    worst = {a: min(score[start] for start in score if start[0] == a) for a in "ABCDEFGHIJ"}
    assert placement.value == names[max(worst.values())]
    assert placement.best_picks == [a for a in worst if worst[a] == max(worst.values())]
    assert all(score[a + b] == worst[a] for a in worst for b in placement.replies[a])
