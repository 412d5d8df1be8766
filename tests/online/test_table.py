import pytest
from hypothesis import given
from hypothesis import strategies as st

from konigsberg import GameOverError, IllegalMoveError, KonigsbergError, Move
from konigsberg.online import errors
from konigsberg.online.clock import Clock, ServerTime
from konigsberg.online.rows import from_row, to_row
from konigsberg.online.seats import Seat, clean_name
from konigsberg.online.table import Offer, Status
from tests.online.support import ANN, BOB, CUBE, CYLINDER, SHUFFLE, TRAP, invitation, played


def test_a_game_starts_when_the_second_seat_is_taken():
    table = invitation()
    with pytest.raises(errors.NotStartedError):
        table.move(CUBE, 0, Move("DE"), 0)
    table = table.join(BOB)
    assert table.status is Status.PLAYING
    assert table.join(BOB) is table
    with pytest.raises(errors.SeatTakenError):
        table.join(Seat.taken_by(BOB.name, "another token"))
    assert [table.side_of(token) for token in ("ann's token", "bob's token", "")] == [1, 2, None]
    with pytest.raises(errors.WrongTokenError):
        table.player(ANN.token_hash)


def test_a_start_that_is_already_over_is_refused():
    with pytest.raises(errors.FinishedStartError):
        invitation(start="EE/1/-/-")


@pytest.mark.parametrize(
    ("side", "ply", "move", "refusal"),
    [
        (CUBE, 0, "DA", errors.StaleMoveError),
        (CYLINDER, 0, "DE", errors.StaleMoveError),
        (CUBE, 3, "ED", errors.StaleMoveError),
        (CYLINDER, -1, "GF", errors.StaleMoveError),
        (CYLINDER, 2, "ED", errors.NotYourTurnError),
        (CUBE, 2, "EG", IllegalMoveError),
    ],
)
def test_a_refused_move_changes_nothing(side, ply, move, refusal):
    table = played(SHUFFLE[:2])
    before = to_row(table)
    with pytest.raises(refusal):
        table.move(side, ply, Move(move), 0)
    assert to_row(table) == before


def test_a_repeated_move_changes_nothing_even_after_the_end():
    table = played(TRAP)
    assert table.outcome.result == "0-1"
    assert table.move(CUBE, 0, Move(TRAP[0]), 0) is table
    assert table.move(CYLINDER, 1, Move(TRAP[1]), 0) is table
    with pytest.raises(GameOverError):
        table.move(CUBE, 2, Move("HI"), 0)


def test_cylinder_may_be_the_first_to_move():
    table = played(["GF", "DE"], start="DG/2/-/-")
    assert table.move(CYLINDER, 0, Move("GF"), 0) is table


def test_first_moves_are_free_and_later_ones_earn_the_increment():
    assert played(SHUFFLE[:1], every=500, clock=(60, 2)).deadline is None
    table = played(SHUFFLE[:5], every=10, clock=(60, 2))
    assert table.clock.left(53) == (44, 49)
    assert table.deadline == 102


def test_a_player_with_no_time_left_loses():
    table = played(SHUFFLE[:2], every=10, clock=(60, 5))
    assert table.check_time(79.99) is table
    late = table.check_time(80)
    assert (late.outcome.result, late.outcome.reason) == ("0-1", "time")
    assert (late.clock.left(1000), late.deadline) == ((0, 60), None)


def test_every_ending_stops_the_clock():
    table = played(SHUFFLE[:3], every=1, clock=(60, 0))
    resigned = table.resign(CUBE, 10)
    agreed = table.offer(CUBE, Offer.DRAW, 4).accept(CYLINDER, Offer.DRAW, 10)
    assert resigned.clock.left(99) == agreed.clock.left(99) == (59, 53)
    assert (resigned.outcome.result, agreed.outcome.reason) == ("0-1", "agreement")
    assert played(SHUFFLE, every=1, clock=(60, 0)).deadline is None


@pytest.mark.parametrize(("asker", "plies"), [(CUBE, 4), (CYLINDER, 3)])
def test_a_takeback_returns_to_the_askers_turn_with_the_clocks_of_then(asker, plies):
    table = played(SHUFFLE[:5], every=10, clock=(60, 2)).offer(asker, Offer.TAKEBACK, 51)
    with pytest.raises(errors.OfferError):
        table.accept(asker, Offer.TAKEBACK, 55)
    table = table.accept(asker.opponent, Offer.TAKEBACK, 55)
    then = played(SHUFFLE[:plies], every=10, clock=(60, 2))
    assert (table.game.moves, table.turn) == (then.game.moves, asker)
    assert table.clock.left(58) == then.clock.left(plies * 10 + 3)
    with pytest.raises(errors.StaleMoveError):
        table.move(asker, plies, Move(SHUFFLE[plies]), 56, takebacks=0)


