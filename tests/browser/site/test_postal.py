"""Two people play by sending each other links."""

from playwright.sync_api import expect

from konigsberg import Game
from tests.browser.support import check_accessibility, expect_position, play, tap, tool


def link_from(page):
    return page.locator("input[name=link]").input_value()


def expect_moves(page, *moves):
    expect_position(page, Game(None, moves).position)


def test_a_game_by_link(new_page):
    ann, bo, stranger = new_page(phone=True), new_page(), new_page()
    ann.goto("index.html?screen=invite")
    ann.fill("input[name=mine]", "<i>Ann</i>")
    check_accessibility(ann)
    tool(ann, "start").tap()
    tap(ann, "DE")
    first = link_from(ann)
    ann.reload()
    assert link_from(ann) == first
    expect(ann.locator("[data-playable]")).to_have_count(0)
    expect(tool(ann, "confirm")).to_be_hidden()

    bo.goto(first)
    expect(bo.get_by_text("<i>Ann</i>")).to_be_visible()
    play(bo, "GJ")
    second = link_from(bo)
    bo.goto(first)
    expect(bo.get_by_text("That link is an earlier one")).to_be_visible()
    assert link_from(bo) == second

    ann.fill("input[name=received]", f"your turn {second} !")
    ann.keyboard.press("Enter")
    expect_moves(ann, "DE", "GJ")

    # Another answer to the first link, as when someone has second thoughts in another browser.
    stranger.goto(first)
    play(stranger, "GC")
    ann.goto(link_from(stranger))
    expect(ann.get_by_role("alert").filter(has_text="from move 2")).to_contain_text("GC")
    ann.reload()
    tool(ann, "stay").tap()
    expect_moves(ann, "DE", "GJ")

    tool(ann, "resign").click()
    ann.locator("dialog .primary").click()
    last = link_from(ann)
    bo.goto(last[:-12])
    expect(bo.get_by_text("This link is incomplete").first).to_be_visible()
    bo.goto(last)
    expect(bo.locator("[data-result='0-1']")).to_be_visible()


def test_each_moves_a_whole_team_by_link(new_page):
    ann, bo = new_page(), new_page()
    ann.goto("index.html?screen=postal")
    ann.get_by_text("Rules and start").click()
    ann.get_by_text("Unofficial variants").click()
    expect(ann.locator("[name=players] option")).to_have_count(3)
    ann.select_option("[name=players]", "2v1")
    tool(ann, "start").click()
    play(ann, "AB")
    bo.goto(link_from(ann))
    play(bo, "GJ")
    ann.goto(link_from(bo))
    play(ann, "HD")
    expect_position(ann, "BJD/4/BA,DH,JG/-")
