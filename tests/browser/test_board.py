"""Entering a walk, and what the board shows of it."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.support import (
    await_turn,
    centre,
    check_accessibility,
    drag,
    expect_position,
    island,
    moves_in_address,
    play,
    type_move,
    walk,
)

FRIENDS = "/?first=human&second=human"


def attributes(page, selector, name):
    return page.locator(selector).evaluate_all(f"(all) => all.map((e) => e.getAttribute('{name}'))")


def lit(page):
    return "".join(attributes(page, ".island.next", "data-island"))


def typed(page):
    return page.get_by_label("Type a move")


def message(page):
    return page.locator(".board-message")


def test_a_walk_lights_its_next_steps_and_can_be_shortened_or_dropped(visit):
    page = visit(f"{FRIENDS}&moves=DEF,GJ")
    await_turn(page)
    assert lit(page) == "BCEGIJ"
    walk(page, "FBED")
    assert lit(page) == "AH"
    island(page, "E").click()
    expect(typed(page)).to_have_value("FBE")
    assert lit(page) == "ADHI"
    page.keyboard.press("Backspace")
    expect(typed(page)).to_have_value("FB")
    page.keyboard.press("Escape")
    expect(typed(page)).to_have_value("")
    expect(page.locator('[data-action="confirm"]')).to_be_disabled()
    assert attributes(page, ".trail", "data-walk") == ["GJ"]


def test_the_last_move_shows_its_direction_though_its_wood_points_back(visit):
    page = visit(f"{FRIENDS}&moves=DEF")
    assert attributes(page, ".bridges [data-arrow]", "data-arrow") == ["ED", "FE"]
    pointing_right = "(all) => all.map((arrow) => arrow.getCTM().a > 0)"
    assert page.locator(".stride").evaluate_all(pointing_right) == [True, True]
    origin = page.locator(".origin").bounding_box()
    assert origin["x"] < centre(page, "D")["x"] < origin["x"] + origin["width"]


def test_ghosts_show_wood_then_iron_and_the_arrows_afterwards(visit):
    page = visit(f"{FRIENDS}&rules=2025-01,wood=2&position=DG/1/DE/-")
    walk(page, "DEFC")
    assert attributes(page, ".ghosts .turned", "data-arrow") == ["ED"]
    assert attributes(page, ".ghosts .built:has(.wood)", "data-arrow") == ["FE"]
    assert attributes(page, ".ghosts .built:has(.iron)", "data-arrow") == ["FC"]
    expect(message(page)).to_have_text(
        "Builds 1 wood and 1 iron. 2 wooden bridges will turn round."
    )
    expect(page.locator(".supply .wanted")).to_have_count(2)
    page.keyboard.press("Enter")
    expect(page.get_by_role("group", name="Bridges left")).to_have_text("Wood 0Iron 16")


def test_a_refused_step_says_why_and_keeps_the_walk(page):
    sentences = {
        "en": "Step 2, D to E, goes against the arrow.",
        "zh-Hant": "第 2 步（D 到 E）：不能逆著箭頭走。",
        "zh-Hans": "第 2 步（D 到 E）：不能逆着箭头走。",
    }
    page.goto(f"{FRIENDS}&position=AG/1/ED/-")
    for language, sentence in sentences.items():
        page.locator("header select").select_option(language)
        walk(page, "ADE")
        expect(message(page)).to_have_text(sentence)
        expect(page.locator(".walk-bar input")).to_have_value("AD")


def test_each_refusal_of_a_typed_move_is_explained(visit):
    page = visit(f"{FRIENDS}&rules=2023&position=DG/1/DE/-")
    refusals = {
        "<b>x": "“<b>x” is not a move",
        "DE,GF": "is not a move",
        "GF": "A walk starts where your pawn stands, on D.",
        "DF": "Step 1, D to F, joins islands that are not neighbours.",
        "DEAD": "Step 3, A to D, returns to an island",
        "DEFG": "may pass through your opponent on G, but not end there",
        "DE": "a move must still build",
    }
    await_turn(page)
    for text, sentence in refusals.items():
        typed(page).fill(text)
        typed(page).press("Enter")
        expect(message(page)).to_contain_text(sentence)
    assert moves_in_address(page) == []
    typed(page).fill("ｄ→e - f")
    typed(page).press("Enter")
    expect_position(page, "FG/2/ED,FE/-")


def test_the_board_is_walked_by_arrow_keys_and_described_in_words(visit):
    page = visit(FRIENDS)
    await_turn(page)
    page.get_by_role("button", name="Skip to the content").press("Enter")
    for _ in ("Cube's card", "Cylinder's card", "the board"):
        page.keyboard.press("Tab")
    expect(island(page, "D")).to_be_focused()
    for key in ("ArrowRight", "Space", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(typed(page)).to_have_value("DEB")
    check_accessibility(page)
    page.keyboard.press("Enter")
    expect_position(page, "BG/2/BE,ED/-")
    expect(island(page, "B")).to_be_focused()
    described = "Island E, wooden bridge from B, wooden bridge to D"
    expect(island(page, "E")).to_have_accessible_name(described)
    expect(page.get_by_role("log")).to_contain_text("Cube walked D E B. Builds 2 wood.")


def test_dragging_back_shortens_the_walk(visit):
    page = visit(FRIENDS)
    drag(page, "DEFCFB")
    expect(typed(page)).to_have_value("DEFB")


def test_a_finger_drags_a_walk_and_a_second_finger_adds_nothing(new_page):
    page = new_page(phone=True)
    page.goto(FRIENDS)
    await_turn(page)
    screen = page.context.new_cdp_session(page)

    def touch(kind, *islands):
        points = [{**centre(page, name), "id": finger} for finger, name in enumerate(islands)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", "D")
    for name in "EF":
        touch("touchMove", name)
    expect(typed(page)).to_have_value("DEF")
    touch("touchStart", "F", "I")
    touch("touchMove", "F", "J")
    touch("touchEnd")
    page.click('[data-action="confirm"]')  # Two fingers may fling the page, and a tap only stop it.
    expect_position(page, "FG/2/ED,FE/-")


def test_double_clicks_play_one_move(visit):
    page = visit(FRIENDS)
    await_turn(page)
    island(page, "E").dblclick()
    page.dblclick('[data-action="confirm"]')
    page.keyboard.press("Enter")
    type_move(page, "GF")
    expect_position(page, "EF/1/ED,FG/-")
    assert moves_in_address(page) == ["DE", "GF"]


def test_the_pawn_walks_and_builds_before_the_wood_turns(new_page):
    page = new_page(reduced_motion="no-preference")
    page.add_init_script("""
      const animate = Element.prototype.animate;
      window.played = [];
      Element.prototype.animate = function (frames, timing) {
        const kind = /translate|scale|rotate(?!.*scale)/.exec(frames[0].transform)?.[0];
        played.push([kind, timing.delay, timing.delay + timing.duration]);
        return animate.call(this, frames, timing);
      };""")
    page.goto(FRIENDS)
    play(page, "DEF")
    expect_position(page, "FG/2/ED,FE/-")
    played = page.evaluate("played")
    [pawn], laid, turns = (
        [times for name, *times in played if name == kind]
        for kind in ("translate", "scale", "rotate")
    )
    assert len(laid) == len(turns) == 2
    assert all(one[1] <= other[0] for one, other in pairwise([*laid, turns[0]]))
    assert pawn[1] <= turns[0][0]

    page.emulate_media(reduced_motion="reduce")
    play(page, "GJ")
    expect_position(page, "FJ/1/ED,FE,JG/-")
    assert page.evaluate("played") == played
