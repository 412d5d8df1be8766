"""Online play in real browsers, each with storage of its own."""

import re

import httpx2
from playwright.sync_api import expect

from konigsberg import Game
from konigsberg.records import load
from tests.browser.support import check_accessibility, expect_position, play, walk
from tests.online.support import SHUFFLE
from tests.server.games.support import Pair
from tests.server.support import Server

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


def test_two_browsers_play_through_a_reload_a_dropped_connection_and_a_restart(new_page, tmp_path):
    with Server(tmp_path) as server:
        host = new_page(url=server.url)
        guest = new_page(url=server.url, phone=True, locale="zh-TW")
        link = invite(host, MARKUP, clock="3600")
        join(guest, link)
        expect(guest.locator("[data-side='1'] .online-name")).to_have_text(MARKUP)
        expect(host).to_have_title(re.compile("● Your turn"))
        play(host, SHUFFLE[0])
        expect(guest).to_have_title(re.compile("● 輪到你了"))
        expect(host).to_have_title(re.compile("^Cylinder to move"))
        expect(guest.locator(".board-message")).to_contain_text("依序點選發亮的島")

        guest.reload()
        play(guest, SHUFFLE[1])

        expect_board(SHUFFLE[:2], guest)
        guest.context.set_offline(True)
        expect(guest.get_by_text("連線中斷")).to_be_visible()
        play(host, SHUFFLE[2])
        expect_board(SHUFFLE[:3], host)
        guest.context.set_offline(False)
        play(guest, SHUFFLE[3])

        walk(host, SHUFFLE[4])
        server.kill()
        act(host, "confirm")  # The move waits for the server.
        expect(host.get_by_text("Not connected. Trying again")).to_be_visible()
        server.start()
        expect_board(SHUFFLE[:5], host, guest)
        expect(presence(host, 2)).to_have_attribute("data-presence", "here")
        check_accessibility(guest)

        expect(host.locator("main a[href*=analysis], main a[href*=review]")).to_have_count(0)
        for ply in range(5, len(SHUFFLE)):
            play((host, guest)[ply % 2], SHUFFLE[ply])
        expect(host.locator("[data-result='1/2-1/2']")).to_have_text("Draw by repetition")
        expect(guest.locator("[data-result='1/2-1/2']")).to_be_visible()
        expect(guest.locator(".board-message")).to_have_text("同一局面出現了三次。")
        host.get_by_role("button", name="Export").click()
        with host.expect_download() as download:
            host.locator("dialog").get_by_role("button", name="Download").click()
        host.keyboard.press("Escape")
        (record,) = load(download.value.path())
        assert (list(record.moves), record.tags["First"]) == (SHUFFLE, MARKUP)
        host.get_by_role("link", name="Review").click()
        expect(host).to_have_url(re.compile(r"/review\?moves=DE,GF"))


def test_offers_watchers_a_second_tab_and_my_games(new_page):
    host, guest, watcher = new_page(), new_page(locale="zh-CN"), new_page()
    link = invite(host, rules="2025-06")
    check_accessibility(host)
    watcher.goto(link)
    expect(watcher.get_by_role("button", name="Join")).to_be_visible()
    join(guest, link)
    expect(watcher.get_by_role("heading", name="Cube to move")).to_be_visible()
    expect(watcher.locator("[data-action=resign], [data-playable]")).to_have_count(0)

    play(host, "DEF")
    expect_board(["DEF"], host, guest, watcher)
    act(host, "takeback")
    act(guest, "accept-takeback")
    expect_board([], host, guest, watcher)

    walk(host, "DA")
    act(guest, "draw")  # News leaves a half-entered walk alone.
    act(host, "decline-draw")
    act(host, "confirm")
    expect_board(["DA"], guest)

    tab = guest.context.new_page()
    tab.goto("/games")
    guest.close()
    expect(presence(host, 2)).to_have_attribute("data-presence", "away")
    tab.get_by_role("link", name=re.compile("Ann.*轮到你了")).click()
    play(tab, "GF")
    expect_board(["DA", "GF"], host)
    expect(host.locator(".board-message")).to_have_text("This move must build a bridge.")

    act(host, "resign")
    host.locator("dialog").get_by_role("button", name="Resign").click()
    expect(watcher.locator("[data-result='0-1']")).to_be_visible()
    act(host, "rematch")
    act(tab, "accept-rematch")
    expect(presence(host, 2)).to_have_attribute("data-presence", "you")
    play(tab, "DH")
    watcher.get_by_role("link", name="Next game").click()
    expect_board(["DH"], host, watcher)


def test_a_guest_whose_answer_was_lost_still_has_the_seat(page, server):
    def swallow_the_answer(route):
        route.fetch()
        route.fulfill(status=502)

    with httpx2.Client(base_url=server.url, timeout=60, trust_env=False) as http:
        pair = Pair(http, join=False, clock={"initial": 1})
        page.route("**/join", swallow_the_answer, times=1)
        join(page, f"/online?game={pair.id}.")
        pair.move(0, "DE")
    play(page, "GF")
    expect(page.locator("[data-result='0-1']")).to_have_text("Cylinder wins on time")
    expect(page.locator("[data-side='1'] [role=timer]")).to_have_text("0:00.0")


def test_an_invitation_gains_its_code_once_the_server_can_be_reached(new_page, tmp_path):
    with Server(tmp_path) as local:
        host = new_page(url=local.url)
        link = invite(host)
        expect(host.get_by_text("konigsberg serve --host 0.0.0.0")).to_be_visible()
        expect(host.get_by_alt_text("QR code")).to_be_hidden()
    public = Server(tmp_path, "--public-url", "https://games.example.org")
    public.port = local.port
    with public:
        expect(host.get_by_alt_text("QR code")).to_be_visible()
        assert host.input_value("[name=link]") == link.replace(
            local.url, "https://games.example.org"
        )


def test_a_withdrawn_invitation_says_so(new_page):
    host, guest = new_page(), new_page()
    guest.goto(invite(host))
    expect(guest.get_by_role("button", name="Join")).to_be_visible()
    host.get_by_role("button", name="Withdraw").click()
    expect(guest.get_by_text("There is no such game")).to_be_visible()
    expect(host).to_have_url(re.compile("/invite$"))
