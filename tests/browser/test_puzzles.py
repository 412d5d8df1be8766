import datetime
import json
import re

from playwright.sync_api import expect

from konigsberg import Game
from konigsberg.study.puzzles import Kind, daily, find, judge, puzzles, solution
from tests.browser.support import await_turn, check_accessibility, expect_position, play, type_move

SLIP = "EG/1/AB,CB,CF,DA,DH,EA,EF,GJ,IE,IH,IJ,JF/CG,DE,EH,FB,GF,IF"


def solve(engine, page, puzzle, reload=False):
    """Play Python's answer on the board, and meet Python's defence."""
    game = Game(puzzle.position, solution(engine, puzzle))
    for position, move in zip(game.positions[::2], game.moves[::2], strict=False):
        expect_position(page, position)
        await_turn(page)
        if reload:
            page.reload()
            expect_position(page, position)
        type_move(page, move)
    expect(page.locator(".notice.good")).to_contain_text("Solved")


def shown(page):
    await_turn(page)
    return find(re.search(r"id=(\w+)", page.url)[1])


def test_practice_rates_a_first_try_and_brings_a_miss_back_with_no_server(engine, page):
    page.route("**/api/**", lambda route: route.abort())
    page.goto("/puzzles")
    page.get_by_role("link", name="Next puzzle").click()
    missed = shown(page)
    moves = missed.position.legal_moves()
    play(page, next(move for move in moves if judge(engine, missed, [move]).verdict == "wrong"))
    expect(page.locator(".notice.bad")).to_be_visible()
    # The second half of a double click lands on the button that has taken its place.
    page.get_by_role("button", name="Try again").dblclick(delay=100)
    await_turn(page)
    expect(page.locator(".notice")).to_have_count(0)
    solve(engine, page, missed)
    check_accessibility(page)
    page.get_by_role("link", name="Next puzzle").click()
    expect(page.locator(".notice")).to_have_count(0)
    solve(engine, page, shown(page))
    expect(page.locator(".notice")).to_contain_text("at the first try! Your rating:")
    page.clock.set_fixed_time(datetime.datetime.now() + datetime.timedelta(days=1))
    page.get_by_role("link", name="All puzzles").click()
    expect(page.get_by_text(f"Solved: 2 of {len(puzzles())}. At the first try: 1.")).to_be_visible()
    page.get_by_role("link", name="Next puzzle").click()
    expect(page.get_by_text("You missed this one before.")).to_be_visible()
    assert shown(page) == missed
    page.go_back()
    page.get_by_role("button", name="Clear progress").click()
    page.get_by_role("dialog").get_by_role("button", name="Clear progress").click()
    expect(page.get_by_text("Solved: 0 of")).to_be_visible()


def test_the_opponent_defends_and_a_reload_keeps_the_place(engine, new_page):
    page, puzzle = new_page(phone=True), puzzles(Kind.WIN_IN_2)[0]
    page.goto(f"/puzzles?id={puzzle.id}")
    solve(engine, page, puzzle, reload=True)


def test_a_retired_puzzle_opens_is_won_by_a_trap_and_still_counts(visit):
    page = visit("/puzzles?id=82f88dcf")
    type_move(page, "HD")
    expect(page.locator(".notice.good")).to_contain_text("Solved at the first try")
    page.get_by_role("link", name="All puzzles").click()
    expect(page.get_by_text(f"Solved: 1 of {len(puzzles()) + 1}.")).to_be_visible()


def test_a_hint_marks_the_island_and_the_answer_is_played_out(engine, visit):
    puzzle = puzzles(Kind.TRAP)[0]
    (answer,) = solution(engine, puzzle)
    page = visit(f"/puzzles?id={puzzle.id}")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".notice")).to_have_text(f"End your walk on {answer.end}.")
    page.get_by_role("button", name="Answer").click()
    expect_position(page, puzzle.position.play(answer))
    page.get_by_role("link", name="All puzzles").click()
    expect(page.get_by_text("Solved: 0 of")).to_be_visible()


def test_the_daily_puzzle_follows_the_local_date_and_counts_days(engine, new_page):
    page = new_page(phone=True, timezone_id="Asia/Taipei")
    for count, day in enumerate([datetime.date(2027, 2, 28), datetime.date(2027, 3, 1)], start=1):
        # Just past midnight in Taipei, when it is still the day before in UTC.
        page.clock.set_fixed_time(f"{day}T00:30:00+08:00")
        page.goto("/puzzles")
        page.get_by_role("link", name="Solve it").click()
        solve(engine, page, daily(day))
        page.get_by_role("link", name="All puzzles").click()
        expect(page.get_by_text(f"Days in a row: {count}")).to_be_visible()


def test_a_rule_set_and_a_grade_are_chosen_on_a_phone_in_chinese(new_page):
    page = new_page(phone=True, locale="zh-CN", color_scheme="dark")
    page.goto("/puzzles")
    page.locator('[data-way="practice"] select').select_option("2025-06")
    page.get_by_text("按题型").tap()
    page.locator('[data-kind="save"]').get_by_role("link", name="难度 3").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    check_accessibility(page)
    page.locator('[data-kind="save"]').get_by_role("link", name="难度 3").tap()
    first = shown(page)
    page.get_by_role("link", name="跳过").press("Enter")
    page.wait_for_url(lambda url: first.id not in url)
    for puzzle in first, shown(page):
        assert (puzzle.kind, puzzle.grade, puzzle.position.rules.name) == ("save", 3, "2025-06")


def test_a_mistake_in_a_stored_game_becomes_a_puzzle(visit):
    game = {"id": "a", "date": "2027-01-01", "rules": "2025-01", "start": SLIP}
    game |= {"moves": ["EH", "GJ"], "result": "0-1", "first": "human", "second": "easy"}
    page = visit("/learn")
    stored = json.dumps({"version": 1, "value": [game]})
    page.evaluate("(text) => localStorage.setItem('konigsberg.games', text)", stored)
    page.get_by_role("link", name="Puzzles", exact=True).click()
    page.locator('[data-way="mine"]').get_by_role("link", name="Start").click()
    expect(page.get_by_text("In your game you played EH.")).to_be_visible()
    type_move(page, "EA")
    page.locator(".game-offers").get_by_role("link", name="All puzzles").click()
    expect(page.locator('[data-way="mine"]')).to_contain_text("Solved: 1 of 1")


def test_a_puzzle_says_that_its_move_must_build_though_the_wood_is_gone(visit):
    page = visit("/puzzles?rules=2023,board=2-3-2,wood=0&position=CE/1/-/-")
    expect(page.locator(".exercise-text")).to_have_text("This move must build a bridge.")
