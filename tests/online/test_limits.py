import pytest

from konigsberg import KonigsbergError
from konigsberg.online.errors import TooManySocketsError
from konigsberg.online.limits import ServerLimits, SocketCount


def test_settings_change_only_what_they_name():
    assert ServerLimits.parse(["games-per-hour = 5", "plies=９"]) == ServerLimits(
        games_per_hour=5, plies=9
    )


@pytest.mark.parametrize("setting", ["games=5", "plies", "plies=0", "plies=-1", "plies=1e3", ""])
def test_bad_settings_are_refused(setting):
    with pytest.raises(KonigsbergError):
        ServerLimits.parse([setting])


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