def test_a_takeback_needs_a_move_of_ones_own():
    with pytest.raises(errors.OfferError):
        played(SHUFFLE[:1]).offer(CYLINDER, Offer.TAKEBACK, 0)


def test_a_draw_offer_outlives_only_its_makers_move():
    table = played(SHUFFLE[:2]).offer(CUBE, Offer.DRAW, 0).offer(CUBE, Offer.TAKEBACK, 0)
    table = table.move(CUBE, 2, Move("ED"), 0)
    assert table.offers == {Offer.DRAW: CUBE}
    assert table.offer(CYLINDER, Offer.DRAW, 0).outcome.reason == "agreement"
    for lapsed in (table.move(CYLINDER, 3, Move("FG"), 0), table.decline(Offer.DRAW)):
        with pytest.raises(errors.OfferError):
            lapsed.accept(CYLINDER, Offer.DRAW, 0)


def test_a_rematch_swaps_the_seats_and_happens_once():
    with pytest.raises(errors.OfferError):
        played().offer(CUBE, Offer.REMATCH, 0)
    table = played(SHUFFLE[:4], every=5, clock=(60, 2)).resign(CUBE, 30)
    table = table.offer(CUBE, Offer.REMATCH, 0).accept(CYLINDER, Offer.REMATCH, 0)
    assert table.offer(CUBE, Offer.REMATCH, 0) is table
    second = table.successor(created=0)
    assert (second.id, second.seats, second.ply) == (table.rematch, {CUBE: BOB, CYLINDER: ANN}, 0)
    assert second.clock == Clock.set_to(60, 2)


def test_at_the_length_limit_nobody_loses_on_time_and_a_draw_can_be_claimed():
    table = played(SHUFFLE[:4], clock=(60, 0), max_plies=4)
    with pytest.raises(errors.GameTooLongError):
        table.move(CUBE, 4, Move("DE"), 0)
    assert table.deadline is None
    assert table.offer(CYLINDER, Offer.DRAW, 0).outcome.result == "1/2-1/2"


@pytest.mark.parametrize("clock", [(0, 0), (60, -1), (float("nan"), 0), (60, float("inf"))])
def test_impossible_clocks_are_refused(clock):
    with pytest.raises(errors.InvalidClockError):
        Clock.set_to(*clock)


def test_server_time_stands_still_unless_it_is_confirmed():
    moment = [5000.0]
    time = ServerTime(70, lambda: moment[0])
    moment[0] += 1
    assert time.now() == 71
    time.confirm()
    moment[0] += 3600
    time.confirm()
    assert time.now() == 71 + ServerTime.PATIENCE


def test_a_name_is_one_line_of_any_script():
    assert clean_name("  <b>尹卂</b>\r\n'; --  👩‍🚀 ") == "<b>尹卂</b> '; -- 👩‍🚀"


@pytest.mark.parametrize("name", ["x" * 41, "a\x1b[2J", "a\0", "\ud800", "a\u202eb"])
def test_bad_names_are_refused(name):
    with pytest.raises(errors.InvalidNameError):
        clean_name(name)


steps = st.tuples(
    st.sampled_from(["move"] * 6 + ["offer"] * 3 + ["accept"] * 3 + ["decline", "resign"]),
    st.sampled_from([CUBE, CYLINDER]),
    st.sampled_from(Offer),
    st.integers(0, 12),
)


@given(st.lists(steps, min_size=10, max_size=40))
def test_any_run_of_actions_leaves_a_table_that_survives_storage(script):
    table, now = played(clock=(30, 1)), 0
    for action, side, kind, number in script:
        now += number
        earlier, row = table, to_row(table)
        table = table.check_time(now)
        try:
            if action == "move":
                moves = sorted(table.game.legal_moves(), key=len) or [Move("DE")]
                table = table.move(table.turn, table.ply, moves[number % len(moves)], now)
            elif action == "resign":
                table = table.resign(side, now)
            elif action == "decline":
                table = table.decline(kind)
            else:
                table = getattr(table, action)(side, kind, now)
        except KonigsbergError:
            pass
        assert to_row(earlier) == row
        assert (table is earlier) == (table.version == earlier.version)
        assert len(table.clock.history) == table.ply + 1
        assert table.clock.running is (table.turn if table.ply > 1 and not table.outcome else None)
    loaded = from_row(to_row(table))
    assert (to_row(loaded), loaded.outcome) == (to_row(table), table.outcome)
