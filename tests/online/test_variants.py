"""Three or four seats, and simultaneous picks, as plain logic."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from konigsberg import BarredError, KonigsbergError, MalformedMoveError, UnsupportedRulesError
from konigsberg.online import errors
from konigsberg.online.clock import DAY
from konigsberg.online.game import Offer, Status
from konigsberg.online.round_robin import RoundRobin
from konigsberg.online.stores.rows import game_row, read_game
from tests.online.support import (
    ANN,
    BOB,
    CUBE,
    CYLINDER,
    GUESTS,
    PYRAMID,
    SPHERE,
    invitation,
    played,
)

THREE, LONE, TEAMS, TOGETHER = "players=3", "players=2v1", "players=2v2", "turns=together"
PASS = ["AB", "GJ", "HI"]
# Cube captures Cylinder, and then Sphere moves for both of its team.
CAPTURE = {"options": TEAMS, "start": "AJHC/1/AE,EI,IJ/-"}


def agreed(game, kind, asker, now=0):
    game = game.offer(asker, kind, now)
    for pawn in game.yet_to_agree(kind):
        assert kind in game.offers
        game = game.accept(pawn, kind, now)
    return game


def test_guests_choose_their_seats_and_may_leave_until_the_last_is_taken():
    game = invitation(options=TEAMS).join(BOB, 3).join(GUESTS[1])
    assert (game.status, game.free_seats, game.awaited) == (Status.WAITING, [SPHERE], [])
    with pytest.raises(errors.SeatTakenError, match="Pyramid"):
        game.join(GUESTS[2], 3)
    with pytest.raises(errors.NoSuchSeatError):
        invitation(options=THREE).join(BOB, 4)
    assert game.leave(PYRAMID).free_seats == [PYRAMID, SPHERE]
    game = game.join(GUESTS[2])
    assert list(game.tags.values())[:4] == ["Ann", "Cy", "小明", "?"]
    with pytest.raises(errors.SeatTakenError):
        game.leave(PYRAMID)


def test_only_the_pawns_on_the_starting_board_have_seats():
    game = played(["AB", "CG"], options=TEAMS, start="A-HC/1/-/-", clock=(60, 0))
    assert (list(game.seats), game.awaited) == ([1, 3, 4], [3])
    rematch = agreed(game.resign(CUBE, 0), Offer.REMATCH, CUBE).successor(0)
    assert rematch.seats == {1: GUESTS[1], 3: ANN, 4: BOB}


def test_each_seat_has_its_own_clock_which_starts_once_all_have_moved():
    walks = ["AB", "GJ", "HD", "JG", "BA"]
    assert played(walks[:2], every=10, options=LONE, clock=(60, 2)).deadline is None
    game = played(walks, every=10, options=LONE, clock=(60, 2))
    assert (game.awaited, game.clock.left(55)) == ([CYLINDER], (52, 47, 60))
    assert played(walks[:2], options=LONE).may_call_off(0) == [1, 2, 3]
    assert played(walks[:3], options=LONE).may_call_off(0) == []


def test_one_flag_or_resignation_takes_out_a_whole_team():
    game = played(["AB", "JG", "HI", "CF", "BA", "GJ"], options=TEAMS, clock=1)
    late = game.check_time(DAY)
    assert (late.result, late.sheet.game().outcome) == ("0-1", late.outcome)
    assert str(game.resign(SPHERE, 0).outcome) == "Cube and Pyramid win by resignation"


def test_a_captured_partner_has_no_more_say_but_in_a_rematch():
    game = played(["AEIJ"], **CAPTURE)
    assert game.awaited == [SPHERE]
    offered = game.offer(CUBE, Offer.DRAW, 0)
    for act in (
        lambda: game.move(CYLINDER, 1, "CB", 0),
        lambda: game.resign(CYLINDER, 0),
        lambda: game.call_off(CYLINDER, 0, 0),
        lambda: game.offer(CYLINDER, Offer.DRAW, 0),
        lambda: offered.accept(CYLINDER, Offer.DRAW, 0),
        lambda: offered.decline(CYLINDER, Offer.DRAW),
    ):
        with pytest.raises(errors.OutError):
            act()
    drawn = agreed(game, Offer.DRAW, CUBE)
    assert drawn.result == "1/2-1/2"
    assert drawn.offer(CUBE, Offer.REMATCH, 0).yet_to_agree(Offer.REMATCH) == [2, 3, 4]


def test_two_of_three_play_on_and_the_movers_clock_is_not_disturbed():
    game = played(PASS, every=10, options=THREE, clock=(60, 5)).offer(CUBE, Offer.DRAW, 31)
    game = game.resign(CYLINDER, 40)
    assert (game.sheet.moves[-1], game.awaited, game.offers) == ("resign:2", [CUBE], {})
    assert game.deadline == 90
    assert agreed(game, Offer.DRAW, PYRAMID, 50).result == "1/2-0-1/2"
    late = game.check_time(90)
    assert (late.result, late.sheet.game().outcome) == ("0-0-1", late.outcome)


@pytest.mark.parametrize(
    ("options", "text"), [(THREE, "resign:2"), (THREE, "time:1"), (TOGETHER, "DE+GJ")]
)
def test_nobody_moves_for_another_player(options, text):
    with pytest.raises(MalformedMoveError):
        played(options=options).move(CUBE, 0, text, 0)


def test_a_draw_needs_everyone_and_lasts_through_the_moves_of_those_who_agreed():
    game = played(options=THREE).offer(CYLINDER, Offer.DRAW, 0).accept(CUBE, Offer.DRAW, 0)
    assert game.accept(CUBE, Offer.DRAW, 0) is game
    game = game.move(CUBE, 0, "AB", 0).move(CYLINDER, 1, "GJ", 0)
    assert game.offer(PYRAMID, Offer.DRAW, 0).result == "1/3-1/3-1/3"
    assert game.move(PYRAMID, 2, "HI", 0).offers == game.decline(CUBE, Offer.DRAW).offers == {}


def test_a_takeback_returns_to_the_askers_turn_and_never_brings_a_pawn_back():
    game = played([*PASS, "BA"], every=10, options=THREE, clock=(60, 0))
    back = agreed(game, Offer.TAKEBACK, PYRAMID, 45)
    assert (back.sheet.moves, back.awaited, back.deadline) == (("AB", "GJ"), [PYRAMID], None)
    for gone in (game.resign(CYLINDER, 45), played(["AEIJ"], **CAPTURE)):
        with pytest.raises(errors.OfferError, match="has left the board"):
            gone.offer(CUBE, Offer.TAKEBACK, 45)


@pytest.mark.parametrize("options", [LONE, TEAMS, THREE])
def test_rematches_take_everyone_through_every_seat(options):
    game = first = played(options=options, clock=(60, 0))
    seats = []
    for _ in first.seats:
        game = agreed(game.closed(0), Offer.REMATCH, CYLINDER).successor(0)
        seats.append(game.seat_of(ANN.token_hash))
    assert seats == [*list(first.seats)[1:], CUBE]
    assert (game.seats, game.clock) == (first.seats, first.clock)


def test_a_round_robin_takes_only_games_for_two():
    with pytest.raises(UnsupportedRulesError, match="for two"):
        RoundRobin("", 0, "", "org", invitation(options=LONE).sheet, None)
    club = RoundRobin("", 0, "", "org", invitation(options=TOGETHER).sheet, None)
    _, (game,) = club.join("a", "Ann", 9).join("b", "Bob", 9).start("org", 0, 9)
    assert game.awaited == [CUBE, CYLINDER]


def test_a_pick_is_final_and_harmless_to_repeat():
    game = played(options=TOGETHER).move(CYLINDER, 0, "GFE", 0)
    assert (game.ply, game.awaited, "GFE" in repr(game)) == (0, [CUBE], False)
    assert game.move(CYLINDER, 0, "g-f-e", 0) is game
    with pytest.raises(errors.PickedError):
        game.move(CYLINDER, 0, "GJ", 0)
    game = game.move(CUBE, 0, "DE", 0)
    assert (game.sheet.moves, game.sheet.bars, game.awaited) == (("DE+GFE",), ("E",), [1, 2])
    assert game.move(CYLINDER, 0, "GFE", 0) is game.move(CUBE, 0, "DE", 0) is game
    with pytest.raises(errors.StaleMoveError):
        game.move(CUBE, 0, "GFE", 0)
    with pytest.raises(BarredError):
        game.move(CUBE, 1, "DE", 0)


def test_each_clock_runs_until_its_player_has_picked():
    game = played(["DE", "GF"], every=10, options=TOGETHER, clock=(60, 2))
    assert game.clock.left(25) == (55, 55)
    game = game.move(CYLINDER, 1, "FG", 30)
    assert (game.clock.left(70), game.deadline) == ((10, 52), 80)
    late = game.check_time(80)
    assert (late.result, late.picks) == ("0-1", {})
    game = game.move(CUBE, 1, "ED", 70)
    assert game.clock.left(71) == (11, 51)
    assert game.check_time(500).result == "0-1"  # Both are past their time, but Cube was first.
    back = agreed(game.move(CUBE, 2, "DA", 72), Offer.TAKEBACK, CYLINDER, 75)
    assert (back.ply, back.picks, back.clock.left(76)) == (1, {}, (59, 59))


def test_where_both_clocks_run_out_together_the_game_is_called_off():
    game = played(["DE", "GF"], options=TOGETHER, clock=1)
    assert (game.check_time(DAY).called_off, game.check_time(DAY).result) == (True, "*")


steps = st.tuples(
    st.sampled_from(["move"] * 9 + ["offer"] * 2 + ["agree"] * 2 + ["accept", "decline", "resign"]),
    st.integers(0, 3),
    st.sampled_from(Offer),
    st.integers(0, 12),
)


@given(
    st.sampled_from(["", LONE, TEAMS, THREE, TOGETHER]), st.lists(steps, min_size=10, max_size=40)
)
def test_any_run_of_actions_leaves_a_game_that_survives_storage(options, script):
    game, now = played(clock=(30, 1), options=f"steps=2,{options}"), 0
    for action, place, kind, number in script:
        now += number
        earlier, row, pawn = game, game_row(game), list(game.seats)[place % len(game.seats)]
        game = game.check_time(now)
        try:
            if action == "move" and (awaited := game.awaited):
                pawn = awaited[place % len(awaited)]
                walks = game.sheet.game().position.view(pawn).legal_moves()
                game = game.move(pawn, game.ply, walks[number % len(walks)], now)
            elif action == "agree":
                game = (
                    game if game.rematch or kind in game.offers else agreed(game, kind, pawn, now)
                )
            elif action == "resign":
                game = game.resign(pawn, now)
            elif action == "decline":
                game = game.decline(pawn, kind)
            elif action != "move":
                game = getattr(game, action)(pawn, kind, now)
        except errors.OnlineError:
            pass
        except KonigsbergError:
            assert game.outcome
        assert game_row(earlier) == row
        assert (game is earlier) == (game.version == earlier.version)
        assert len(game.clock.history) == game.ply + 1
        assert list(game.clock.running) == (game.awaited if game.sheet.all_have_moved else [])
    loaded = read_game(game_row(game))
    assert (loaded, loaded.sheet.game().outcome) == (game, game.outcome)
