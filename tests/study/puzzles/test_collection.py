import datetime
import math
import random
from collections import Counter

import pytest
from hypothesis import given

from konigsberg import KonigsbergError, Position, Rules
from konigsberg.engine import Engine
from konigsberg.game.symmetry import SYMMETRIES, canonical, mirror
from konigsberg.study.puzzles import Kind, Puzzle, daily, find, mine, mining, puzzles
from konigsberg.study.puzzles.collection import as_text
from konigsberg.study.puzzles.mining import puzzle_at
from konigsberg.study.puzzles.task import guessing_odds
from tests.study.puzzles.oracle import wins_in
from tests.support import ROOT, positions


def test_there_are_enough_of_every_kind_and_grade():
    assert len(puzzles()) >= 300
    assert all(len(puzzles(kind)) >= 60 for kind in Kind)
    assert all(len(puzzles(grade=grade)) >= 20 for grade in range(1, 6))
    assert {puzzle.position.turn for puzzle in puzzles()} == {1, 2}


def test_no_two_are_alike_under_symmetry():
    assert len({canonical(puzzle.position) for puzzle in puzzles()}) == len(puzzles())
    assert len({puzzle.id for puzzle in puzzles()}) == len(puzzles())


def test_the_file_is_as_the_miner_writes_it():
    shipped = ROOT / "src/konigsberg/study/puzzles/puzzles.tsv"
    assert as_text(reversed(puzzles())) == shipped.read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", Kind)
def test_every_puzzle_is_fair_and_graded_as_stated(engine, kind):
    for puzzle in puzzles(kind):
        assert puzzle_at(engine, kind, puzzle.position) == puzzle


@pytest.mark.parametrize("kind", [Kind.TRAP, Kind.WIN_IN_2, Kind.WIN_IN_3])
def test_the_plain_rules_agree_on_the_length_of_a_win(kind):
    for puzzle in puzzles(kind)[::8]:
        assert wins_in(puzzle.position, kind.moves)
        assert not wins_in(puzzle.position, kind.moves - 1)


def test_the_miner_begins_with_puzzles_that_ship():
    mined = mine(Engine(threads=1))
    assert all(next(mined) in puzzles() for _ in range(8))


def test_the_miner_gives_up_where_the_rules_allow_no_puzzle(engine, monkeypatch):
    monkeypatch.setattr(mining, "_MOST_BARREN_GAMES", 3)
    monkeypatch.setattr(mining, "_FEWEST_MOVES", 1000)
    with pytest.raises(KonigsbergError, match="3 games in a row under 2023 gave no new puzzle"):
        list(mine(engine, rules=Rules("2023")))


def test_a_mirror_image_has_the_same_id_and_difficulty(engine):
    for puzzle in random.Random(1).sample(puzzles(), 10):
        for symmetry in SYMMETRIES:
            image = puzzle_at(engine, puzzle.kind, mirror(puzzle.position, symmetry))
            assert (image.id, image.difficulty) == (puzzle.id, puzzle.difficulty)


@given(positions.filter(lambda position: not position.outcome))
def test_a_guesser_always_plays_some_move(position):
    assert math.fsum(1 / odds for odds in guessing_odds(position).values()) == pytest.approx(1)


def test_a_guesser_chooses_evenly_at_each_island():
    position = Position.parse("DJ/1/AD,BA,DE,EA,EB,FE,HD,HE,IE/-", "2025-01,wood=9")
    odds = guessing_odds(position)
    assert (odds["DE"], odds["DEA"], odds["DEB"], odds["DEBA"]) == (3, 3, 12, 12)


@pytest.mark.parametrize(("bits", "grade"), [(0, 1), (4.9, 1), (5, 2), (8.9, 3), (9, 4), (40, 5)])
def test_grades_are_bands_of_difficulty(bits, grade):
    assert Puzzle(Kind.SAVE, Position(), bits).grade == grade


def test_the_daily_puzzle_does_not_come_back_for_ten_months():
    first = datetime.date(2027, 1, 1)
    chosen = [daily(first + datetime.timedelta(days)) for days in range(305)]
    assert len(set(chosen)) == 305
    assert min(puzzle.grade for puzzle in chosen) == 2
    assert len(Counter(puzzle.kind for puzzle in chosen[:30])) == len(Kind)


def test_an_unknown_id_is_refused():
    assert find(puzzles()[5].id) == puzzles()[5]
    with pytest.raises(KonigsbergError, match="there is no puzzle 'x'"):
        find("x")
