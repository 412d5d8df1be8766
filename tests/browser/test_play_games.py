"""Whole games, to each kind of ending, by mouse, touch and keyboard."""

import json

import pytest
from playwright.sync_api import expect

from konigsberg import Game, Position
from konigsberg.engine import Engine
from tests.browser.support import (
    await_turn,
    board_position,
    check_accessibility,
    drag,
    expect_position,
    moves_in_address,
    play,
    tap,
    tool,
    type_move,
)

FRIENDS = "/?first=human&second=human"
DEAD = "DE GF EDHIJFBC FCBAEIHD CFJ DH JFG HIEBFJ GJFIHDEBC JI CB IJ BCGFEDA"
WON = "AG/1/AB,AD,BC,CF,DH,EB,ED,EI,FB,GF,IJ,JF/EF"


def by_drag(page, move):
    drag(page, move)
    page.keyboard.press("Enter")


def ending(page):
    return page.locator("[data-result]")


@pytest.mark.parametrize(
    ("moves", "reason", "make", "phone"),
    [
        ("DEF GFED FG DEF GF", "capture", play, False),
        ("DABCFGJIEH GCBFIHED", "trapped", tap, True),
        ("DABCFGJIEH GCBFIHED", "trapped", by_drag, False),
        ("DE GF ED FG DE GF ED FG DE GF", "repetition", tap, True),
        (DEAD, "dead", type_move, False),
    ],
)
def test_a_whole_game(new_page, visit, moves, reason, make, phone):
    page, game = new_page(phone=True) if phone else visit(FRIENDS), Game()
    if phone:
        page.goto(FRIENDS)
    for move in moves.split():
        make(page, move)
        expect_position(page, game.play(move))
    assert game.outcome.reason == reason
    expect(ending(page)).to_have_attribute("data-result", game.result)
    expect(ending(page)).to_have_attribute("data-reason", reason)
    expect(ending(page)).to_be_in_viewport()
    expect(page.locator(".trap path")).to_have_count(3 if reason == "trapped" else 0)
    expect(page.locator(".charge")).to_have_count(len(move) - 1 if reason == "capture" else 0)
    [saved] = json.loads(page.evaluate("localStorage['konigsberg.games']"))["value"]
    assert (saved["moves"], saved["result"], saved["reason"]) == (
        moves.split(),
        game.result,
        reason,
    )
    review = page.get_by_role("link", name="Review").get_attribute("href")
    assert review.startswith(f"./review?moves={moves.replace(' ', ',')}&")
    assert review.endswith("&first=Person&second=Person")


def test_a_newcomer_plays_a_whole_game_against_the_computer(page):
    page.goto("/")
    expect(page.get_by_role("link", name="Learn in 5 minutes")).to_be_visible()
    check_accessibility(page)
    while True:
        page.locator("[data-playable], [data-result]").first.wait_for()
        game = Game(moves=moves_in_address(page))
        assert board_position(page) == str(game.position)
        if game.outcome:
            break
        options = dict(game.position.successors())
        type_move(page, max(options, key=lambda move: (options[move].can_capture(), len(move))))
    expect(ending(page)).to_have_attribute("data-result", game.result)
    check_accessibility(page)
    page.goto("/")
    await_turn(page)
    expect(page.get_by_role("link", name="Learn in 5 minutes")).to_have_count(0)


def test_the_contract_s_address_opens_a_game_against_the_perfect_player(page):
    page.goto(
        "/?rules=2025-01&position=DG/1/-/-&moves=DE,GF&first=human&second=perfect&lang=zh-Hant"
    )
    expect_position(page, "EF/1/ED,FG/-")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
    expect(page.locator('button[data-action="confirm"]')).to_have_count(1)
    play(page, "EFB")
    expect(page.locator(".move-rows button")).to_have_count(4)
    expect_position(page, Game(moves=moves_in_address(page)).position)


def test_computers_play_each_other_and_can_be_paused(visit):
    page = visit(f"/?position={WON}&first=perfect&second=hard")
    expect(ending(page)).to_have_attribute("data-result", "1-0")
    tool(page, "undo").click()
    expect(page.get_by_text("The computer is paused")).to_be_visible()
    page.get_by_role("button", name="Resume").click()
    expect(ending(page)).to_have_attribute("data-result", "1-0")


