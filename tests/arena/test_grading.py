from itertools import islice

import pytest

from konigsberg import IllegalMoveError, KonigsbergError, WrongStartError
from konigsberg.adapters.steps import STOP, StepState
from konigsberg.arena.grading import EASY_SETS, SETS, grade
from konigsberg.arena.grading.grader import questions
from konigsberg.arena.stages import BRIDGES
from konigsberg.engine import Engine
from konigsberg.game.symmetry import canonical
from tools.grading_sets import SET_SIZE, answered, draw_questions


@pytest.fixture(scope="module")
def engine():
    return Engine(threads=1, memory_mb=64)


@pytest.mark.parametrize("name", SETS)
def test_positions_are_distinct_and_have_a_safe_move_that_errs(name):
    asked = list(questions(name))
    assert len({canonical(question.position) for question in asked}) == SET_SIZE
    for position, value, keeping in asked[::4]:
        assert len(position.bridges) in BRIDGES[name]
        assert value in ("win", "draw")
        assert not position.can_capture()
        safe = {move for move, after in position.successors() if not after.can_capture()}
        assert set() < set(keeping) < safe


@pytest.mark.parametrize(("name", "count"), [("early", 1), ("middle", 4), ("late", 15)])
def test_rebuilding_gives_the_sets_that_ship(engine, name, count):
    assert list(islice(draw_questions(engine, name), count)) == list(questions(name))[:count]


@pytest.mark.parametrize(("name", "every"), [("middle", 66), ("late", 4)])
def test_the_answers_are_the_solvers(engine, name, every):
    for question in list(questions(name))[every::every]:
        assert answered(engine, question.position) == question


def test_a_solver_keeps_every_value(engine):
    assert grade(lambda position: engine.solve(position).best, "late").share == 1


def test_the_grade_counts_what_the_solver_calls_mistakes(engine):
    result = grade(lambda position: position.legal_moves()[0].lower(), "late")
    expected = {
        position: move
        for position, *_ in questions("late")
        for move, after in [next(position.successors())]
        if engine.value(after).opposite is not engine.value(position)
    }
    assert result.mistakes == expected
    assert 0 < result.share == (SET_SIZE - len(expected)) / SET_SIZE < 1
    assert str(result).startswith(f"{result.kept} of {SET_SIZE} moves")


def test_with_no_set_named_all_are_used():
    assert grade(lambda position: position.legal_moves()[0]).total == len(SETS) * SET_SIZE


def test_faults_name_their_cause():
    with pytest.raises(KonigsbergError, match="choose from early, middle, late"):
        grade(str, "opening")
    with pytest.raises(WrongStartError, match="The agent was asked about"):
        grade(lambda position: position.pawn(position.turn.opponent) + "E")
    with pytest.raises(TypeError, match="not None"):
        grade(lambda position: None)


@pytest.mark.parametrize("name", EASY_SETS)
def test_the_easy_sets_rebuild_and_every_position_can_be_failed(engine, name):
    asked = list(questions(name))
    assert list(islice(draw_questions(engine, name), 3)) == asked[:3]
    assert len({canonical(question.position) for question in asked}) == SET_SIZE
    for question in asked[::10]:
        assert answered(engine, question.position) == question
        assert 0 < len(question.keeping) < len(question.position.legal_moves())


def test_looking_one_move_ahead_passes_one_easy_set_and_much_of_the_other(engine):
    def careful(position):
        return engine.safe_moves(position)[0]

    assert grade(careful, "capture").share == 1
    assert 0.5 < grade(careful, "forgiving").share < 1


def test_a_policy_over_steps_is_graded_as_its_moves_are():
    shown = []

    def first_move(observation, legal):
        shown.append(observation)
        return STOP if legal[STOP] else legal.argmax()

    by_moves = grade(lambda position: next(position.walks()), "late")
    assert grade(first_move, "late", steps=True) == by_moves
    position = next(questions("late")).position
    assert (shown[0] == StepState.begin(position).observation(position.turn)).all()
    with pytest.raises(IllegalMoveError, match=r"(?s)action 10 is illegal.*asked about"):
        grade(lambda observation, legal: STOP, steps=True)


def test_a_notebook_shows_the_grade():
    result = grade(lambda position: position.captures()[0], "capture")
    assert repr(result) == "<Grade: 200 of 200 moves keep the value (100.0%)>"
