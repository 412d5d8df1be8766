import pytest

from konigsberg import Game, Position
from konigsberg.engine import SearchStoppedError, Stop
from konigsberg.study.analysis import analyse, best_move, winning_line
from tests.support import vectors

LATE = [row for row in vectors("plies") if len(row[0].bridges) >= 12]
DECIDED = [(position, value) for position, value in LATE if value != "draw"][::12]


def test_every_move_gets_the_value_that_another_solver_gives(engine):
    for position, listed in [row for row in vectors("move-values") if len(row[0].bridges) > 9][:15]:
        found = {each.move: each.value for each in analyse(engine, position, seconds=0)}
        assert found == dict(pair.split("=") for pair in listed.split())


def test_the_best_distance_is_that_of_another_solver(engine):
    for position, expected in DECIDED:
        value, plies = expected.split(":")
        last = {each.move: each for each in analyse(engine, position)}.values()
        distances = [each.plies for each in last if each.value == value]
        assert (min if value == "win" else max)(distances) == int(plies)


def test_no_finding_is_ever_taken_back(engine):
    bounds = 0
    for position, _ in DECIDED:
        findings = list(analyse(engine, position))
        last = {each.move: each for each in findings}
        for each in findings:
            assert each.value is last[each.move].value
            assert each.plies in (None, last[each.move].plies)
            assert each.at_least is None or each.at_least <= last[each.move].plies
            bounds += each.at_least is not None
    assert bounds


def test_a_stop_is_an_error_but_running_out_of_time_for_distances_is_not(engine):
    position = next(position for position, value in LATE if value == "win:7")
    wins = [each for each in analyse(engine, position, seconds=0) if each.value == "win"]
    assert wins and not any(each.plies for each in wins)
    with pytest.raises(SearchStoppedError):
        list(analyse(engine, Position(), stop=Stop(0)))


def test_a_winning_line_ends_the_game_for_the_winner(engine):
    for position, expected in DECIDED:
        line = winning_line(engine, Game(position))
        winner = position.turn if expected.startswith("win") else position.turn.opponent
        assert Game(position, line).outcome.winner is winner
        assert len(line) == int(expected.split(":")[1])


def test_a_draw_has_no_winning_line_and_is_held_by_the_shortest_walk(engine):
    rows = [row for row in vectors("move-values") if "=draw" in row[1] and "=win" not in row[1]]
    for position, listed in sorted(rows, key=lambda row: len(row[1]))[:6]:
        draws = [pair.removesuffix("=draw") for pair in listed.split() if pair.endswith("draw")]
        assert winning_line(engine, Game(position)) == []
        assert best_move(engine, position) == min(sorted(draws), key=len)
    assert rows
