import pytest

from konigsberg import GameOverError, IllegalMoveError
from konigsberg.online import errors
from konigsberg.online.clock import DAY, Clock, ServerTime
from konigsberg.online.game import Offer, Status
from konigsberg.online.seats import Seat, clean_name, digest
from konigsberg.online.stores.rows import game_row
from tests.online.support import ANN, BOB, CUBE, CYLINDER, SHUFFLE, TRAP, invitation, played


def test_a_game_starts_when_the_second_seat_is_taken():
    game = invitation()
    with pytest.raises(errors.NotStartedError):
        game.move(CUBE, 0, "DE", 0)
    game = game.join(BOB)
    assert game.status is Status.PLAYING
    assert game.join(BOB) is game
    with pytest.raises(errors.SeatTakenError):
        game.join(Seat.taken_by(BOB.name, "another token"))
    assert [game.seat_of(digest(token)) for token in ("ann's token", "bob's token", "")] == [
        1,
        2,
        None,
    ]
    with pytest.raises(errors.WrongTokenError):
        game.player(digest(ANN.token_hash))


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
    game = played(SHUFFLE[:2])
    before = game_row(game)
    with pytest.raises(refusal):
        game.move(side, ply, move, 0)
    assert game_row(game) == before


def test_a_repeated_move_changes_nothing_even_after_the_end():
    game = played(TRAP)
    assert game.outcome.result == "0-1"
    assert game.move(CUBE, 0, TRAP[0], 0) is game
    assert game.move(CYLINDER, 1, TRAP[1], 0) is game
    with pytest.raises(GameOverError):
        game.move(CUBE, 2, "HI", 0)


def test_cylinder_may_be_the_first_to_move():
    game = played(["GF", "DE"], start="DG/2/-/-")
    assert game.move(CYLINDER, 0, "GF", 0) is game


def test_first_moves_are_free_and_later_ones_earn_the_increment():
    assert played(SHUFFLE[:1], every=500, clock=(60, 2)).deadline is None
    game = played(SHUFFLE[:5], every=10, clock=(60, 2))
    assert game.clock.left(53) == (44, 49)
    assert game.deadline == 102


def test_a_player_with_no_time_left_loses():
    game = played(SHUFFLE[:2], every=10, clock=(60, 5))
    assert game.check_time(79.99) is game
    late = game.check_time(80)
    assert (late.outcome.result, late.outcome.reason) == ("0-1", "time")
    assert (late.clock.left(1000), late.deadline) == ((0, 60), None)


def test_every_ending_stops_the_clock():
    game = played(SHUFFLE[:3], every=1, clock=(60, 0))
    resigned = game.resign(CUBE, 10)
    agreed = game.offer(CUBE, Offer.DRAW, 4).accept(CYLINDER, Offer.DRAW, 10)
    assert resigned.clock.left(99) == agreed.clock.left(99) == (59, 53)
    assert (resigned.outcome.result, agreed.outcome.reason) == ("0-1", "agreement")
    assert played(SHUFFLE, every=1, clock=(60, 0)).deadline is None


@pytest.mark.parametrize(("asker", "plies"), [(CUBE, 4), (CYLINDER, 3)])
def test_a_takeback_returns_to_the_askers_turn_with_the_clocks_of_then(asker, plies):
    game = played(SHUFFLE[:5], every=10, clock=(60, 2)).offer(asker, Offer.TAKEBACK, 51)
    with pytest.raises(errors.OfferError):
        game.accept(asker, Offer.TAKEBACK, 55)
    game = game.accept(3 - asker, Offer.TAKEBACK, 55)
    then = played(SHUFFLE[:plies], every=10, clock=(60, 2))
    assert (game.sheet.moves, game.awaited) == (then.sheet.moves, [asker])
    assert game.clock.left(58) == then.clock.left(plies * 10 + 3)
    with pytest.raises(errors.StaleMoveError):
        game.move(asker, plies, SHUFFLE[plies], 56, takebacks=0)


def test_a_takeback_needs_a_move_of_ones_own():
    with pytest.raises(errors.OfferError):
        played(SHUFFLE[:1]).offer(CYLINDER, Offer.TAKEBACK, 0)


def test_a_draw_offer_outlives_only_its_makers_move():
    game = played(SHUFFLE[:2]).offer(CUBE, Offer.DRAW, 0).offer(CUBE, Offer.TAKEBACK, 0)
    game = game.move(CUBE, 2, "ED", 0)
    assert game.offers == {Offer.DRAW: (CUBE,)}
    assert game.offer(CYLINDER, Offer.DRAW, 0).outcome.reason == "agreement"
    for lapsed in (game.move(CYLINDER, 3, "FG", 0), game.decline(CUBE, Offer.DRAW)):
        with pytest.raises(errors.OfferError):
            lapsed.accept(CYLINDER, Offer.DRAW, 0)


