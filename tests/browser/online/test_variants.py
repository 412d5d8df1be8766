"""Three and four players, and simultaneous picks, each in a browser of their own."""

import re

from playwright.sync_api import expect

from konigsberg import Game, Position
from tests.browser.online.support import act, message, presence, sit
from tests.browser.support import check_accessibility, expect_position, play
from tests.server.games.support import Pair

SECRET = "DHIJFCBA"


def expect_game(rules, moves, *pages):
    for page in pages:
        expect_position(page, Game(Position(rules=rules), moves).position)


def test_four_sit_down_from_one_link_agree_a_draw_and_change_seats(new_page):
    rules = "2025-01,players=2v2"
    ann, bob, cy, di = new_page(), new_page(), new_page(phone=True, locale="zh-TW"), new_page()
    ann.goto(f"/invite?rules={rules}")
    ann.fill("[name=name]", "Ann")
    ann.get_by_role("radio", name="Cube").check()
    ann.click("[type=submit]")
    expect(ann.locator("h1")).to_have_text("Waiting for 3 more players")
    link = ann.input_value("[name=link]")
    for page, name in ((bob, "Bob"), (cy, "小明"), (di, "Di")):
        page.goto(link)
        page.fill("[name=name]", name)
    check_accessibility(cy)

    for page in (bob, di):
        page.check("[name=seat][value='4']")
    bob.click("[type=submit]")
    expect(di.locator("[data-seat='4']")).to_contain_text("Bob")
    act(bob, "withdraw")
    di.check("[name=seat][value='4']")
    cy.check("[name=seat][value='3']")
    for page in (di, cy):
        page.click("[type=submit]")
    expect(ann.locator("h1")).to_have_text("Waiting for one more player")
    bob.goto(link)
    bob.click("[type=submit]")

    table, moves = [ann, bob, cy, di], ["AB", "JG", "HI", "CF"]
    for seat, (page, move) in enumerate(zip(table, moves, strict=True), start=1):
        expect(presence(page, seat)).to_have_attribute("data-presence", "you")
        play(page, move)
    expect_game(rules, moves, *table)
    check_accessibility(cy)
    act(ann, "draw")
    act(bob, "accept-draw")
    expect(bob.locator(".online-offer")).to_contain_text("Waiting for 小明 and Di")
    for page in (cy, di):
        act(page, "accept-draw")
    asked = []
    for event in ("request", "websocket"):
        di.on(event, lambda each: asked.append(each.url))
    act(di, "rematch")
    for page in (ann, bob, cy):
        act(page, "accept-rematch")
    for seat, page in enumerate([di, ann, bob, cy], start=1):
        expect(presence(page, seat)).to_have_attribute("data-presence", "you")
    assert not [url for url in asked if not url.endswith("/offers")]  # sent if the socket is slow
    ann.goto("/games")
    expect(ann.locator(".online-card")).to_contain_text("With 小明, against Di and Bob")


def test_of_three_one_resigns_and_the_others_play_on(new_page, http):
    rules = "2025-01,players=3"
    table = Pair(http, rules=rules, clock={"initial": 600}).seat(3, name="Cy")
    pages = ann, bob, cy = [sit(new_page(), table, seat) for seat in (1, 2, 3)]
    for page, move in zip(pages, ["AB", "GJ", "HI"], strict=True):
        play(page, move)
    act(bob, "resign")
    expect(bob.get_by_role("dialog")).to_contain_text("the other two play on")
    bob.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(message(bob)).to_contain_text("You are out")
    expect(presence(ann, 2)).to_have_text("Out")
    expect(ann.locator("[data-action=takeback]")).to_be_disabled()
    play(ann, "BA")
    expect(cy.locator("[data-side='3'] .clock.running")).to_be_visible()
    table.post(3, "resign")
    for page in pages:
        expect(page.locator("[data-result='1-0-0']")).to_be_visible()
        expect(message(page)).to_have_text("Pyramid resigned.")


def test_a_pick_is_seen_only_by_its_owner_until_both_are_in(new_page, http):
    rules = "2025-01,turns=together"
    pair = Pair(http, rules=rules, clock={"initial": 600})
    ann, bob, heard = sit(new_page(), pair, 1), new_page(phone=True), []
    bob.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    sit(bob, pair, 2)
    play(ann, "DE")
    play(bob, "GFE")
    expect(message(ann)).to_contain_text("barred")
    expect(ann.locator(".clock.running")).to_have_count(2)

    play(ann, SECRET)
    expect(presence(bob, 1)).to_have_text("Picked")
    expect(bob.locator("[data-side='1'] .clock.running")).to_have_count(0)
    ann.reload()
    for page in (ann, sit(new_page(), pair, 1)):
        expect(message(page)).to_contain_text(f"You picked {SECRET}")
        expect(page.locator("[data-playable]")).to_have_count(0)
    assert heard
    assert SECRET not in "".join(
        [bob.content(), bob.evaluate("JSON.stringify(localStorage)"), *heard]
    )

    play(bob, "GJ")
    expect(ann).to_have_title(re.compile("● Pick your walk"))
    assert pair.get()["moves"] == ["DE+GFE", f"{SECRET}+GJ"]
    expect_game(rules, pair.get()["moves"], ann, bob)
