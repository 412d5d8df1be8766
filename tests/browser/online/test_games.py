"""Online play in real browsers, each with storage of its own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.online.support import (
    MARKUP,
    act,
    expect_board,
    invite,
    join,
    message,
    presence,
    sit,
)
from tests.browser.support import check_accessibility, play, tool, walk
from tests.online.support import SHUFFLE
from tests.server.games.support import Pair
from tests.server.support import Server
from tests.support import wait_until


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
        expect(host.locator(".clock.running")).to_have_count(0)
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
        host.get_by_role("link", name="Review").click()
        expect(host).to_have_url(re.compile(r"/review\?moves=DE,GF"))


def test_offers_watchers_a_second_tab_and_my_games(new_page):
    host, guest, watcher = new_page(), new_page(locale="zh-CN"), new_page()
    link = invite(host, rules="2025-06")
    check_accessibility(host)
    watcher.goto(link)
    expect(watcher.get_by_role("button", name="Join")).to_be_visible()
    join(guest, link)
    expect(message(watcher)).to_have_text("You are watching · Cube to move")
    expect(watcher.locator("[data-action=resign], [data-playable]")).to_have_count(0)

    play(host, "DEF")
    play(guest, "GC")
    expect_board(["DEF", "GC"], host)
    act(host, "takeback")
    expect(watcher.get_by_text("Ann asks to take back DEF and GC.")).to_be_visible()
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
    tab.goto("/games")
    tab.get_by_role("link", name=re.compile("Ann 想再来一局")).click()
    tab.press("[data-action=accept-rematch]", "Enter")
    expect(presence(host, 2)).to_have_attribute("data-presence", "you")
    expect(tab.locator("[data-position]")).to_be_focused()
    play(tab, "DH")
    watcher.get_by_role("link", name="Next game").click()
    expect_board(["DH"], host, watcher)


def test_a_guest_whose_answer_was_lost_still_has_the_seat(page, http):
    def swallow_the_answer(route):
        route.fetch()
        route.fulfill(status=502)

    pair = Pair(http, join=False, clock={"initial": 1})
    page.route("**/join", swallow_the_answer, times=1)
    join(page, f"/online?game={pair.id}.")
    pair.move(0, "DE")
    play(page, "GF")
    expect(page.locator("[data-result='0-1']")).to_have_text("Cylinder wins on time")
    expect(page.locator("[data-side='1'] [role=timer]")).to_have_text("0:00.0")


# Notes each draw button that a tap would press at the moment when the offers change.
_WATCH_FOR_TAPPABLE = """() => {
  window.tappable = [];
  new MutationObserver(() => {
    for (const button of document.querySelectorAll("[data-action$=draw]")) {
      const { x, y, width, height } = button.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      const changed = document.querySelector(".online-offers").textContent !== window.offers;
      if (changed && button.contains(hit)) tappable.push(button.dataset.action);
    }
    window.offers = document.querySelector(".online-offers").textContent;
  }).observe(document.querySelector(".online-offers"), { childList: true });
}"""
_LOOKING_AWAY = """
  document.hasFocus = () => false;
  [window.notes, window.tones] = [[], 0];
  window.Notification = class {
    static permission = "default";
    static requestPermission = async () => (Notification.permission = "granted");
    constructor(text) {
      if (android) throw new TypeError("Illegal constructor");
      notes.push(text);
    }
  };
  ServiceWorkerRegistration.prototype.showNotification = async function (text) {
    if (this.active) notes.push(text);
  };
  window.AudioContext = class extends AudioContext {
    get state() { return "running"; }
    createOscillator() { tones += 1; return super.createOscillator(); }
  };
"""
SIZES = [(320, 568), (568, 320), (667, 331), (740, 360), (844, 390), (1024, 768)]


def test_all_that_matters_is_in_view_and_a_double_tap_agrees_to_nothing(new_page, http):
    pair = Pair(http, SHUFFLE[:2], guest="W" * 40, clock={"initial": 10800})
    page = sit(new_page(phone=True), pair, 1)
    pair.post(2, "offers", kind="draw")
    pair.post(2, "offers", kind="takeback")
    walk(page, "ED")
    expect(page.get_by_text("Let them undo GF?")).to_be_visible()
    parts = "[data-position], .board-message, [role=timer], .online-offer, [data-action=confirm]"
    expect(page.locator(parts)).to_have_count(7)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for part in page.locator(parts).all():
            expect(part, f"{width}x{height}").to_be_in_viewport(ratio=0.99, timeout=5000)

    page.set_viewport_size({"width": 740, "height": 360})
    page.evaluate(_WATCH_FOR_TAPPABLE)
    for action, ply in (("accept-takeback", 1), ("confirm", 3)):
        if action == "confirm":
            pair.post(2, "moves", ply=1, move="GF")
            walk(page, "ED")
        tool(page, action).tap()
        expect_board(SHUFFLE[:ply], page)
        pair.post(2, "offers", kind="draw")
        page.wait_for_selector("[data-action=accept-draw]")
        assert page.evaluate("tappable") == []
    assert (pair.get()["status"], pair.get()["offers"]) == ("playing", {"draw": 2})


def test_the_largest_board_is_played_with_days_a_move_and_called_off(new_page, http):
    pair = Pair(http, rules="2025-01,board=3-4-5-4-3", clock={"days": 3})
    page = sit(new_page(phone=True), pair, 1)
    expect(page.get_by_role("timer")).to_have_text(["3 d 0 h"] * 2)
    play(page, "HDABCGKOS")
    expect(message(page)).to_have_text("Cylinder to move")
    act(page, "call-off")
    page.locator("dialog").get_by_role("button", name="Call off").click()
    expect(page.locator("[data-result]")).to_have_text("The game was called off")
    assert pair.get()["moves"] == ["HDABCGKOS"]


@pytest.mark.parametrize("android", ["false", "true"])
def test_a_turn_calls_a_player_who_looks_elsewhere(new_page, http, android):
    pair, page = Pair(http), new_page()
    page.add_init_script(f"const android = {android}; {_LOOKING_AWAY}")
    act(sit(page, pair, 2), "notify")
    pair.move(0, "DE")
    expect(page).to_have_title(re.compile("● Your turn"))
    assert wait_until(lambda: page.evaluate("notes"), 60) == ["Your turn · Against Ann"]
    assert page.evaluate("tones") > 0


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
