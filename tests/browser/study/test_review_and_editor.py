from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.study.positions import (
    MOVES,
    QUICKEST_WIN,
    START,
    address,
    after,
    downloaded,
    expect_tree,
    press,
)
from tests.browser.support import await_turn, check_accessibility, expect_position, play

SIZES = [(320, 480), (320, 568), (360, 740), (568, 320), (667, 331), (740, 360), (1024, 768)]


def parameters(url):
    return {name: value for name, (value,) in parse_qs(urlsplit(url).query).items()}


def test_a_review_has_a_graph_the_mistakes_and_better_moves(visit):
    page = visit(address("review", MOVES))
    expect(page.get_by_text("Mistakes: Cube 1, Cylinder 1")).to_be_visible()
    leaders = [text.split(": ")[1] for text in page.locator("[data-ply] title").all_text_contents()]
    assert leaders == ["Cube is winning", "Cylinder is winning", *["Cube is winning"] * 4]
    expect(page.locator('[data-mistake="HD"]')).to_contain_text("turned a win into a loss")
    check_accessibility(page)
    page.click('[data-ply="2"]')
    expect_position(page, after(*MOVES[:2]))
    press(page, f"Better: {QUICKEST_WIN}")
    expect_position(page, after(QUICKEST_WIN))
    press(page, "Write these into the record")
    page.goto(page.url.replace("/review", "/analysis"))
    expect(page.locator(".tree-moves > .tree-move").nth(2)).to_have_text("1… IJGCFEBA?")
    expect(page.locator(".tree-variation")).to_have_count(2)


def test_try_again_seats_the_player_who_erred_against_the_engine(visit):
    page = visit(address("review", MOVES))
    page.locator('[data-mistake="IJGCFEBA"]').get_by_role("link").click()
    await_turn(page)
    expect_position(page, after("HD"))
    seats = parameters(page.url)
    assert (seats["first"], seats["second"]) == ("perfect", "human")


def test_one_click_reviews_a_finished_game(visit):
    page = visit(address("", MOVES[:-1], "&first=human&second=human"))
    play(page, MOVES[-1])
    page.get_by_role("link", name="Review").click()
    expect_tree(page, "1. HD?!", "IJGCFEBA?", "2. DAEBFGJI", "AB", "3. IJFB")


def test_the_editor_explains_a_bad_set_up_and_plays_from_a_good_one(visit):
    page = visit("/editor")
    verdict, play_on = page.locator(".editor-verdict"), page.get_by_role("link", name="Play from")
    for position in ("DG/1/AB/-", "DG/1/BA/-", "DG/1/-/-", "DG/1/AB/-"):
        page.click('[data-slot="AB"]')
        expect_position(page, position)
    page.click('[data-island="G"]')
    expect(verdict).to_contain_text("Both pawns are on one island")
    page.click('[data-island="A"]')
    page.get_by_label("Iron", exact=True).check()
    page.locator('[data-slot="IJ"]').press("Enter")
    expect(verdict).to_contain_text("just 1 of 12 wooden bridges")
    expect(play_on).to_have_count(0)
    page.reload()
    expect_position(page, "AG/1/AB/IJ")
    check_accessibility(page)
    press(page, "Starting position")
    expect_position(page, "DG/1/-/-")
    page.click('[data-action="toast"]')
    expect_position(page, "AG/1/AB/IJ")
    page.select_option('[name="wood"]', "1")
    page.get_by_role("group", name="To move").get_by_label("Cylinder").check()
    expect(verdict).to_contain_text("A valid position.")
    play_on.click()
    await_turn(page)
    expect_position(page, "AG/2/AB/IJ")
    assert parameters(page.url)["rules"] == "2025-01,wood=1"


def test_the_editor_takes_typed_text_on_a_phone(new_page):
    page = new_page(phone=True)
    page.goto("/editor?lang=zh-Hant")
    text, verdict = page.get_by_label("局面代碼"), page.locator(".editor-verdict")
    for bad in ("", "DG/1/AJ/-", "DG/1/AB,BA/-", "<b>", "AG/1/BA,DA,EA/-"):
        text.fill(str(START).lower().replace("/", "／").replace(",", "，").replace("-", "——"))
        expect(verdict).to_have_text("局面有效。 立方 4 手勝")
        text.fill(bad)
        expect(verdict).to_contain_class("bad")
    expect(verdict).to_contain_text("已經終局")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_editor_exports_its_position(visit):
    page = visit(address("editor"))
    press(page, "Export")
    assert str(START) in downloaded(page, "SVG").decode()


def test_a_comment_made_in_a_review_is_there_on_the_next_visit(visit):
    page = visit(address("review", MOVES))
    page.get_by_label("Record", exact=True).check()
    page.get_by_label("Comment on IJFB").fill("At last")
    page.goto(address("review", MOVES))
    expect(page.locator(".tree-comment")).to_have_text("At last")


def test_a_review_keeps_the_board_its_message_and_its_controls_in_view(new_page):
    page = new_page(phone=True)
    page.goto(address("review", MOVES, "&ply=1"))
    expect(page.locator("[data-mistake]")).to_have_count(2)
    parts = ["[data-position]", '[data-action="confirm"]', ".study-steps", ".study-remark"]
    parts += [".board-message", ".study-remark .button >> nth=-1"]
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for part in parts:
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
