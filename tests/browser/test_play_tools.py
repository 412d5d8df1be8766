"""History, hints and warnings, and what happens when answers are late or the server is gone."""

import httpx2
from playwright.sync_api import expect

from konigsberg import Game
from tests.browser.support import (
    await_turn,
    check_accessibility,
    expect_position,
    moves_in_address,
    play,
    tool,
    walk,
)
from tests.server.support import Server
from tests.support import wait_until

WON = "AG/1/AB,AD,BC,CF,DH,EB,ED,EI,FB,GF,IJ,JF/EF"
LINE = Game(moves=["DE", "GF", "EA", "FJ"])


def test_the_moves_can_be_stepped_through_and_played_on_from(visit):
    page = visit(f"/?moves={','.join(LINE.moves)}")
    page.get_by_role("button", name="GF", exact=True).click()
    expect_position(page, LINE.positions[2])
    for key, ply in (("ArrowLeft", 1), ("End", 4), ("Home", 0), ("ArrowRight", 1)):
        page.keyboard.press(key)
        expect_position(page, LINE.positions[ply])
    assert moves_in_address(page) == list(LINE.moves)
    page.get_by_role("button", name="Play from here").click()
    play(page, "GC")
    expect_position(page, "EC/1/CG,ED/-")
    expect(tool(page, "redo")).to_be_disabled()


def test_undo_and_redo_pass_over_the_computer_s_turns(visit):
    page = visit(f"/?moves={','.join(LINE.moves)}&first=human&second=easy")
    for name, ply in (("undo", 2), ("undo", 0), ("redo", 2), ("redo", 4)):
        tool(page, name).click()
        expect_position(page, LINE.positions[ply])
    assert moves_in_address(page) == list(LINE.moves)


def test_a_side_can_be_handed_to_the_computer_in_mid_game(visit):
    page = visit("/?moves=DE")
    page.get_by_label("Who plays Cylinder").select_option("easy")
    expect(page.locator(".move-rows button")).to_have_count(2)
    assert "second=easy" in page.url


def test_a_hint_enters_a_winning_move(visit, server):
    page = visit(f"/?position={WON}")
    tool(page, "hint").click()
    expect(page.locator(".board-message")).to_contain_text("wins with best play")
    page.click('[data-action="confirm"]')
    expect(page.locator(".move-rows button")).to_have_count(1)
    values = httpx2.get(f"{server.url}/api/v1/solve?position={WON}", trust_env=False, timeout=90)
    assert values.json()["moves"][moves_in_address(page)[0]] == "win"


def test_the_warning_shows_the_capture_that_a_move_allows(page):
    page.goto("/?moves=DEF,GFED,FG")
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


def test_a_copied_link_and_the_play_tab_restore_the_game(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/?rules=2025-06,wood=9&position=AJ/1/-/-")
    play(page, "AE")
    expect_position(page, "EJ/2/EA/-")
    page.get_by_role("button", name="Copy a link").click()
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    friend = new_page()
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    expect_position(friend, "EJ/2/EA/-")
    expect(friend.get_by_role("link", name="Rules 2025-06 · wood: 9")).to_be_visible()
    friend.get_by_role("link", name="Rules", exact=True).click()
    expect(friend.get_by_role("img", name="Win by capture")).to_be_visible()
    friend.reload()
    friend.get_by_role("link", name="Play", exact=True).click()
    expect_position(friend, "EJ/2/EA/-")


def test_a_faulty_link_names_its_fault(visit):
    page = visit("/?moves=DEF,GJ,FEF,JI&second=<i>")
    expect_position(page, "FJ/1/ED,FE,JG/-")
    expect(page.get_by_text("stops before move 3, FEF. Step 2, E to F")).to_be_visible()
    expect(page.get_by_text("unknown player, “<i>”")).to_be_visible()
    page.goto("/?position=DG/1/DE,ED/-")
    expect(page.get_by_text("The slot DE holds two bridges.")).to_be_visible()
    page.get_by_role("link", name="Start a new game").click()
    expect_position(page, "DG/1/-/-")


