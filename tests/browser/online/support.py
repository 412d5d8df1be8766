"""Using the online screens as a person does."""

import json

from playwright.sync_api import expect

from konigsberg import Game
from tests.browser.support import expect_position

MARKUP = "<img src=x onerror=alert(1)>"


def invite(page, name="Ann", **choices):
    """Invite as Cube, and return the link."""
    page.goto("/invite")
    page.fill("[name=name]", name)
    page.check("[type=radio][value='1']")
    for field, value in choices.items():
        page.select_option(f"[name={field}]", value)
    page.click("[type=submit]")
    return page.input_value("[name=link]")


def join(page, link, name="小明"):
    page.goto(link)
    page.fill("[name=name]", name)
    page.click("[type=submit]")
    expect(presence(page, 2)).to_have_attribute("data-presence", "you")


def presence(page, side):
    return page.locator(f"[data-side='{side}'] [data-presence]")


def act(page, action):
    page.click(f"[data-action={action}]")


def expect_board(moves, *pages):
    for page in pages:
        expect_position(page, Game(moves=moves).position)


def sit(page, pair, side, screen=None):
    """Give the browser a seat as the release stored it, and open the game."""
    seats = {"version": 1, "value": {pair.id: {"token": pair.tokens[side], "side": side}}}
    keep = f"localStorage['konigsberg.online-seats'] ??= {json.dumps(json.dumps(seats))}"
    page.context.add_init_script(f"if (location.host) {keep}")
    page.goto(screen or f"/online?game={pair.id}")
    return page


def message(page):
    return page.locator(".board-message")
