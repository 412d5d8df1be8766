"""A game is in view as a whole, and taps and swipes do only what is meant."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import await_turn, centre, island, moves_in_address, tap, tool

SIZES = [
    *((320, 568), (360, 740), (768, 1024)),
    *((740, 360), (667, 331), (568, 320), (844, 390), (1024, 768), (1280, 800)),
]
# An element counts as seen only if a tap near each of its corners would reach it.
HIDDEN_PARTS = """(selectors) => selectors.filter((selector) => {
  const parts = [...document.querySelectorAll(selector)].filter((part) => part.offsetWidth);
  return !parts.length || parts.some((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const owner = part.closest(".play-player") ?? part;
    const seen = (x, y) => owner.contains(document.elementFromPoint(x, y));
    return ![left + 6, right - 6].every((x) => seen(x, top + 6) && seen(x, bottom - 6));
  });
})"""
CUT_CHOICES = """() => [...document.querySelectorAll("select")].flatMap((select) => {
  const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(select);
  const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const texts = select.clientWidth ? [...select.options].map(({ text }) => text) : [];
  return texts.filter((text) => ruler.measureText(text).width > room + 1);
})"""
BOARD = [".board-table", ".board-message"]
WALKING = [*BOARD, '[data-action="confirm"]']
OFFERS = ".game-offers .button"
SCENES = {
    "/": [*WALKING, OFFERS],
    "/?moves=DE,GF&clock=5400,30": [*WALKING, ".side-1 .clock", ".side-2 .clock", OFFERS],
    "/?moves=DABCFGJIEH,GCBFIHED&clock=300,3": [*BOARD, "[data-result]", OFFERS],
    "/?rules=2025-06,board=3-4-5-4-3&moves=HIEBCGKJNMQRS": WALKING,
    "/?moves=DEF&lang=zh-Hant&clock=60,2": [*WALKING, ".clock", OFFERS],
    "/?rules=2025-01,players=2v2&moves=AB&clock=300,3": [*WALKING, ".play-player", OFFERS],
    "/learn": [*WALKING, ".game-head h1"],
    "/puzzles?position=DG/1/DE,EF,FG/-": [*WALKING, ".game-head h1"],
    "/review?moves=DEF,GFED,FG": [*WALKING, OFFERS],
}


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function(
        f"() => document.documentElement.style.getPropertyValue('--view') === '{height}px'"
    )


def touch(page, *points):
    """One finger that comes down on the first point, passes the others and lifts."""
    screen = page.context.new_cdp_session(page)
    for index, point in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_all_that_a_move_needs_is_in_view_at_every_size(new_page):
    page = new_page(phone=True)
    for address, parts in SCENES.items():
        page.goto(address)
        page.wait_for_selector("[data-position]")
        for width, height in SIZES:
            resize(page, width, height)
            assert page.evaluate(HIDDEN_PARTS, parts) == [], (address, width, height)
            assert page.evaluate("document.documentElement.scrollWidth") == width, address
            assert page.locator("[data-island]").first.bounding_box()["width"] >= 28, address


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_a_new_game_starts_with_the_board_in_view(new_page, size):
    page = new_page(phone=True)
    page.goto("/?moves=DE,GF")
    resize(page, *size)
    tool(page, "new").scroll_into_view_if_needed()
    assert page.evaluate(HIDDEN_PARTS, [".play-players"])
    tool(page, "new").click()
    page.get_by_role("button", name="Start", exact=True).click()
    assert page.evaluate(HIDDEN_PARTS, [*WALKING, ".play-players"]) == []


def test_a_swipe_from_any_island_leaves_the_walk_alone(new_page):
    page = new_page(phone=True)
    page.goto("/?second=human")
    await_turn(page)
    for name in "EI":
        island(page, name).click()
    # Up and down from every island, and from the walk's end back along it and off the board.
    swipes = [(name, 0, rise) for name in "ADEFHIJ" for rise in (-170, 120)]
    for name, across, down in [*swipes, ("J", -170, 0), ("I", -130, -250)]:
        page.evaluate("scrollTo(0, 0)")
        x, y = centre(page, name).values()
        touch(page, *({"x": x + across * n / 5, "y": y + down * n / 5} for n in range(6)))
        assert page.get_by_label("Type a move").input_value() == "DEI", (name, across, down)


# Two taps that come well within a double tap's time, however slow this machine is.
def double_tap(page, target, between=None):
    box = target.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now() / 1000")
    for delay, kind in ((0, "Start"), (0.05, "End"), (0.35, "Start"), (0.4, "End")):
        if delay == 0.35 and between:
            between(point)
        points = [point] if kind == "Start" else []
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": start + delay}
        screen.send("Input.dispatchTouchEvent", event)


def test_the_second_half_of_a_double_tap_presses_nothing_new(new_page):
    page = new_page(phone=True)
    page.add_init_script("""localStorage['konigsberg.warn'] = '{"version":1,"value":true}'""")
    page.goto("/?moves=DEF,GFED,FG")
    anyway = page.get_by_role("button", name="Play it anyway")

    def put_under_the_finger(point):
        anyway.evaluate(
            """(button, {x, y}) => Object.assign(button.style,
              {position: "fixed", left: `${x - 30}px`, top: `${y - 15}px`})""",
            point,
        )

    await_turn(page)
    for name in "EF":
        island(page, name).click()
    double_tap(page, tool(page, "confirm"), put_under_the_finger)
    page.get_by_role("button", name="Think again").click()
    assert len(moves_in_address(page)) == 3

    page.goto("/?moves=DE,GF,EA")
    double_tap(page, tool(page, "undo"))
    expect(page.locator(".move-rows button")).to_have_count(1)
    tap(page, "GC")
    expect(page.locator(".move-rows button")).to_have_count(2)


def test_the_second_half_of_a_double_click_presses_nothing_new(visit):
    page = visit("/?moves=DE,GF")
    tool(page, "resign").dblclick()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    tool(page, "undo").dblclick()
    assert moves_in_address(page) == []


def test_the_board_stays_put_when_a_lesson_is_passed(new_page):
    page = new_page(phone=True, locale="zh-TW", viewport={"width": 360, "height": 640})
    page.goto("/learn")
    await_turn(page)
    before = centre(page, "J")
    tap(page, "DEB")
    expect(page.locator(".exercise-actions .primary")).to_be_visible()
    assert centre(page, "J") == pytest.approx(before, abs=5)


def test_no_choice_is_cut_off_on_a_phone(new_page):
    page = new_page(phone=True)
    for address in ("/editor?rules=2025-01,players=2v2", "/?rules=2025-06,players=3"):
        page.goto(address)
        page.wait_for_selector("[data-position]")
        assert page.evaluate(CUT_CHOICES) == [], address
        assert page.evaluate("document.documentElement.scrollWidth") == 360, address
    tool(page, "new").click()
    assert page.evaluate(CUT_CHOICES) == []
