"""History, links, clocks, the rating and the options."""

import re

from playwright.sync_api import expect

from konigsberg import Game
from tests.browser.support import (
    check_accessibility,
    expect_position,
    moves_in_address,
    play,
    tool,
)

LINE = Game(moves=["DE", "GF", "EA", "FJ"])


def test_the_moves_can_be_stepped_through_and_played_on_from(visit):
    page = visit(f"/?moves={','.join(LINE.moves)}")
    page.get_by_role("button", name="GF", exact=True).click()
    expect_position(page, LINE.positions[2])
    for key, ply in (("ArrowLeft", 1), ("End", 4), ("Home", 0), ("ArrowRight", 1)):
        page.keyboard.press(key)
        expect_position(page, LINE.positions[ply])
    assert moves_in_address(page) == list(LINE.moves)
    expect(page.locator(".board.earlier")).to_contain_text("Earlier: move 1 of 4")
    expect(page.locator("[data-playable]")).to_have_count(0)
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
    page.get_by_label("Who plays Cylinder").select_option("2")
    expect(page.locator(".move-rows button")).to_have_count(2)
    assert "second=2" in page.url


def test_a_copied_link_and_the_play_tab_restore_the_game(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/?rules=2025-06,wood=9&position=AJ/1/-/-")
    play(page, "AE")
    expect_position(page, "EJ/2/EA/-")
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    friend = new_page()
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    expect_position(friend, "EJ/2/EA/-")
    expect(friend.get_by_role("link", name="June 2025 rules · wood: 9")).to_be_visible()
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


def test_a_clock_outlasts_a_reload_and_its_flag_falls(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto("/?second=human")
    tool(page, "new").click()
    page.get_by_label("Clock").select_option(label="1 min, plus 2 s a move")
    page.get_by_role("button", name="Start", exact=True).click()
    play(page, "DE")
    page.clock.fast_forward(20_000)
    page.reload()
    expect(page.get_by_role("timer")).to_have_text(["1:00", "0:40"])
    page.clock.fast_forward(40_000)
    expect(page.locator("[data-result]")).to_contain_text("Cube wins on time")


def test_a_lost_game_lowers_the_rating_and_proposes_an_easier_level(visit):
    page = visit("/?second=4")
    play(page, "DA")
    expect(page.locator(".move-rows button")).to_have_count(2)
    tool(page, "resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    page.get_by_role("button", name=re.compile(r"Your rating: about \d+ \(\u2212\d+\)")).click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("row").last).to_have_text(re.compile(r"Level 4\d+001"))
    expect(dialog.get_by_role("img", name="Your rating after each game")).to_be_visible()
    check_accessibility(page)
    dialog.get_by_role("button", name=re.compile("Try Level [12]")).click()
    expect(page.get_by_label("Who plays Cube")).to_have_value(re.compile("^[12]$"))


def test_sounds_can_be_turned_off_and_the_board_made_plain(page):
    page.add_init_script("""
      const start = OscillatorNode.prototype.start;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };""")
    page.goto("/?second=human")
    play(page, "DEFCB")
    page.wait_for_function("() => notes > 0")
    page.get_by_role("button", name="Options").click()
    page.get_by_label("Sounds").uncheck()
    expect(page.locator(".scenery")).to_be_visible()
    page.get_by_label("Plain board").check()
    page.reload()
    play(page, "GJIH")
    expect(page.locator(".scenery")).to_be_hidden()
    assert page.evaluate("notes") == 0
