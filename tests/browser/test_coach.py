"""Advice in play: hints in steps, threats and reach, the warning, and why a game was lost."""

from playwright.sync_api import expect

from konigsberg import Position
from konigsberg.engine import Engine
from tests.browser.study.positions import MOVES, address, press
from tests.browser.support import check_accessibility, moves_in_address, tool, walk

WON = "AG/1/AB,AD,BC,CF,DH,EB,ED,EI,FB,GF,IJ,JF/EF"


def test_a_hint_leads_in_three_steps_to_a_winning_move(visit):
    page = visit(f"/?position={WON}")
    tool(page, "hint").click()
    expect(page.locator(".game-offers .coach-advice")).to_contain_text("You can win.")
    expect(page.locator("[data-walk]")).to_have_count(0)
    press(page, "Where to?")
    island = page.locator("[data-mark]").get_attribute("data-mark")
    press(page, "Which way?")
    expect(page.locator(".board-message")).to_contain_text("wins with best play")
    page.click('[data-action="confirm"]')
    expect(page.locator(".move-rows button")).to_have_count(1)
    (move,) = moves_in_address(page)
    assert move[-1] == island
    assert Engine().value(Position.parse(WON).play(move)) == "loss"


def test_a_hint_knows_the_game_s_history(visit):
    start = "AI/2/AD,BA,BE,CF,CG,EF,EI,FG,FJ,GJ,HI,IF/HD,HE"
    page = visit(f"/?position={start}&moves=IF,AD,FI,DA,IF,AD,FI")
    tool(page, "hint").click()
    press(page, "Where to?")
    tool(page, "hint").click()
    expect(page.locator(".board-message")).to_contain_text("keeps the draw")
    page.keyboard.press("Enter")
    expect(page.locator("[data-result]")).to_have_attribute("data-reason", "repetition")


def test_the_warning_shows_the_capture_that_a_move_allows(page):
    page.goto("/?moves=DEF,GFED,FG")
    page.get_by_role("button", name="Options").click()
    page.get_by_label("Warn before a move").check()
    page.reload()
    walk(page, "DEF")
    expect(page.locator(".board-message")).to_contain_text("you can be captured")
    page.click('[data-action="confirm"]')
    expect(page.locator('dialog [data-walk="GF"]')).to_be_visible()
    expect(page.locator("[data-position]")).to_have_count(1)
    check_accessibility(page)
    page.get_by_role("button", name="Think again").click()
    expect(page.get_by_label("Type a move")).to_have_value("DEF")
    page.click('[data-action="confirm"]')
    page.get_by_role("button", name="Play it anyway").click()
    expect(page.locator(".move-rows button")).to_have_count(4)


def test_threats_and_reach_are_shown_at_the_price_of_the_rating(visit):
    page = visit("/?second=easy")
    expect(page.get_by_text("this game is unrated")).to_have_count(0)
    press(page, "Options")
    page.get_by_label("Show each pawn").check()
    expect(page.get_by_text("this game is unrated")).to_have_count(1)
    expect(page.locator(".reach.side-1, .reach.side-2")).to_have_count(2)
    page = visit("/?moves=DEFGC")
    press(page, "Options")
    page.get_by_label("Show threats").check()
    page.keyboard.press("Escape")
    expect(page.locator(".board-message")).to_have_text("Cube threatens to capture with CG.")
    expect(page.locator('.trail.loss[data-walk="CG"]')).to_have_count(1)


def test_a_loser_is_shown_the_move_that_lost(visit):
    page = visit(address("", MOVES, "&first=easy&second=human"))
    press(page, "Why did I lose?")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("The game turned on move 2 of 5.")
    expect(dialog).to_contain_text("IJGCFEBA loses.")
    check_accessibility(page)
    dialog.get_by_role("button", name="Better").click()
    expect(dialog.locator(".trail.win")).to_have_count(1)
