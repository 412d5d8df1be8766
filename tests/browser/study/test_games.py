import io
import json

from PIL import Image
from playwright.sync_api import expect

from konigsberg import Game, Outcome, Player, Reason
from konigsberg.records import read
from tests.browser.study.positions import address, choose_file, downloaded, press
from tests.browser.support import check_accessibility, expect_position, play

TRAP = ["DABCFGJIEH", "GCBFIHED"]
NAME = '<b>"小明"</b> {x}'


def keep(page, count):
    games = [
        {
            "id": str(number),
            "date": "2027-01-02T12:00:00Z",
            "rules": "2025-06",
            "start": "AJ/1/-/-",
            "moves": ["AB"],
            "result": "1-0",
            "reason": "time",
            "first": NAME,
            "second": "Bob",
            "online": "gone",
        }
        for number in range(count)
    ]
    page.goto("/games")
    stored = json.dumps({"version": 1, "value": games})
    page.evaluate("(text) => localStorage.setItem('konigsberg.games', text)", stored)
    page.reload()


def test_a_finished_game_is_kept_reopened_reviewed_exported_and_deleted(new_page):
    page = new_page(phone=True)
    final = Game(moves=TRAP).position
    page.goto(f"/?first=human&second=human&moves={TRAP[0]}")
    page.get_by_role("link", name="Games").click()
    card = page.get_by_role("article")
    expect(card.get_by_role("link")).to_have_text(["Resume"])  # A review would be unnoted advice.
    page.go_back()
    play(page, TRAP[1])
    expect(page.locator('[data-result="0-1"]')).to_be_visible()
    page.goto("/games")
    expect(card).to_contain_text("Cube is trapped")
    card.get_by_role("link", name="Open").click()
    expect_position(page, final)
    page.go_back()
    card.get_by_role("link", name="Review").click()
    expect(page.locator('[data-screen="review"], [data-screen="analysis"]')).to_contain_text(
        TRAP[1]
    )
    expect(page.locator(".board-message")).to_contain_text("The only way off H")
    page.goto("/games")
    card.get_by_role("button", name="Share").click()
    check_accessibility(page)
    (record,) = read(downloaded(page, "Download .kgn"))
    assert (record.moves, record.tags["Result"]) == (TRAP, "0-1")
    assert str(final) in downloaded(page, "SVG").decode()
    with Image.open(io.BytesIO(downloaded(page, "GIF"))) as animation:
        assert animation.n_frames == 5
    page.keyboard.press("Escape")
    card.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("Each game that you play")).to_be_visible()
    page.click('[data-action="toast"]')
    expect(card).to_contain_text("Cube is trapped")


def test_a_long_list_shows_in_parts_and_exports_whole(new_page):
    page = new_page(phone=True, locale="zh-TW", timezone_id="UTC")
    keep(page, 205)
    expect(page.get_by_role("article")).to_have_count(12)
    expect(page.get_by_role("article").first).to_contain_text(NAME)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    records = read(downloaded(page, "全部匯出"))
    assert len(records) == 205
    assert (records[204].tags["First"], records[204].tags["Date"]) == (NAME, "2027.01.02")
    assert records[204].declared == Outcome(Reason.TIME, Player.CUBE)
    assert (str(records[204].start), records[204].rules.name) == ("AJ/1/-/-", "2025-06")
    page.get_by_role("button", name="顯示更多").click()
    expect(page.get_by_role("article")).to_have_count(24)


def test_a_double_click_deletes_one_game(new_page):
    page = new_page(color_scheme="dark")
    keep(page, 3)
    check_accessibility(page)
    page.get_by_role("button", name="Delete").first.dblclick()
    expect(page.get_by_role("article")).to_have_count(2)


def test_an_unfinished_game_is_resumed(page):
    page.goto("/?first=human&second=human")
    play(page, "DE")
    page.get_by_role("link", name="Games").click()
    page.get_by_role("link", name="Resume").click()
    play(page, "GF")
    page.get_by_role("link", name="Games").click()
    expect(page.get_by_role("article")).to_contain_text("Moves: 2")
    page.get_by_role("link", name="Open a record").click()
    expect(page.get_by_role("dialog")).to_contain_text("Choose a .kgn file")


def test_a_study_is_named_deleted_and_brought_back_from_a_file_of_all_data(visit):
    page = visit(address(extra="&tab=record"))
    play(page, "HD")
    page.get_by_role("link", name="My studies").click()
    expect(page.get_by_text("Scratch boards (1)")).to_be_visible()
    press(page, "Rename")
    page.get_by_label("Name of this study").fill(NAME)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Named or annotated (1)")).to_be_visible()
    check_accessibility(page)
    data = downloaded(page, "Export all data")
    press(page, "Delete")
    choose_file(page, "Import data", data[:-9])
    expect(page.get_by_text("it is cut short")).to_be_visible()
    expect(page.get_by_role("article")).to_have_count(0)
    choose_file(page, "Import data", data.decode().encode("utf-16"))
    expect(page.get_by_role("article")).to_contain_text(NAME)
