import datetime
import gzip
import math
import random
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest
from hypothesis import given

from konigsberg import KonigsbergError, Position, Rules
from konigsberg.engine import RATINGS
from konigsberg.game.symmetry import SYMMETRIES, canonical, mirror
from konigsberg.study.course.principles import Idea
from konigsberg.study.puzzles import Kind, Puzzle, daily, find, mine, mining, puzzles
from konigsberg.study.puzzles.collection import as_text, shipped
from konigsberg.study.puzzles.labels import ideas_in, rating_of
from konigsberg.study.puzzles.mining import Quota, fill, puzzle_at
from konigsberg.study.puzzles.task import guessing_odds
from tests.study.puzzles.oracle import wins_in
from tests.support import ROOT, positions


def sample(kind, count):
    return random.Random(kind).sample(puzzles(kind), count)


def test_there_are_enough_of_every_kind_grade_idea_and_rule_set():
    assert len(puzzles()) >= 2000
    for rules in map(Rules, ("2025-01", "2025-06")):
        assert all(len(puzzles(kind, rules=rules)) >= 60 for kind in Kind)
        assert all(len(puzzles(grade=grade, rules=rules)) >= 60 for grade in range(1, 6))
        ideas = set(Idea) - {Idea.OPENING}
        assert all(len(puzzles(idea=idea, rules=rules)) >= 20 for idea in ideas)
    assert sum(puzzle.position.must_build for puzzle in puzzles()) >= 200
    assert {puzzle.position.turn for puzzle in puzzles()} == {1, 2}


def test_four_in_ten_wins_in_two_are_easy():
    assert fmean(puzzle.grade <= 2 for puzzle in puzzles(Kind.WIN_IN_2)) >= 0.4


def test_every_released_id_still_opens_its_puzzle():
    released = Path(__file__).with_name("released-ids.txt").read_text().split()
    assert [find(each).id for each in released] == released
    assert len(released) == 400


def test_a_puzzle_is_retired_only_where_every_move_wins(engine):
    retired = [puzzle for puzzle in shipped().values() if puzzle.retired]
    assert "82f88dcf" in [puzzle.id for puzzle in retired]
    assert len(retired) == len(shipped()) - len(puzzles())
    for puzzle in retired:
        assert set(engine.solve_moves(puzzle.position).moves.values()) == {"win"}
        assert puzzle_at(engine, puzzle.kind, puzzle.position) is None


def test_no_two_are_alike_under_symmetry():
    assert len({canonical(puzzle.position) for puzzle in puzzles()}) == len(puzzles())
    assert len({puzzle.id for puzzle in puzzles()}) == len(puzzles())


def test_the_file_is_as_the_miner_writes_it():
    path = ROOT / "src/konigsberg/study/puzzles/puzzles.tsv"
    assert as_text(reversed(shipped().values())) == path.read_text(encoding="utf-8")
    assert len(gzip.compress(path.read_bytes())) < 70_000


@pytest.mark.parametrize("kind", Kind)
def test_a_sample_is_fair_and_graded_and_tagged_as_stated(engine, kind):
    for puzzle in sample(kind, 25):
        assert puzzle_at(engine, kind, puzzle.position) == puzzle
        assert ideas_in(engine, puzzle) == puzzle.ideas


def test_a_sample_is_rated_by_the_levels_that_solve_it(engine):
    for puzzle in [each for kind in Kind for each in sample(kind, 4)]:
        assert rating_of(engine, puzzle, RATINGS) == puzzle.rating


def test_harder_grades_are_rated_higher():
    for kind in Kind.TRAP, Kind.WIN_IN_2, Kind.SAVE:
        easy, hard = (fmean(each.rating for each in puzzles(kind, grade)) for grade in (1, 4))
        assert easy + 150 < hard


@pytest.mark.parametrize("kind", [Kind.TRAP, Kind.WIN_IN_2, Kind.WIN_IN_3])
def test_the_plain_rules_agree_on_the_length_of_a_win(kind):
    for puzzle in sample(kind, 6):
        assert wins_in(puzzle.position, kind.moves)
        assert not wins_in(puzzle.position, kind.moves - 1)


def test_the_miner_fills_a_quota_with_new_puzzles_that_a_guess_seldom_wins(engine):
    def mined(known):
        quota = Quota(Counter({Kind.TRAP: 2}), Counter({(Kind.TRAP, 3): 1, (Kind.TRAP, 4): 1}), 1)
        return list(fill(engine, quota, rules=Rules("2025-06"), known=known))

    first = mined([])
    assert sorted(puzzle.grade for puzzle in first) == [3, 4]
    for puzzle in first:
        values = engine.solve_moves(puzzle.position).moves.values()
        assert puzzle.position.must_build and fmean(each == "win" for each in values) <= 1 / 3
    assert first[0] not in mined(first[:1])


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


def test_the_daily_puzzle_does_not_come_back_for_three_years():
    first = datetime.date(2027, 1, 1)
    chosen = [daily(first + datetime.timedelta(days)) for days in range(1100)]
    assert len(set(chosen)) == 1100
    assert min(puzzle.grade for puzzle in chosen) == 2
    assert len(Counter(puzzle.kind for puzzle in chosen[:30])) == len(Kind)


def test_an_unknown_id_is_refused():
    assert find(puzzles()[5].id) == puzzles()[5]
    with pytest.raises(KonigsbergError, match="there is no puzzle 'x'"):
        find("x")
