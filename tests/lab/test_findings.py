"""Each verdict follows its data. The studies here are made up, to reach every verdict."""

import string
from itertools import product

import pytest

from konigsberg.lab.cases import all_starts
from konigsberg.lab.report import Words, findings
from konigsberg.lab.report.verdict import verdict
from konigsberg.lab.report.words import LANGUAGES
from konigsberg.lab.study import FirstMove, Plan, Played, Start, Study, Supply

DRAW = "1/2-1/2"


def study(values, supplies=(), starts=(), games=()):
    subject = next(iter(values))
    moves = [FirstMove(r, *pair) for r in values for pair in (("DA", "loss"), ("DE", values[r]))]
    supplies = [Supply(subject, *pair) for pair in dict(supplies).items()]
    starts = [Start(subject, *pair) for pair in dict(starts).items()]
    return Study(Plan(tuple(values)), "test", moves, supplies, starts, list(games), [])


def played(rules, count, result, reason, pairs=None):
    for pair, avoid in product(pairs or [(level, level) for level in Plan().levels], (True, False)):
        yield from [Played(rules, *pair, avoid, 0, result, reason, 9, None, "")] * count


def told(question, data):
    texts = [str(list(question(data, Words(each)))) for each in LANGUAGES]
    assert len(set(texts)) == len(LANGUAGES)
    return texts[0]


@pytest.mark.parametrize(
    ("values", "phrase"),
    [
        ({"2025-01": "draw", "2023": "win"}, "Yes: with free building"),
        ({"2023": "win", "2025-01": "draw"}, "a draw under `2025-01`; a win for Cube under `2023`"),
        ({"2025-01": "draw", "2023": "draw"}, "with or without it"),
        ({"2025-01": "loss", "2023": "draw"}, "No: free building"),
        ({"2025-01": "win", "2023": "loss"}, "either way"),
        ({"2025-01,wood=9": "win", "2023": "draw"}, "text='With best play"),
        ({"2025-06": "draw", "2025-01": "draw"}, "text='With best play"),
        ({"2025-01": "loss"}, "a win for Cylinder"),
        ({"2025-01": "draw"}, "('`2025-01`', '1 (50.0%)')"),
        ({"2023,early-capture=yes": "draw", "2023": "win"}, "changes the result of `2023`."),
        ({"2023,early-capture=yes": "win", "2023": "win"}, "is the same whether or not"),
    ],
)
def test_building(values, phrase):
    assert phrase in told(findings.building, study(values))


@pytest.mark.parametrize(
    ("drawn", "phrase"),
    [
        ((20, 2, 19), "likelier under `2025-01` than under `2023`.**"),
        ((2, 20, 20), "rarer under `2025-01` than under `2023` and `2025-06`"),
        (
            (15, 2, 28),
            "than under `2023`.** **Draws are rarer under `2025-01` than under `2025-06`",
        ),
        ((10, 11, 9), "no clear difference"),
        ((1, 1, 1), "(under a third of games) at easy, medium, hard and perfect"),
        ((9, 1, 1), "At no level"),
    ],
)
def test_draws(drawn, phrase):
    names, games = ("2025-01", "2023", "2025-06"), []
    for rules, count in zip(names, drawn, strict=True):
        games += [*played(rules, count, DRAW, "dead"), *played(rules, 30 - count, "1-0", "capture")]
    assert phrase in told(findings.draws, study(dict.fromkeys(names, "draw"), games=games))


@pytest.mark.parametrize(
    ("supplies", "phrase"),
    [
        ({0: "loss", 1: "win", 2: "draw", 3: "draw"}, "no smaller supply"),
        ({0: "draw", 1: "win", 2: "draw"}, "2 wooden and 17 iron bridges give a balanced game.*"),
        ({1: "win", 2: "draw"}, "give a balanced game.*"),
        ({0: "draw", 2: "win", 3: "draw"}, "nearest balanced supply found has 3"),
        ({0: "win", 2: "win", 3: "win"}, "a win for Cube with 0 and 2–3 wooden"),
    ],
)
def test_supply(supplies, phrase):
    assert phrase in told(findings.supply, study({"2025-01,wood=2": supplies[2]}, supplies))


@pytest.mark.parametrize(
    ("usual", "others", "phrase"),
    [
        ("draw", {"AJ": "loss"}, "89 are drawn with best play, 0 are won by Cube and 1 by"),
        ("draw", {"AJ": "loss"}, "Cube loses by picking any of A."),
        ("draw", {"DG": "win"}, "not fair: Cube can"),
        ("win", {"DG": "loss"}, "favours the first player"),
        ("win", {a + "AB"[a == "A"]: "loss" for a in "ABCDEFGHIJ"}, "favours the second player"),
    ],
)
def test_starts(usual, others, phrase):
    starts = dict.fromkeys(all_starts(Plan().board), usual) | others
    assert phrase in told(findings.starts, study({"2025-01": "draw"}, starts=starts))


@pytest.mark.parametrize(
    ("captures", "phrase"), [(25, "Capture ends more"), (5, "Trapping ends more"), (16, "not show")]
)
def test_endings(captures, phrase):
    games = [*played("2023", captures, "1-0", "capture")]
    games += played("2023", 30 - captures, "0-1", "trapped")
    assert phrase in told(findings.endings, study({"2023": "win"}, games=games))


@pytest.mark.parametrize(("as_second", "phrase"), [("0-1", "on 3 of"), ("1-0", "on 0 of")])
def test_the_ladder_scores_the_stronger_level_on_both_sides(as_second, phrase):
    games = [*played("2023", 10, "1-0", "capture", [pair[::-1] for pair in Plan().rungs])]
    games += played("2023", 10, as_second, "capture", Plan().rungs)
    assert phrase in told(findings.depth, study({"2023": "win"}, games=games))


@pytest.mark.parametrize(
    ("values", "drawn", "phrases"),
    [
        (["draw"], [5], ["`2025-06` is balanced", "Name a second rule set"]),
        (["draw", "draw"], [5, 6], ["no clear difference"]),
        (["draw", "draw"], [2, 20], ["it is better", "fewer draws: 7% against 67%"]),
        (["draw", "draw", "draw"], [20, 2, 3], ["`2025-01` and `2023`, **it is worse"]),
        (["loss", "draw"], [2, 20], ["loses the balance", "now gives a win for Cylinder"]),
        (["draw", "win"], [20, 2], ["restores the balance", "more draws: 67% against 7%"]),
    ],
)
def test_the_verdict_is_on_the_first_rule_set(values, drawn, phrases):
    names, games = ("2025-06", "2025-01", "2023")[: len(values)], []
    rungs = [*Plan().rungs, *(pair[::-1] for pair in Plan().rungs)]
    for rules, count in zip(names, drawn, strict=True):
        games += [*played(rules, count, DRAW, "dead"), *played(rules, 30 - count, "1-0", "capture")]
        games += played(rules, 4, DRAW, "dead", rungs)
    text = told(verdict, study(dict(zip(names, values, strict=True)), games=games))
    assert all(phrase in text for phrase in phrases)


def test_every_language_has_the_same_sentences_with_the_same_parts():
    def shape(language):
        return {
            key: {part[1] for part in string.Formatter().parse(text)} - {None}
            for key, text in Words(language).sentences.items()
        }

    assert shape("zh-Hant") == shape("zh-Hans") == shape("en")
