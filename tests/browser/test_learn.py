from playwright.sync_api import expect

from konigsberg import Position
from tests.browser.support import (
    await_turn,
    check_accessibility,
    expect_position,
    play,
    type_move,
    walk,
)
from tests.study.course.test_course import FIGURES

# Each lesson's title, a legal move that fails it and what is said of that, and one that passes.
LESSONS = [
    ("Walk and build", "DE", "You stopped on E", "DAB"),
    ("Wood turns round", "DABF", "not the walk over both bridges", "DEF"),
    ("Follow the arrows", "DA", "You stopped on A", "DABFE"),
    ("Iron never turns", "DE", "no iron", "DAB"),
    ("Capture", "DABC", "Cylinder is on G", "DABFG"),
    ("No capture after building", "DEF", "needs a new bridge", "DHIJG"),
    ("Passing through", "DEB", "the goal is F", "DEIF"),
    ("Trapping", "BCF", "can still move", "BCGF"),
    ("Stay out of reach", "DH", "captures you on H with GFEH", "DHI"),
]


def test_a_first_visit_leads_through_every_lesson_to_a_game(new_page):
    page = new_page(phone=True)
    page.goto("/")
    await_turn(page)
    page.locator('main a[href$="learn"]').click()
    for title, wrong, explanation, right in LESSONS:
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        type_move(page, wrong)
        expect(page.locator(".notice.bad")).to_contain_text(explanation)
        expect(page.get_by_role("button", name="Try again")).to_be_focused()
        page.keyboard.press("Enter")
        play(page, right)
        expect(page.locator(".notice.good")).to_be_visible()
        page.locator(".exercise-actions .primary").press("Enter")
    expect_position(page, Position())
    expect(page.get_by_text("Welcome to Königsberg")).to_have_count(0)
    page.goto("/learn")
    expect(page.get_by_role("heading", level=1)).to_have_text("Follow their arrows")
    expect(page.get_by_text(f"The rules {len(LESSONS)}/{len(LESSONS)}")).to_be_visible()


def test_show_me_draws_the_answer(visit):
    page = visit("/learn")
    page.get_by_role("button", name="Show me").click()
    expect(page.locator('[data-walk="DEB"]')).to_be_visible()


def test_a_step_against_the_rules_is_explained_with_a_tip(visit):
    page = visit("/learn?lesson=arrows")
    walk(page, "DE")
    expect(page.locator(".board-message.bad")).to_contain_text("arrow")
    expect(page.locator(".notice")).to_contain_text("One arrow points into E")
    check_accessibility(page)


def test_the_keyboard_alone_passes_a_lesson_and_it_is_remembered(page):
    page.goto("/learn")
    await_turn(page)
    page.keyboard.type("deb\n")
    expect(page.get_by_role("link", name="Next lesson")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Wood turns round")
    page.goto("/learn")
    expect(page.get_by_role("heading", level=1)).to_have_text("Wood turns round")


def test_on_a_phone_in_chinese(new_page):
    page = new_page(phone=True, color_scheme="dark")
    page.goto("/learn?lesson=trap&lang=zh-Hant")
    await_turn(page)
    for part in (".exercise-goal", '[data-action="confirm"]'):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    play(page, "BCGF")
    expect(page.get_by_role("link", name="下一課")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    check_accessibility(page)


def test_a_lesson_of_the_course_shows_its_figure_refutes_a_try_and_leads_on(visit):
    page, figure = visit("/learn?idea=fortress"), FIGURES["principles"]["fortress"]
    expect(page.locator(".learn-figures")).to_contain_text(f"idea{figure['followed']}%")
    type_move(page, "FI")
    expect(page.locator(".notice.bad")).to_contain_text("That loses by force: CBFE")
    page.get_by_role("button", name="Try again").click()
    type_move(page, "FE")
    expect(page.locator(".notice.good")).to_contain_text(f"against {figure['ignored']}%")
    expect(page.locator("[data-mark]")).to_have_count(8)
    check_accessibility(page)
    page.get_by_role("link", name="Next exercise").click()
    expect(page.locator(".exercise-heading")).to_contain_text("2/2")
    type_move(page, "EI")
    expect(page.get_by_text("Playing well 1/12")).to_be_visible()
    page.get_by_role("link", name="Puzzles on this idea").click()
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_role("link", name="Find a fortress")).to_be_visible()


def test_the_board_its_button_and_the_verdict_are_in_view_together(new_page):
    page = new_page(phone=True)
    page.goto("/learn?idea=pen")
    for width, height in [(320, 568), (568, 320), (667, 331), (740, 360), (844, 390), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        await_turn(page)
        for part in (".exercise-goal", "[data-position]", '[data-action="confirm"]'):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        play(page, "BFJ")
        for part in ("[data-position]", ".board-message", ".notice.good", ".game-offers .primary"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        page.get_by_role("button", name="Start over").press("Enter")
