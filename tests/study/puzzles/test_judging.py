import pytest

from konigsberg import Game, KonigsbergError, WrongStartError
from konigsberg.study.puzzles import (
    Cause,
    Kind,
    Puzzle,
    PuzzleOverError,
    Verdict,
    find,
    judge,
    puzzles,
    solution,
)
from tests.study.puzzles.oracle import loses_in, wins_in
from tests.support import vectors

WINS = [Kind.TRAP, Kind.WIN_IN_2, Kind.WIN_IN_3]


def every_try(engine, puzzle):
    return [judge(engine, puzzle, [move]) for move in puzzle.position.legal_moves()]


def test_a_trap_solves_a_capture_puzzle(engine):
    judged = judge(engine, find("82f88dcf"), ["HD"])
    assert (judged.verdict, judged.position.outcome.reason) == (Verdict.SOLVED, "trapped")


@pytest.mark.parametrize("kind", [Kind.CAPTURE, *WINS])
def test_a_move_is_wrong_only_if_it_does_not_win_and_slow_only_if_it_is(engine, kind):
    for puzzle in puzzles(kind):
        values = engine.solve_moves(puzzle.position).moves
        tries = every_try(engine, puzzle)
        for judged in tries:
            assert (judged.verdict is Verdict.WRONG) == (values[judged.move] != "win")
            assert (judged.cause is None) == loses_in(judged.position, kind.moves - 1)
        if any(judged.cause is Cause.TOO_SLOW for judged in tries):
            return
    pytest.fail("no puzzle has a slower win")


def test_a_saving_move_is_one_that_another_solver_calls_a_draw(engine):
    rows = [row for row in vectors("move-values") if "=draw" in row[1] and "=win" not in row[1]]
    for position, listed in sorted(rows, key=lambda row: len(row[1]))[:4]:
        values = dict(pair.split("=") for pair in listed.split())
        for judged in every_try(engine, Puzzle(Kind.SAVE, position, 0)):
            assert (judged.verdict is Verdict.SOLVED) == (values[judged.move] == "draw")
    assert rows


def test_each_fault_is_shown_by_its_line(engine):
    seen = set()
    for puzzle in [each for kind in (*WINS, Kind.SAVE) for each in puzzles(kind)[:30:3]]:
        for judged in every_try(engine, puzzle):
            shown = Game(judged.position, judged.line)
            seen.add(judged.cause)
            if judged.cause in (Cause.ALLOWS_CAPTURE, Cause.LOSES):
                assert shown.outcome.winner is puzzle.position.turn.opponent
                assert judged.position.can_capture() == (judged.cause is Cause.ALLOWS_CAPTURE)
            elif judged.cause is Cause.ONLY_DRAWS:
                assert engine.value(shown.position) == "draw"
            elif judged.cause is Cause.TOO_SLOW:
                assert engine.value(shown.position) == "win"
                moves_left = puzzle.kind.moves - 1
                assert moves_left == 0 or not wins_in(shown.position, moves_left)
            assert str(judged).startswith(judged.move) and " ".join(judged.line) in str(judged)
    assert seen == {None, *Cause} - {Cause.NO_CAPTURE}


@pytest.mark.parametrize("kind", Kind)
def test_the_answer_is_accepted_move_by_move_and_takes_every_move_stated(engine, kind):
    for puzzle in puzzles(kind)[:: len(puzzles(kind)) // 8]:
        line = solution(engine, puzzle)
        assert len(line) == 2 * kind.moves - 1
        for length in range(1, len(line), 2):
            judged = judge(engine, puzzle, line[:length])
            assert (judged.verdict, judged.line) == (Verdict.CONTINUE, (line[length],))
            assert solution(engine, puzzle, line[: length + 1]) == line[length + 1 :]
        assert judge(engine, puzzle, line).verdict is Verdict.SOLVED
        if kind is not Kind.SAVE:
            assert Game(puzzle.position, line).outcome.winner is puzzle.position.turn


def test_a_weaker_defence_may_lose_sooner(engine):
    puzzle, line = next(
        (puzzle, [move, reply, after.captures()[0]])
        for puzzle in puzzles(Kind.WIN_IN_3)
        for move in solution(engine, puzzle)[:1]
        for reply, after in puzzle.position.play(move).successors()
        if after.can_capture()
    )
    assert judge(engine, puzzle, line).verdict is Verdict.SOLVED


def test_lines_that_make_no_sense_are_refused(engine):
    puzzle = puzzles(Kind.WIN_IN_2)[0]
    line = solution(engine, puzzle)
    wrong = next(each for each in every_try(engine, puzzle) if each.verdict is Verdict.WRONG)
    with pytest.raises(PuzzleOverError, match="was wrong"):
        judge(engine, puzzle, [wrong.move, "AB", "AB"])
    with pytest.raises(PuzzleOverError, match="solved it"):
        judge(engine, puzzle, [*line, "AB", "AB"])
    with pytest.raises(KonigsbergError, match="ends with the solver's move"):
        judge(engine, puzzle, line[:2])
    with pytest.raises(KonigsbergError, match="ends with the opponent's reply"):
        solution(engine, puzzle, line[:1])
    with pytest.raises(WrongStartError):
        judge(engine, puzzle, [line[0][::-1]])


def test_the_verdicts_that_the_page_shares_are_right(engine):
    for position, kind, line, *expected in vectors("verdicts"):
        judged = judge(engine, Puzzle(Kind(kind), position, 0), line.split())
        shown = " ".join(judged.line) if expected[2] != "*" else "*"
        assert [judged.verdict, judged.cause or "-", shown or "-"] == expected
