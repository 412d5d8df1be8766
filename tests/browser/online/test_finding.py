"""The lobby, and a club's round robin."""

import re

from playwright.sync_api import expect

from konigsberg.records import load
from tests.browser.online.support import MARKUP, act, join
from tests.browser.support import check_accessibility, play
from tests.online.support import TRAP
from tests.server.games.support import Pair


def test_a_challenge_is_posted_taken_up_and_watched(new_page, http):
    Pair(http, join=False, name="Private")
    host, guest = new_page(), new_page(phone=True)
    host.goto("/lobby")
    host.get_by_role("link", name="Post a challenge").click()
    host.fill("[name=name]", MARKUP)
    host.check("[type=radio][value='1']")
    host.select_option("[name=clock]", label="3 days a move")
    host.click("[type=submit]")
    expect(host.get_by_text("Your challenge is in the lobby")).to_be_visible()
    guest.goto("/lobby")
    card = guest.locator(".online-card")
    expect(card).to_have_text([re.compile(f"{re.escape(MARKUP)}Waiting now3 days a move")])
    check_accessibility(guest)
    join(guest, card.get_attribute("href"))
    expect(host).to_have_title(re.compile("● Your turn"))
    guest.goto("/lobby")
    expect(card).to_have_text([re.compile(f"{re.escape(MARKUP)} – 小明")])


def test_a_round_robin_from_its_link_to_its_table_and_file(new_page):
    organiser, pupil = new_page(), new_page(phone=True, locale="zh-TW")
    organiser.goto("/club")
    organiser.fill("[name=title]", "冬季賽")
    organiser.click("[type=submit]")
    pupil.goto(organiser.input_value("[name=link]"))
    for page, name in ((pupil, MARKUP), (organiser, "Ann")):
        page.fill("[name=name]", name)
        page.click("[type=submit]")
        expect(page.locator(".online-rows")).to_contain_text(name)
    act(organiser, "start")
    organiser.locator("dialog").get_by_role("button", name="Start").click()
    organiser.locator("section").get_by_role("link", name="Play").click()
    pupil.reload()
    pupil.locator("section").get_by_role("link", name="進入").click()
    play(organiser, TRAP[0])
    play(pupil, TRAP[1])
    organiser.locator(".online-result").get_by_role("link", name="table").click()
    expect(organiser.locator("tbody tr")).to_have_text([f"1{MARKUP}11000", "2Ann00010"])
    check_accessibility(organiser)
    with organiser.expect_download() as download:
        organiser.get_by_role("link", name="Download the games").click()
    (record,) = load(download.value.path())
    assert (list(record.moves), record.tags["Second"]) == (TRAP, MARKUP)
