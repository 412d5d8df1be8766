import json
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from konigsberg import Move, Position
from konigsberg.engine import Engine, Level
from konigsberg.study.course import measuring
from konigsberg.study.course.principles import (
    PRINCIPLES,
    Idea,
    Prospect,
    divide,
    prospects_in,
    room,
    safe_moves,
)
from konigsberg.study.course.pupil import Pupil
from tests.support import ROOT, positions

FOLDER = ROOT / "src/konigsberg/study/course"
FIGURES = json.loads((FOLDER / "figures.json").read_text())
LESSONS = json.loads((FOLDER / "lessons.json").read_text())
PLIES = {"capture": 1, "trap": 1, "win-in-2": 3}


def test_each_idea_has_a_lesson_and_a_figure_in_its_favour():
    assert list(LESSONS) == list(Idea)
    for idea in Idea:
        assert FIGURES["principles"][idea]["followed"] > FIGURES["principles"][idea]["ignored"]


@pytest.mark.parametrize("idea", sorted(set(Idea) - {Idea.OPENING}))
def test_the_answers_to_an_exercise_are_moves_that_follow_its_principle(engine, idea):
    for exercise in LESSONS[idea]:
        position, kind = Position.parse(exercise["start"]), exercise["kind"]
        solved = engine.solve_moves(position)
        answers = {move for move, value in solved.moves.items() if value is solved.value}
        following, others = divide(idea, prospects_in(position))
        assert (position.turn, solved.value) == (1, "draw" if kind == "hold" else "win")
        assert answers <= set(following) and (others or kind == "trap")
        if idea is Idea.SHELTERS:
            assert not any(safe_moves(position.play(move)) for move in answers)
        if kind in PLIES:
            assert engine.distance(position).plies == PLIES[kind]
        else:  # The task says no more than the principle, so that must be enough.
            assert answers == set(following)


def test_one_step_answers_each_exercise_on_the_opening(engine):
    for exercise in LESSONS[Idea.OPENING]:
        position = Position.parse(exercise["start"])
        steps = [move for move in position.legal_moves() if len(move) == 2]
        assert [engine.value(position.play(move)) for move in steps] == ["draw"] * 3


@pytest.mark.parametrize(
    ("idea", "start", "follows", "ignores"),
    [
        (Idea.DOOR, "BC/1/AD,AE,BA,CB,CF,DE,EF,HD,HI,IF,JG,JI/EB,HE,JF", "BAE", "BAEI"),
        (Idea.THROUGH, "DE/1/-/-", "DEF", "DAB"),
        (Idea.OPENING, "DG/1/-/-", "DABC", "DEF"),
        (Idea.LAST_WOOD, "FD/1/AB,AE,BC,CG,DA,EI,FC,FG,GJ,HD,IH/-", "FE", "FGJ"),
        (Idea.ROOM, "EG/1/BE,BF,CF,DA,EA,EF,EI,FI,GJ,HD,HE,JI/BA,CG,GF,HI", "EA", "ED"),
    ],
)
def test_a_principle_tells_two_moves_apart(idea, start, follows, ignores):
    prospects = [Prospect(Position.parse(start), Move(move)) for move in (follows, ignores)]
    assert [PRINCIPLES[idea].is_followed(each) for each in prospects] == [True, False]


@settings(max_examples=25)
@given(positions.filter(lambda each: not each.outcome and len(each.bridges) > 5))
def test_room_and_safety_agree_with_the_moves_and_the_engine(engine, position):
    assert safe_moves(position) == sorted(engine.safe_moves(position))
    if position.rules.name == "2025-01":
        visited = set("".join(position.legal_moves()))
        assert room(position, position.turn) - visited <= {position.pawn(position.turn.opponent)}
        assert visited <= room(position, position.turn)


def test_the_figures_hold_on_other_positions(engine):
    again = measuring.measure(engine, islice(measuring.sample(engine, seed=1), 60))
    common = {idea: figure for idea, figure in again.items() if figure["positions"] >= 15}
    assert len(common) >= 7
    for idea, figure in common.items():
        for share in ("followed", "ignored"):
            assert figure[share] == pytest.approx(FIGURES["principles"][idea][share], abs=16)


def test_the_first_moves_are_counted_as_stated():
    assert measuring.first_moves(Engine(threads=1)) == FIGURES["firstMoves"]
    assert FIGURES["firstMoves"]["F"]["draws"] == 0
    assert FIGURES["firstMoves"]["one-step"] == {"moves": 3, "draws": 3}


def test_the_pupil_holds_its_own_against_medium(engine):
    stated = next(exam for exam in FIGURES["exams"] if exam["level"] == "medium")
    assert stated["wins"] >= stated["losses"]
    again = measuring.examine(engine, Pupil(), Level.MEDIUM, 60)
    assert again["wins"] + again["draws"] / 2 >= 27


def test_the_pupil_captures_when_it_can():
    position = Position.parse("DG/1/DE,DH,FG,HI,IJ,JG/-")
    assert Pupil().choose(position, Random(0)) == "DHIJG"
