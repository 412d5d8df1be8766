import re

import pytest
from playwright.sync_api import expect

from konigsberg import Player
from konigsberg.engine import Engine
from tests.browser.study.positions import (
    MOVES,
    QUICKEST_WIN,
    START,
    address,
    after,
    await_values,
    expect_tree,
    press,
)
from tests.browser.support import check_accessibility, expect_position, play, walk
from tests.study.test_repetition import SAVED

SYMBOLS = {"win": "✓", "draw": "=", "loss": "✗"}


@pytest.fixture(scope="module")
def values():
    return Engine(threads=1).solve_moves(START).moves


def listed(page):
    rows = "rows => rows.map((row) => [row.dataset.move, row.dataset.value, row.textContent[0]])"
    return page.locator("[data-move]").evaluate_all(rows)


def island_label(page, island):
    return page.locator(f'[data-island="{island}"]').get_attribute("aria-label")


def test_every_move_is_listed_best_first_with_symbol_and_distance(visit, values):
    page = visit(address())
    await_values(page)
    expect(page.locator("[data-verdict]")).to_have_text("Cube wins in 4")
    page.get_by_label("Group moves").uncheck()
    while (more := page.get_by_role("button", name="Show more")).is_visible():
        more.click()
    rows = listed(page)
    assert {move: value for move, value, _ in rows} == values
    assert all(symbol == SYMBOLS[value] for _, value, symbol in rows)
    scores = [values[move].score for move, _, _ in rows]
    assert scores == sorted(scores, reverse=True)
    expect(page.locator(".study-play").first).to_have_text(f"✓{QUICKEST_WIN} win in 4")
    expect(page.locator(".study-play").last).to_contain_text("loss in 1")


def test_moves_are_grouped_marked_on_islands_and_filtered_by_the_walk(visit, values):
    page = visit(address())
    await_values(page)
    for begun in ("H", "HDA"):
        walk(page, begun)
        moves = {move: value for move, value in values.items() if move.startswith(begun)}
        ends = {move[-1] for move in moves if move != begun}
        expect(page.locator("[data-ends]")).to_have_count(len(ends))
        for island in ends:
            ending = [value for move, value in moves.items() if move[-1] == island]
            best = max(ending, key=lambda value: value.score)
            assert best in island_label(page, island)
            expect(page.locator(f'[data-ends="{island}"] .study-symbol').first).to_have_text(
                SYMBOLS[best]
            )
        assert all(move.startswith(begun) for move, _, _ in listed(page))
    expect(page.get_by_text("Moves that begin HDA")).to_be_visible()
    assert listed(page)[0] == ["HDA", values["HDA"], SYMBOLS[values["HDA"]]]


def test_a_large_board_shows_no_value_that_is_not_proved(visit):
    page = visit("/analysis?rules=2025-01,board=4-5-4")
    press(page, "Stop")
    expect(page.get_by_role("button", name="Keep searching")).to_be_visible()
    expect(page.locator("[data-verdict]")).to_have_text("Not known yet")
    assert {value for _, value, _ in listed(page)} == {"unknown"}
    visit("/analysis?rules=2025-01,board=3-4-5-4-3")
    play(page, "HIJ")
    expect_tree(page, "1. HIJ")
    expect(page.locator(".study-standing")).to_contain_text(
        re.compile("Not known yet.*too large", re.S)
    )


def test_a_move_is_previewed_and_opens_into_its_replies(visit):
    page = visit(address())
    await_values(page)
    trails = page.locator("[data-position] .trail.win")
    row = page.locator(f'[data-move="{QUICKEST_WIN}"]')
    row.hover()
    expect(trails).not_to_have_count(0)
    page.locator("[data-verdict]").hover()
    expect(trails).to_have_count(0)
    press(page, f"Replies to {QUICKEST_WIN}")
    longest = row.locator(".study-replies .study-play").first
    expect(longest).to_contain_text("loss in 3")
    check_accessibility(page)
    reply = longest.locator(".notation").inner_text()
    longest.click()
    expect_position(page, after(QUICKEST_WIN, reply))


