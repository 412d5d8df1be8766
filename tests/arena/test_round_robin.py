import pytest

from konigsberg import Game, Position
from konigsberg.arena.match.contestants import RandomContestant
from konigsberg.arena.match.score import Score
from konigsberg.arena.match.standings import standings
from konigsberg.engine import RATINGS, Level
from tests.adapters.samples import LARGE
from tests.support import run, run_json

QUICK = ("--opening-plies", 0, "--seed", 1, "--memory", 16)


def test_every_pair_plays_and_the_table_adds_up():
    *lines, last = run_json("match", "random", "1", "6", "random", "-n", 4, *QUICK)
    assert len([line for line in lines if "game" in line]) == 6 * 4
    assert len({tuple(line["players"]) for line in lines if "players" in line}) == 6
    table = {row["player"]: row for row in last["standings"]}
    assert set(table) == {"random (1)", "1", "6", "random (4)"}
    assert last["standings"][0]["player"] == "6"
    assert {row["games"] for row in table.values()} == {12}
    assert sum(row["wins"] - row["losses"] for row in table.values()) == 0
    anchored = RATINGS[Level.ONE] + RATINGS[Level.SIX]
    assert table["1"]["rating"] + table["6"]["rating"] == pytest.approx(anchored, abs=1)


def test_people_get_a_table():
    shown = run("match", "random", "1", "2", "-n", 1, *QUICK).stdout.splitlines()
    assert shown[-4] == "Rating  Player"


def test_ratings_follow_the_odds_and_a_sweep_stays_finite():
    odds = {("a", "b"): Score(10, 0, 10), ("a", "c"): Score(100_000, 0, 10_000)}
    ratings = {name: rating for name, rating, _ in standings(odds, {"c": 600})}
    assert ratings == {"a": 1000, "b": 1000, "c": 600}
    sweep = standings({("a", "b"): Score(0, 0, 4), ("a", "c"): Score()}, {})
    assert sweep == [("b", 1691, Score(4, 0, 0)), ("a", 1309, Score(0, 0, 4))]


def test_the_random_player_plays_every_move_and_on_any_board():
    player, game = RandomContestant("random"), Game(Position(rules="2025-01,steps=2"))
    assert {player.move(game, 1, seed) for seed in range(200)} == set(game.legal_moves())
    large = Game(Position(rules=LARGE))
    assert large.play(player.move(large, 1, 1)).bridges