def test_a_rematch_swaps_the_seats_and_happens_once():
    with pytest.raises(errors.OfferError):
        played().offer(CUBE, Offer.REMATCH, 0)
    game = played(SHUFFLE[:4], every=5, clock=(60, 2)).resign(CUBE, 30)
    game = game.offer(CUBE, Offer.REMATCH, 0).accept(CYLINDER, Offer.REMATCH, 0)
    assert game.offer(CUBE, Offer.REMATCH, 0) is game
    second = game.successor(0)
    assert (second.id, second.seats, second.ply) == (game.rematch, {CUBE: BOB, CYLINDER: ANN}, 0)
    assert second.clock == Clock.set_to(60, 2)


def test_at_the_length_limit_nobody_loses_on_time_and_a_draw_can_be_claimed():
    game = played(SHUFFLE[:4], clock=(60, 0), max_plies=4)
    with pytest.raises(errors.GameTooLongError):
        game.move(CUBE, 4, "DE", 0)
    assert game.deadline is None
    assert game.offer(CYLINDER, Offer.DRAW, 0).outcome.result == "1/2-1/2"


@pytest.mark.parametrize("clock", [(0, 0), (60, -1), (float("nan"), 0), (60, float("inf"))])
def test_impossible_clocks_are_refused(clock):
    with pytest.raises(errors.InvalidClockError):
        Clock.set_to(*clock)


def test_under_days_a_move_each_turn_has_the_whole_time_and_no_more():
    game = played(SHUFFLE[:5], every=2 * DAY, clock=3)
    assert game.clock.left(11 * DAY) == (3 * DAY, 2 * DAY)
    assert game.check_time(13 * DAY - 1) is game
    late = game.check_time(13 * DAY)
    assert (late.result, late.tags["TimeControl"]) == ("1-0", "1/259200")
    rematch = late.offer(CUBE, Offer.REMATCH, 0).accept(CYLINDER, Offer.REMATCH, 0).successor(0)
    assert rematch.clock == Clock.days_a_move(3)
    for days in (0, 15):
        with pytest.raises(errors.InvalidClockError):
            Clock.days_a_move(days)


@pytest.mark.parametrize(
    ("plies", "settings", "days", "sides"),
    [
        (0, {}, 0, [1, 2]),
        (1, {"clock": (60, 0)}, 0, [1, 2]),
        (2, {}, 13.9, []),
        (2, {}, 14, [2]),
        (2, {"clock": 14}, 20, []),
        (1, {"club": "a club"}, 0, []),
        (1, {"club": "a club", "clock": 3}, 14, [1]),
    ],
)
def test_who_may_call_a_game_off(plies, settings, days, sides):
    game = played(SHUFFLE[:plies], **settings)
    for side in (CUBE, CYLINDER):
        if side in sides:
            ended = game.call_off(side, 0, game.created + days * DAY)
            assert (ended.status, ended.result) == (Status.OVER, "*")
            assert ended.call_off(side, 0, 0) is ended
            with pytest.raises(errors.CalledOffError):
                ended.move(side, plies, SHUFFLE[plies], 0)
        else:
            with pytest.raises(errors.UnderWayError):
                game.call_off(side, 0, game.created + days * DAY)


def test_a_player_cannot_take_both_seats_or_give_away_one_by_their_key():
    game = invitation().claim(ANN.token_hash, "ann")
    with pytest.raises(errors.OwnInvitationError):
        game.join(Seat.taken_by("Ann again", "another token", "ann"))
    with pytest.raises(errors.NotAllowedError):
        game.claim("ann", "someone else")


def test_server_time_stands_still_unless_it_is_confirmed():
    moment = [5000.0]
    time = ServerTime(70, lambda: moment[0])
    moment[0] += 1
    assert time.now() == 71
    time.confirm()
    moment[0] += 3600
    time.confirm()
    assert time.now() == 71 + ServerTime.PATIENCE
    time.stop()
    moment[0] += 1
    time.catch_up(50)
    assert (time.now(), time.running) == (73, False)
    time.catch_up(80)
    assert time.now() == 80


def test_a_name_is_one_line_of_any_script():
    assert clean_name("  <b>尹卂</b>\r\n'; --  👩‍🚀 ") == "<b>尹卂</b> '; -- 👩‍🚀"


@pytest.mark.parametrize("name", ["x" * 41, "a\x1b[2J", "a\0", "\ud800", "a\u202eb"])
def test_bad_names_are_refused(name):
    with pytest.raises(errors.InvalidNameError):
        clean_name(name)