def test_variations_are_made_promoted_deleted_and_survive_a_reload(visit):
    page = visit(address(moves=MOVES[:2], extra="&ply=0&result=1-0&reason=resignation"))
    play(page, "HEBA")
    expect_tree(page, "1. HD", "1. HEBA", "1… IJGCFEBA")
    press(page, "Promote this variation")
    page.reload()
    expect_position(page, after("HEBA"))
    expect_tree(page, "1. HEBA", "1. HD", "IJGCFEBA")
    expect(page.locator(".tree-variation")).to_contain_text("resign")
    press(page, "IJGCFEBA")
    page.get_by_role("button", name="Delete from this move on").dblclick()
    expect_tree(page, "1. HEBA", "1. HD")
    page.click('[data-action="toast"]')
    expect_tree(page, "1. HEBA", "1. HD", "IJGCFEBA")
    page.get_by_role("link", name="My studies").click()
    page.get_by_role("link", name="Open", exact=True).click()
    expect_position(page, after("HEBA"))


def test_two_tabs_on_a_study_see_each_other(page):
    page.goto(address(moves=["HD"], extra="&tab=record"))
    page.get_by_label("Comment on HD").fill("First tab")
    other = page.context.new_page()
    other.goto(page.url)
    play(other, "IJ")
    other.get_by_label("Comment on IJ").fill("Second tab")
    expect(page.locator(".tree-comment")).to_have_text(["First tab", "Second tab"])
    page.get_by_label("Name of this study").fill("Ours")
    expect(other.get_by_label("Name of this study")).to_have_value("Ours")


def test_a_link_works_in_a_browser_that_never_saw_the_study(visit):
    page = visit(address(moves=MOVES[:2], extra="&ply=0"))
    play(page, "HEBA")
    expect_position(page, after("HEBA"))
    expect_tree(visit(page.url), "1. HEBA")


def test_the_keyboard_alone_plays_steps_and_changes_variation(visit):
    page = visit(address(moves=MOVES[:2]))
    expect_position(page, after(*MOVES[:2]))
    page.keyboard.press("Home")
    await_values(page)
    page.locator(".study-play").first.focus()
    page.keyboard.press("Enter")
    expect_position(page, after(QUICKEST_WIN))
    expect(page.locator(".tree-move[aria-current]")).to_be_focused()
    for key, moves in [("ArrowUp", MOVES[:1]), ("ArrowRight", MOVES[:2]), ("ArrowLeft", ["HD"])]:
        page.keyboard.press(key)
        expect_position(page, after(*moves))


def test_reach_can_be_shown_and_values_hidden(visit):
    page = visit(address())
    await_values(page)
    before = {island: island_label(page, island) for island in "ABCDEFGHIJ"}
    page.get_by_label("Show reach").check()
    marked = {island for island, label in before.items() if island_label(page, island) != label}
    assert marked == START.reach(Player.CUBE) | START.reach(Player.CYLINDER)
    page.get_by_label("Show values").uncheck()
    page.reload()
    expect(page.get_by_text("Values are hidden")).to_be_visible()
    assert "win" not in island_label(page, "A")


def test_values_are_exact_for_the_game_and_say_where_the_position_differs(visit):
    start, moves = SAVED
    page = visit(f"/analysis?position={start}&moves={moves.replace(' ', ',')}")
    expect(page.locator('[data-move="DA"]')).to_contain_text("repetition (otherwise a loss)")
    expect(page.locator("[data-verdict]")).to_have_text("Best play draws")
    expect(page.locator(".study-standing")).to_contain_text("position alone is a win for Cylinder")


def test_a_dark_phone_fits_every_tab_in_chinese(new_page):
    page = new_page(phone=True, color_scheme="dark")
    page.goto(address(moves=MOVES, extra="&ply=0&lang=zh-Hans"))
    await_values(page)
    page.locator(".study-toggle").first.tap()
    for tab, content in [
        ("values", ".study-replies .study-why"),
        ("review", "[data-mistake] >> nth=1"),
        ("record", ".study-record textarea"),
    ]:
        page.locator(f'[value="{tab}"]').tap()
        expect(page.locator(content).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert not re.search("[a-z]{4}", page.locator("main").inner_text())
        page.evaluate("scrollTo(0, 0)")
        check_accessibility(page)
