import datetime

from playwright.sync_api import expect

from konigsberg.study.puzzles import Kind, daily, puzzles
from tests.browser.support import await_turn, check_accessibility, expect_position, play, type_move


def solve(page, puzzle, reload=False):
    """Play the server's own answer on the board, a move at a time."""
    line = page.request.get(f"/api/v1/puzzles/{puzzle.id}/solution").json()
    for index, position in enumerate([puzzle.position, *line["positions"][1::2]]):
        expect_position(page, position)
        await_turn(page)
        if reload:
            page.reload()
            expect_position(page, position)
        type_move(page, line["line"][2 * index])
    expect(page.locator(".notice.good")).to_contain_text("Solved")


def test_a_wrong_try_is_shown_and_progress_is_kept(page):
    first, second = puzzles(Kind.CAPTURE)[:2]
    page.goto("/puzzles")
    page.locator('[data-kind="capture"]').get_by_role("link", name="Start").click()
    expect_position(page, first.position)
    play(page, next(m for m in first.position.legal_moves() if m not in first.position.captures()))
    expect(page.locator(".notice.bad")).to_be_visible()
    page.get_by_role("button", name="Try again").click()
    # The second half of a double click lands on the button that has taken its place.
    page.get_by_role("button", name="Answer").dispatch_event("click", {"detail": 2})
    expect(page.locator(".notice")).to_have_count(0)
    solve(page, first)
    check_accessibility(page)
    page.get_by_role("link", name="Next puzzle").click()
    expect_position(page, second.position)
    type_move(page, second.position.captures()[-1])
    expect(page.locator(".notice.good")).to_have_text("Solved at the first try!")
    page.goto("/puzzles")
    expect(page.get_by_text(f"Solved: 2 of {len(puzzles())}. At the first try: 1.")).to_be_visible()
    page.get_by_role("button", name="Clear progress").click()
    page.get_by_role("dialog").get_by_role("button", name="Clear progress").click()
    expect(page.get_by_text("Solved: 0 of")).to_be_visible()


def test_the_opponent_defends_and_a_reload_keeps_the_place(new_page):
    page = new_page(phone=True)
    puzzle = puzzles(Kind("win-in-2"))[0]
    page.goto(f"/puzzles?id={puzzle.id}")
    solve(page, puzzle, reload=True)


def test_a_hint_marks_the_island_and_the_answer_is_played_out(new_page):
    page = new_page(phone=True)
    puzzle = puzzles(Kind("trap"))[0]
    answer = page.request.get(f"/api/v1/puzzles/{puzzle.id}/solution").json()
    page.goto(f"/puzzles?id={puzzle.id}")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".notice")).to_have_text(f"End your walk on {answer['line'][0][-1]}.")
    page.get_by_role("button", name="Answer").click()
    expect_position(page, answer["positions"][-1])
    page.get_by_role("link", name="All puzzles").click()
    expect(page.get_by_text("Solved: 0 of")).to_be_visible()


def test_the_daily_puzzle_follows_the_local_date_and_counts_days(new_page):
    page = new_page(phone=True, timezone_id="Asia/Taipei")
    for count, day in enumerate([datetime.date(2027, 2, 28), datetime.date(2027, 3, 1)], start=1):
        # Just past midnight in Taipei, when it is still the day before in UTC.
        page.clock.set_fixed_time(f"{day}T00:30:00+08:00")
        page.goto("/puzzles")
        page.get_by_role("link", name="Solve it").click()
        solve(page, daily(day))
        page.goto("/puzzles")
        expect(page.get_by_text(f"Days in a row: {count}")).to_be_visible()


def test_a_grade_is_chosen_on_a_phone_in_chinese(new_page):
    page = new_page(phone=True, locale="zh-CN", color_scheme="dark")
    page.goto("/puzzles")
    page.locator('[data-kind="save"]').get_by_role("link", name="难度 3").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    check_accessibility(page)
    page.locator('[data-kind="save"]').get_by_role("link", name="难度 3").tap()
    first, second = puzzles(Kind("save"), 3)[:2]
    expect_position(page, first.position)
    page.get_by_role("link", name="跳过").tap()
    expect_position(page, second.position)
