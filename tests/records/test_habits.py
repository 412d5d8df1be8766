"""Records as people type them give the game that was meant, or a refusal that names the cause."""

import json
import random
from collections import Counter

import pytest

from konigsberg.records import load, read
from tests.records.cases import CASES, habits, summary
from tests.records.dressing import dressed_games, verdict

TYPED = json.loads((CASES / "typed/expected.json").read_bytes())


def test_each_habit():
    given = {text: summary(text, names=" by " in expected) for text, expected in habits()}
    assert given == dict(habits())


@pytest.mark.parametrize("name", TYPED)
def test_each_typed_file(name):
    reading, expected = load(CASES / "typed" / name, skip_bad=True), TYPED[name]["games"]
    assert len(reading) == len(expected or [])
    assert reading.errors or expected
    for record, meant in zip(reading, expected or [], strict=True):
        game = record.game()
        got = {"moves": record.moves, "result": game.result, "rules": str(game.rules)}
        assert (
            got | {"position": str(game.position), "tags": record.tags}
        ).items() >= meant.items()


def test_dressed_games_give_the_same_games_or_a_refusal():
    verdicts = {seed: verdict(*dressed_games(random.Random(seed))) for seed in range(250)}
    assert [seed for seed, each in verdicts.items() if each == "wrong"] == []
    assert Counter(verdicts.values())["right"] > 240


@pytest.mark.parametrize("encoding", ["gbk", "utf-16"])
def test_circled_numbers_in_an_older_encoding(encoding):
    assert summary("①DEF ②GJ ③FB".encode(encoding)) == "DEF GJ FB"
    assert summary("① DEF GJ\n② FB".encode(encoding)) == "DEF GJ FB"


def test_the_rules_to_assume_give_the_islands():
    rules = "2023,board=4-5-4"
    (record,) = read("小明：我走E到F到K\n阿華：im", rules=rules)
    assert (str(record.rules), record.moves) == (rules, ["EFK", "IM"])
    assert read("wood=9\nDE", rules="2023")[0].rules.wood == 9


def test_a_warning_and_an_error_carry_their_cause_and_parts():
    reading = read("1. DEF GJ 好棋\n4. FB\n1. DE\n後手：GF\n後手：ED", skip_bad=True)
    assert [notice.details for notice in reading.warnings[:2]] == [
        {"cause": "as-comment", "text": "好棋"},
        {"cause": "misnumbered", "move": "FB", "number": 4, "due": 2},
    ]
    parts = {"cause": "wrong-side", "move": "ED", "name": "後手", "game": 2, "line": 5}
    assert reading.errors[2].details == parts


@pytest.mark.parametrize("result", ["", '[Result "*"]\n'])
@pytest.mark.parametrize("exact", ['[Rules "2025-01"]', '[Position "DG/1/-/-"]'])
@pytest.mark.parametrize(
    ("name", "text", "warns"),
    [("FEN", "DJ/1/-/-", True), ("Variant", "2023", True), ("FEN", "DG/1/-/-", False)],
)
def test_other_tags_give_way_to_rules_or_position(exact, result, name, text, warns):
    source = f'{exact}\n[{name} "{text}"]\n{result}\n1. DE *\n'
    unused = [each.details for each in read(source).warnings if each.code == "tag-unused"]
    assert summary(source) == "DE"
    as_written = "Rules" in exact and bool(result)
    assert unused == [{"cause": "tag-unused", "name": name, "text": text}] * (warns > as_written)
