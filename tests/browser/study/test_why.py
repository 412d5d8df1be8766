"""Why? on the analysis board, and a review's reasons."""

from playwright.sync_api import expect

from tests.browser.study.positions import MOVES, START, address, after, await_values, press
from tests.browser.support import check_accessibility, expect_position, walk

SMALLEST = [(320, 480), (320, 568), (568, 320)]


def test_why_draws_the_reason_and_the_line_follows_step_by_step(visit):
    page = visit(address())
    await_values(page)
    walk(page, "HEBA")
    press(page, "Why? Show how HEBA loses")
    expect(page.locator(".coach-answer p")).to_contain_text("HEBA loses.")
    expect_position(page, after("HEBA"))
    reply = page.locator(".trail.loss").get_attribute("data-walk")
    check_accessibility(page)
    press(page, "Next step")
    expect_position(page, after("HEBA", reply))
    page.keyboard.press("ArrowLeft")
    expect_position(page, after("HEBA"))
    press(page, "Go back")
    expect_position(page, START)
    expect(page.locator(".coach-answer")).to_have_count(0)


def test_why_is_offered_for_a_move_that_lets_the_win_go(visit):
    page = visit("/analysis?position=IF/1/AE,BA,BC,CG,EB,ED,FI,IE,IJ,JG/-")
    walk(page, "IJFED")
    press(page, "Why? Show how IJFED lets the win go")
    expect(page.locator(".coach-answer p")).to_contain_text("IJFED lets the win go.")


def test_a_review_leads_to_its_key_moment_whose_reason_fits_a_small_phone(new_page):
    page = new_page(phone=True)
    page.goto(address("review", MOVES))
    press(page, "See the key moment")
    expect_position(page, after(*MOVES[:2]))
    expect(page.locator("[data-mistake]").first).to_contain_text("IJGCFEBA loses.")
    page.locator("[data-mistake]").first.get_by_role("button", name="Why?").click()
    expect(page.locator(".coach-answer p")).to_contain_text("IJGCFEBA loses.")
    for width, height in SMALLEST:
        page.set_viewport_size({"width": width, "height": height})
        for part in ("[data-position]", ".coach-answer p", ".coach-answer .button >> nth=-1"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
