from collections import Counter
from itertools import combinations, permutations

import pytest

from konigsberg.online.errors import ClubError, NotAllowedError
from konigsberg.online.round_robin import RoundRobin, schedule
from tests.online.support import played


def entered(*names):
    club = RoundRobin("id", 0, "", "organiser", played().sheet, None)
    for name in names:
        club = club.join(f"{name}'s key", name, most=4)
    return club


@pytest.mark.parametrize("players", range(2, 33))
def test_each_pair_meets_once_and_nobody_plays_twice_in_a_round(players):
    games = list(schedule(players))
    assert sorted(tuple(sorted(pair)) for _, *pair in games) == [*combinations(range(players), 2)]
    assert len({(number, each) for number, *pair in games for each in pair}) == 2 * len(games)
    firsts = Counter(first for _, first, _ in games)
    assert all(abs(2 * firsts[each] - (players - 1)) <= 1 for each in range(players))
    doubled = sorted(tuple(pair) for _, *pair in schedule(players, twice=True))
    assert doubled == [*permutations(range(players), 2)]


def test_the_table_ranks_by_points_and_then_by_whom_they_were_won_from():
    club, _ = entered(*"ABCD").start("organiser", 0, 1000)
    scores = {"AB": 1, "BC": 1, "CD": 0.5, "AD": 0}  # A and C, and B and D, have not played.
    results = {}
    for _, first, second, game in club.pairings:
        pair = "ABCD"[first] + "ABCD"[second]
        score = scores.get(pair, 1 - scores.get(pair[::-1], 9))
        results[game] = {1: "1-0", 0.5: "1/2-1/2", 0: "0-1"}.get(score, "*")
    table = [("ABCD"[r.member], r.rank, r.points, r.tiebreak) for r in club.standings(results)]
    assert table == [("D", 1, 1.5, 1.25), ("A", 2, 1, 1), ("B", 3, 1, 0.5), ("C", 4, 0.5, 0.75)]
    assert [row.rank for row in club.standings({})] == [1] * 4


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda: entered("Ann", "ANN"), "name-taken"),
        (lambda: entered(" "), "no-name"),
        (lambda: entered(*"ABCDE"), "full"),
        (lambda: entered("A").start("organiser", 0, 9), "too-few"),
        (lambda: entered(*"AB").start("organiser", 0, 9)[0].join("key", "C", 4), "started"),
    ],
)
def test_refusals_name_their_cause(action, cause):
    with pytest.raises(ClubError) as refusal:
        action()
    assert refusal.value.details["cause"] == cause


def test_a_player_removes_only_themselves_and_the_organiser_anyone():
    club = entered(*"ABC").remove("A's key", "A").remove("organiser", "B")
    assert [member.name for member in club.members] == ["C"]
    for action in (lambda: club.remove("A's key", "C"), lambda: club.close("C's key")):
        with pytest.raises(NotAllowedError):
            action()