def test_resigning_survives_a_reload_and_a_rematch_changes_sides(page):
    page.goto("/?moves=DE,GF&first=human&second=easy")
    tool(page, "resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(ending(page)).to_contain_text("Cylinder wins: Cube resigned")
    page.reload()
    expect(ending(page)).to_have_attribute("data-result", "0-1")
    page.get_by_role("button", name="Rematch").press("Enter")
    expect(page.locator("[data-position]")).to_be_focused()
    expect(page.locator(".move-rows button")).to_have_count(1)
    expect(page.get_by_label("Who plays Cube")).to_have_value("easy")
    expect(ending(page)).to_have_count(0)


@pytest.mark.parametrize(("side", "result"), [("Cube", "0-1"), ("Cylinder", "1-0")])
def test_either_of_two_people_may_resign(visit, side, result):
    page = visit(f"{FRIENDS}&moves=DE")
    tool(page, "resign").click()
    page.get_by_role("button", name=f"{side} resigns").click()
    expect(ending(page)).to_have_attribute("data-result", result)


def test_friends_agree_a_draw_by_keyboard(visit):
    page = visit(f"{FRIENDS}&moves=DE")
    tool(page, "draw").press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(ending(page)).to_have_count(0)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Accept").press("Enter")
    expect(ending(page)).to_have_attribute("data-reason", "agreement")


@pytest.mark.parametrize(
    ("game", "answer"),
    [
        ("moves=DE,GF,ED,FG", "Offer again after 4 moves"),
        ("moves=DE,GF,ED,FG,DE,GF", "Draw by agreement"),
        (
            "position=CD/1/AD,AE,BC,BE,CF,DE,EF,GF,GJ,IF,IJ,JF/AB,BF,EI,GC,HD,HE,IH&moves=CF,DE,FC,ED",
            "declines, and plays on",
        ),
    ],
)
def test_the_computer_takes_a_draw_only_with_no_win_in_an_idle_game(visit, game, answer):
    page = visit(f"/?{game}&first=human&second=easy")
    tool(page, "draw").click()
    expect(page.get_by_role("main")).to_contain_text(answer)
    expect(ending(page)).to_have_count(int("agreement" in answer))


def test_a_new_game_takes_rules_and_a_free_start_and_tells_their_worth(visit):
    page = visit(FRIENDS)
    tool(page, "new").click()
    page.get_by_label("Rule set").select_option("2023")
    page.locator("[name=wood]").select_option("3")
    page.get_by_label("Allow a capture").check()
    page.locator("[name=start]").select_option(label="Free (unofficial)")
    page.get_by_label("Cylinder’s island").select_option("J")
    page.get_by_label("Cube’s island").select_option("A")
    page.get_by_role("button", name="Who wins with best play?").click()
    value = Engine().value(Position.parse("AJ/1/-/-", "2023,wood=3,early-capture=yes"))
    worth = {"win": "Cube wins", "draw": "it is a draw", "loss": "Cylinder wins"}
    expect(page.get_by_role("dialog")).to_contain_text(worth[value])
    check_accessibility(page)
    page.get_by_role("button", name="Start", exact=True).click()
    expect_position(page, "AJ/1/-/-")
    play(page, "ABCFE")
    expect_position(page, Position.parse("AJ/1/-/-", "2023,wood=3").play("ABCFE"))
    expect(page.get_by_role("link", name="2023 rules · wood: 3 · early capture")).to_be_visible()
    expect(page.get_by_text("Cylinder to move · must build")).to_be_visible()


def test_the_largest_board_is_played_against_the_computer_with_every_switch(visit):
    page = visit("/")
    tool(page, "new").click()
    page.get_by_text("Unofficial variants").click()
    page.locator("[name=board]").select_option("3-4-5-4-3")
    page.locator("[name=steps]").select_option("4")
    page.get_by_label("No passing through").check()
    page.get_by_role("button", name="Start", exact=True).click()
    expect_position(page, "HL/1/-/-")
    type_move(page, "HMQRSP")
    expect(page.locator(".board-message")).to_contain_text("limit of 4")
    page.keyboard.press("Escape")
    play(page, "HMQRS")
    expect(page.locator(".move-rows button")).to_have_count(2)
    start = Position.parse("HL/1/-/-", "2025-01,board=3-4-5-4-3,steps=4,through=no")
    expect_position(page, Game(start, moves_in_address(page)).position)
    expect(page.get_by_role("link", name="unofficial")).to_be_visible()
