"""No game is lost: to another game, a reload, a second tab, an upgrade or missing storage."""

import json
from pathlib import Path

from playwright.sync_api import expect

from konigsberg import Game
from tests.browser.support import expect_position, play, tool

# All that release 0.1.0 stored after two finished games, a study and an unfinished game.
RELEASED = json.loads(Path(__file__).with_name("released_storage.json").read_text("utf-8"))


def after(moves):
    return Game(moves=moves.split()).position


def kept(page):
    games = json.loads(page.evaluate("localStorage['konigsberg.games']"))["value"]
    return sorted((" ".join(game["moves"]), game["result"]) for game in games)


def test_an_unfinished_game_outlasts_the_plain_address_and_redo_a_reload(page):
    page.goto("/?second=human")
    for move in ("DE", "GF", "EA"):
        play(page, move)
    tool(page, "undo").click()
    page.reload()
    tool(page, "redo").click()
    expect_position(page, after("DE GF EA"))
    page.goto("/?first=human&second=medium")
    expect_position(page, "DG/1/-/-")
    page.get_by_role("link", name="Resume").click()
    play(page, "FJ")
    page.go_back()
    expect_position(page, "DG/1/-/-")
    assert kept(page) == [("DE GF EA FJ", "*")]


def test_two_tabs_share_one_game_and_keep_their_own(page):
    other = page.context.new_page()
    page.goto("/?second=human")
    play(page, "DE")
    other.goto(page.url)
    play(other, "GF")
    expect_position(page, after("DE GF"))
    other.goto("/?second=human")
    play(other, "DA")
    play(page, "EH")
    expect_position(page, after("DE GF EH"))
    assert kept(page) == [("DA", "*"), ("DE GF EH", "*")]


def test_what_the_first_release_stored_opens_whole(page):
    page.goto("/rules")
    page.evaluate("(entries) => Object.assign(localStorage, entries)", RELEASED)
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="選項").click()
    expect(page.get_by_label("走出會被吃的棋之前提醒我")).to_be_checked()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="接著下").click()
    expect_position(page, after("DEF GFED FG"))
    page.goto("/games")
    page.locator('a[href*="reason=resignation"][href*="game="]').first.click()
    expect(page.locator("[data-result]")).to_have_attribute("data-reason", "resignation")
    games = json.loads(page.evaluate("localStorage['konigsberg.games']"))["value"]
    finished = [game for game in games if game["result"] != "*"]
    assert (len(games), finished) == (3, json.loads(RELEASED["konigsberg.games"])["value"])


def test_damaged_storage_is_ignored_and_a_later_version_s_is_left_alone(page):
    later = '{"version":99,"value":{"kept":true}}'
    page.add_init_script(f"""
      localStorage['konigsberg.language'] = '{{"version":1,"value":7}}';
      localStorage['konigsberg.theme'] = 'not json';
      localStorage['konigsberg.games'] ??= '{later}';""")
    page.goto("/?second=human")
    play(page, "DE")
    expect(page.get_by_role("alert")).to_contain_text("A later version of this page")
    assert page.evaluate("localStorage['konigsberg.games']") == later


def test_with_no_storage_the_page_says_so_and_plays_on(page):
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("denied", "SecurityError"); }})""")
    page.goto("/?second=human&lang=zh-Hans")
    play(page, "DE")
    expect(page.get_by_role("alert")).to_contain_text("不让本页保存数据")
    page.reload()
    play(page, "GF")
    expect_position(page, after("DE GF"))
