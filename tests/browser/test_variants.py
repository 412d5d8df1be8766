"""Teams, three players and simultaneous moves, on the page."""

import json
from importlib.resources import files
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from konigsberg import Game, Position, Rules
from konigsberg.engine import Engine
from konigsberg.lab.cases import SIGNS
from tests.browser.support import (
    await_turn,
    check_accessibility,
    expect_position,
    island,
    moves_in_address,
    play,
    tool,
    type_move,
)

TWO_V_ONE, TWO_V_TWO = "2025-01,players=2v1", "2025-01,players=2v2"
THREE, TOGETHER = "2025-01,players=3", "2025-01,turns=together"
# Each game has a pawn that leaves, or a clash, and goes on.
GAMES = {
    TWO_V_ONE: {"position": "EGH/2/FE,GF/-", "moves": "GFE,HI"},
    f"{TWO_V_TWO},board=3-4-5-4-3": {"moves": "AB,SR"},
    f"{THREE},wood=4": {"moves": "AB,time:3,GF", "result": "0-1-0", "reason": "resignation"},
    TOGETHER: {"moves": "DE+GFE,DA+GC"},
}
# The other screens read no game from the address.
SCREENS = ["", "analysis", "review", "editor", "lab", "puzzles", "openings"]
SWEEP = """async (addresses) => {
  const blank = [];
  for (const address of addresses) {
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
    while (!document.querySelector("main h1")) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const { textContent } = document.querySelector("main");
    if (/Something went wrong|undefined|NaN|null/.test(textContent)) blank.push(address);
  }
  return blank;
}"""


def address(rules, screen="", **params):
    return f"/{screen}?{urlencode({'rules': rules} | params)}"


def message(page):
    return page.locator(".board-message")


def test_no_screen_fails_on_a_variant_nor_on_a_misfit(visit):
    games = [{"rules": rules} | game for rules, game in GAMES.items()]
    games += [
        {"rules": TWO_V_TWO, "position": "A-H-/2/-/-", "moves": "AB"},
        {"rules": THREE, "position": "DG/1/-/-"},
        {"rules": TOGETHER, "moves": "DE,resign:1", "result": "0-1-0", "reason": "time"},
        {"rules": f"{THREE},turns=together"},
    ]
    addresses = [f"/{screen}?{urlencode(game)}" for game in games for screen in SCREENS]
    assert visit("/").evaluate(SWEEP, addresses) == []


def test_a_team_outlives_a_capture_and_the_game_is_kept(visit):
    page = visit(address(TWO_V_ONE, position="EGH/2/FE,GF/-"))
    play(page, "GFE")
    expect(message(page)).to_have_text("Cylinder captured Cube on E. Pyramid to move.")
    order = page.get_by_role("list", name="Order of turns").get_by_role("listitem")
    expect(order).to_have_text(["Pyramid moves for Cube", "Cylinder", "Pyramid", "Cylinder"])
    expect(order.nth(2)).to_have_attribute("aria-current", "step")
    check_accessibility(page)
    type_move(page, "HI")
    play(page, "EA")
    expect(order.nth(0)).to_have_attribute("aria-current", "step")
    expect(page.locator(".move-rows li")).to_have_text(["GFEHIEA"])
    tool(page, "resign").click()
    page.get_by_role("button", name="Cylinder resigns").click()
    expect(page.locator("[data-result='1-0']")).to_contain_text("Cube’s team wins")
    page.get_by_role("link", name="Games").click()
    expect(page.locator(".games-card")).to_contain_text("two against one · unofficial")
    expect(page.locator(".games-card bdi")).to_have_count(3)


def test_a_kept_game_with_unknown_rules_spoils_no_screen(visit):
    game = {"rules": "2025-01,players=9", "start": "", "moves": ["AB"], "date": "2026-01-01"}
    seats = {"first": "human", "second": "easy", "reason": None}
    games = [game | seats | {"id": result, "result": result} for result in ("*", "1-0")]
    page = visit("/")
    page.evaluate(
        "(value) => localStorage.setItem('konigsberg.games', JSON.stringify({version: 1, value}))",
        games,
    )
    assert page.evaluate(SWEEP, ["/?second=hard", "/games"]) == []
    expect(page.locator(".games-card")).to_have_count(2)


def test_the_fairest_two_against_one_is_a_tap_away(visit):
    fairest = json.loads((files("konigsberg.lab") / "variants/fairest.json").read_bytes())
    page = visit("/")
    tool(page, "new").click()
    page.get_by_text("Unofficial variants").click()
    expect(tool(page, "fairest")).to_be_hidden()
    page.select_option("[name=players]", "2v1")
    tool(page, "fairest").click()
    expect(page.get_by_text("the fairest that we have found")).to_be_visible()
    page.get_by_role("button", name="Start", exact=True).click()
    expect_position(page, fairest["start"])
    assert parse_qs(urlsplit(page.url).query)["rules"] == [fairest["rules"]]


def test_three_are_seated_in_the_dialog_and_two_play_on(visit):
    page = visit("/")
    tool(page, "new").click()
    page.get_by_text("Unofficial variants").click()
    page.select_option("[name=players]", "3")
    expect(page.get_by_text("Who wins with best play?")).to_be_hidden()
    page.select_option("[name=second]", "human")
    page.select_option("[name=third]", "1")
    page.get_by_role("button", name="Start", exact=True).click()
    play(page, "AB")
    tool(page, "resign").click()
    page.get_by_role("button", name="Cylinder resigns").click()
    expect(page.locator(".move-rows button")).to_have_count(3)
    await_turn(page)
    assert moves_in_address(page)[:2] == ["AB", "resign:2"]
    assert "third=1" in page.url
    tool(page, "resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(page.locator("[data-result='0-0-1']")).to_contain_text("Pyramid wins")
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_text("no single value")).to_be_visible()
    expect(page.locator(".tree-moves")).to_contain_text("Cylinder resigns")
    expect(page.locator(".tree-moves")).to_contain_text("Pyramid wins")


