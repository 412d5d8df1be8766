"""The strategy guide says what was measured, and its examples are true."""

import re

import pytest

from konigsberg import Position
from konigsberg.study.course.principles import Idea, room
from tests.study.course.test_course import FIGURES, LESSONS
from tests.support import ROOT

GUIDES = [
    (ROOT / "docs/guides" / name).read_text(encoding="utf-8")
    for name in ("strategy.md", "strategy.zh-Hant.md")
]


def sections(guide):
    """Each idea's heading and text, found by its diagram."""
    found = re.findall(r"^### ([^\n]+)\n(.+?)strategy/([\w-]+)\.svg", guide, re.M | re.S)
    return {idea: (title, text) for title, text, idea in found}


@pytest.mark.parametrize("guide", GUIDES, ids=["en", "zh-Hant"])
def test_the_figures_are_the_measured_ones(guide):
    assert sections(guide).keys() == set(Idea)
    for idea, (title, _) in sections(guide).items():
        row = "| {followed}% | {ignored}% | {positions:,} |".format(**FIGURES["principles"][idea])
        assert f"| {title} {row}" in guide
    for exam in FIGURES["exams"]:
        games = exam["wins"] + exam["draws"] + exam["losses"]
        row = "| `{level}` | {walks} | {closer_looks} | {wins} | {draws} | {losses} |".format(
            **exam
        )
        assert f"{row} {(exam['wins'] + exam['draws'] / 2) / games:.1%} |" in guide
        assert f" {games} " in guide
    assert f" {FIGURES['positions']:,} " in guide
    first = FIGURES["firstMoves"]
    corners = first["C"]["draws"] + first["J"]["draws"]
    expected = {*first["all"].values(), first["one-step"]["draws"], corners, first["F"]["moves"]}
    replies = FIGURES["firstReplies"].values()
    expected |= {round(100 * group["draws"] / group["moves"]) for group in replies}
    assert set(map(int, re.findall(r"\d+", sections(guide)["opening"][1]))) == expected


def test_both_languages_name_the_same_moves():
    english, chinese = (
        {idea: set(re.findall("`([A-J]+)`", text)) for idea, (_, text) in sections(guide).items()}
        for guide in GUIDES
    )
    assert english == chinese


@pytest.mark.parametrize(
    ("idea", "values"),
    [
        ("reach", {"ADHEFG": "win"}),
        ("door", {"BA": "win", "BAEI": "loss"}),
        ("exits", {"EA": "draw", "EH": "loss"}),
        ("last-wood", {"FEDA": "win"}),
        ("through", {"BFGC": "win"}),
        ("iron", {"EIJ": "win"}),
        ("pen", {"BFJ": "win"}),
        ("shelters", {"AEH": "win"}),
        ("fortress", {"FE": "win"}),
        ("room", {"EA": "win", "ED": "draw"}),
        ("hold", {"AD": "draw", "ABF": "loss"}),
    ],
)
def test_the_moves_of_an_example_are_worth_what_it_says(engine, idea, values):
    position = Position.parse(LESSONS[idea][0]["start"])
    for move, value in values.items():
        assert f"`{move}`" in sections(GUIDES[0])[idea][1]
        assert engine.value(position.play(move)).opposite == value


def test_the_islands_of_an_example_are_counted_right():
    pen, prison = (Position.parse(LESSONS[idea][0]["start"]) for idea in ("pen", "room"))
    assert [len(room(each, 2)) for each in (pen, pen.play("BFJ"), prison.play("EA"))] == [10, 3, 4]
    assert [len(room(prison.play(move), 1)) for move in ("EA", "ED")] == [6, 2]
