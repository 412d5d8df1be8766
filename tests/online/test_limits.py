import pytest

from konigsberg import KonigsbergError
from konigsberg.online.errors import TooManyGamesError, TooManySocketsError
from konigsberg.online.limits import GameQuota, Limits, SocketCount


def test_settings_change_only_what_they_name():
    assert Limits.parse(["games-per-hour = 5", "plies=９"]) == Limits(games_per_hour=5, plies=9)


@pytest.mark.parametrize("setting", ["games=5", "plies", "plies=0", "plies=-1", "plies=1e3", ""])
def test_bad_settings_are_refused(setting):
    with pytest.raises(KonigsbergError):
        Limits.parse([setting])


def test_the_quota_is_per_client_and_comes_back_after_an_hour():
    quota = GameQuota(2)
    for client, now in [("a", 0), ("a", 100), ("b", 100), *[(None, 100)] * 5, ("a", 3600)]:
        quota.spend(client, now)
    with pytest.raises(TooManyGamesError, match="2 games an hour"):
        quota.spend("a", 3699)


def test_a_place_is_free_again_once_it_is_let_go():
    sockets = SocketCount(1, "sockets")
    for _ in range(2):
        with (
            sockets.hold("a"),
            sockets.hold("b"),
            sockets.hold(None),
            sockets.hold(None),
            pytest.raises(TooManySocketsError),
            sockets.hold("a"),
        ):
            pass