def test_the_first_pick_stays_hidden_until_both_are_in(page):
    def expect_it_hidden():
        expect(tool(page, "take")).to_be_visible()
        expect(page.locator("[data-playable], [data-walk], .island.end")).to_have_count(0)
        assert "DHEF" not in page.content() + page.url + page.evaluate(
            "JSON.stringify(history.state)"
        )
        assert page.input_value(".walk-bar input") == ""

    page.goto(address(TOGETHER, second="human"))
    await_turn(page)
    for name in "HEF":
        island(page, name).press("Space")
    page.keyboard.press("Enter")
    expect_it_hidden()
    expect(tool(page, "take")).to_be_focused()
    tool(page, "take").click()
    page.reload()
    expect_it_hidden()
    page.get_by_role("link", name="Games").click()
    expect(page.locator(".games-card")).to_have_count(1)
    assert "DHEF" not in page.content()
    page.go_back()
    expect_it_hidden()
    tool(page, "take").click()
    play(page, "GF")
    expect(message(page)).to_contain_text("Clash: both ended on F")
    expect(page.locator("[data-walk]")).to_have_count(2)
    expect(page.locator("[data-bar=F]")).to_be_visible()
    check_accessibility(page)
    play(page, "DEF")
    expect(message(page)).to_have_class("board-message bad")
    assert moves_in_address(page) == ["DHEF+GF"]


def test_the_computer_answers_a_pick(visit):
    page = visit(address(TOGETHER, first="1", second="human"))
    play(page, "GC")
    expect(page.locator(".move-rows button")).to_contain_text("+GC")


def test_a_round_is_entered_on_the_analysis_board(visit):
    page = visit(address(TOGETHER, "analysis"))
    play(page, "DE")
    play(page, "GF")
    expect_position(page, "EF/1/ED,FG/-")
    expect(page.locator("[data-verdict]")).to_be_empty()


def test_a_team_is_told_why_it_lost_and_the_game_is_reviewed(visit):
    moves = ["ABF", "GCFJIEA", "HIJ", "AED", "FB", "DA", "JGFC", "ADEH", "BEHDA", "HD", "CGJIHD"]
    rules = f"{TWO_V_ONE},sudden-death=yes"
    start = Game(Position(rules=Rules.parse(rules)), moves[:7]).position
    page = visit(address(rules, position=start, moves=",".join(moves[7:])))
    page.get_by_role("button", name="Why did Cylinder lose?").click()
    expect(page.locator(".coach-answer")).to_contain_text("ADEH loses. Step through best play")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".study-remark")).to_contain_text("Mistakes: Cube’s team 0, Cylinder 1")


def test_the_opening_of_two_against_two_is_not_known_yet(visit):
    page = visit(address(TWO_V_TWO, "analysis"))
    expect(page.locator(".study-progress")).to_contain_text("Solved")
    expect(page.locator("[data-verdict]")).to_have_text("Not known yet")
    page.get_by_role("link", name="Play from here").click()
    tool(page, "hint").click()
    expect(page.locator(".coach-advice").first).to_contain_text("Who wins is not known yet")


def test_the_lab_solves_teams_and_leaves_out_three_players(page):
    rules = f"{TWO_V_ONE},board=2-3-2"
    page.goto(address(rules, "lab", **{"with": THREE}))
    expect(page.get_by_role("alert").first).to_contain_text("three players")
    cells = page.locator(".lab-supplies a")
    for wood in (0, 8, 12):
        value = Engine(threads=1).value(Position(rules=Rules.parse(f"{rules},wood={wood}")))
        expect(cells.nth(wood)).to_have_attribute("data-sign", SIGNS[str(value)])
    expect(page.locator("[data-lab=starts]")).to_have_count(0)


def test_the_editor_places_and_removes_more_pawns(visit):
    page = visit(address(TWO_V_TWO, "editor"))
    page.get_by_role("group", name="Place on an island").get_by_label("Sphere").check()
    island(page, "B").click()
    expect_position(page, "AJHB/1/-/-")
    island(page, "B").click()
    page.get_by_role("group", name="To move").get_by_label("Sphere").check()
    expect_position(page, "AJH-/4/-/-")
    expect(page.get_by_text("A valid position.")).to_be_visible()


@pytest.mark.parametrize(
    ("variant", "moves"), [("2v1", ["HEFG", "GFE"]), ("together", ["DE", "DHI"])]
)
def test_a_lesson_leads_to_a_game_of_its_variant(visit, variant, moves):
    page = visit(f"/learn?variant={variant}")
    expect(page.get_by_text("a reader’s comments")).to_be_visible()
    for move, onward in zip(moves, ["Next", "Play it"], strict=True):
        play(page, move)
        page.get_by_role("link", name=onward, exact=True).click()
    expect(page.locator(".play .board-order")).to_contain_text("Unofficial")


def test_someone_who_is_out_can_still_read_why(visit):
    page = visit(address(THREE, moves="resign:1,GF", first="human", second="1"))
    expect(message(page)).to_contain_text("Cube resigned")
