"""No move is lost, and no seat."""

import re
import shutil

import httpx2
from playwright.sync_api import expect

from tests.browser.online.support import act, expect_board, invite, message, presence, sit
from tests.browser.support import check_accessibility, play
from tests.online.support import SHUFFLE
from tests.server.games.support import Pair
from tests.server.support import Server
from tests.support import run


def test_a_move_outlives_a_silent_connection_and_a_reload(new_page, http, relay):
    pair = Pair(http, SHUFFLE[:2], clock={"initial": 600})
    page = sit(new_page(url=relay.url), pair, 1)
    expect_board(SHUFFLE[:2], page)
    relay.swallow()
    play(page, "ED")
    expect(message(page)).to_have_text("Sending ED…")
    assert relay.swallowed.wait(60)
    relay.mend()
    expect(message(page)).to_have_text("Cylinder to move")
    pair.move(3, "FG")

    expect_board(SHUFFLE[:4], page)
    # Requests with a move, and whatever the page says on a socket: a masked frame of text.
    relay.swallow(lambda data: b"/moves" in data or (data[0] == 0x81 and data[1] > 127))
    play(page, "DE")
    assert relay.swallowed.wait(60)
    page.reload()
    expect(message(page)).to_have_text("Sending DE…")
    assert pair.get()["ply"] == 4
    relay.mend()
    expect(message(page)).to_have_text("Cylinder to move")
    assert pair.get()["moves"] == SHUFFLE[:5]

    relay.swallow(lambda data: data[0] == 0x81 and data[1] > 127)
    act(page, "draw")
    expect(page.locator("[data-action=withdraw-draw]")).to_be_visible()


def test_a_move_made_offline_is_sent_by_the_next_visit_or_said_not_to_count(new_page, http):
    pair = Pair(http, SHUFFLE[:2])
    context = sit(new_page(), pair, 1).context

    def move_offline_and_leave(moves, move):
        (page,) = context.pages
        expect_board(moves, page)
        context.set_offline(True)
        play(page, move)
        expect(message(page)).to_have_text(f"Sending {move}…")
        page.close()
        context.set_offline(False)
        return context.new_page()

    page = move_offline_and_leave(SHUFFLE[:2], "ED")
    page.goto("/games")
    page.get_by_role("link", name=re.compile("Waiting for 小明")).click()
    pair.move(3, "FG")
    page = move_offline_and_leave(SHUFFLE[:4], "DE")
    pair.post(2, "resign")
    page.goto(f"/online?game={pair.id}")
    expect(
        page.get_by_text("Your move DE did not count. The game was already over.")
    ).to_be_visible()
    expect_board(SHUFFLE[:4], page)


def test_a_seat_outlasts_an_empty_server_and_games_follows_the_backup(new_page, tmp_path):
    with (
        Server(tmp_path) as server,
        httpx2.Client(base_url=server.url, timeout=60, trust_env=False) as http,
    ):
        pair, host = Pair(http, SHUFFLE[:2]), new_page(url=server.url)
        invite(host)
        run("games", "backup", tmp_path / "backup", "--data", server.data)
        page = sit(new_page(url=server.url), pair, 1)
        expect_board(SHUFFLE[:2], page)
        pair.post(2, "resign")
        expect(page.locator("[data-result='1-0']")).to_be_visible()

        server.kill()
        shutil.rmtree(server.data)
        server.start()
        expect(host.get_by_text("Your seat is kept")).to_be_visible()
        page.goto("/games")
        expect(page.get_by_text("Cylinder resign")).to_be_visible()

        server.kill()
        shutil.rmtree(server.data)
        server.data.mkdir()
        shutil.copy(tmp_path / "backup", server.data / "games.sqlite3")
        server.start()
        expect(host.get_by_role("button", name="Withdraw")).to_be_visible()
        page.reload()
        expect(page.get_by_role("link", name=re.compile("小明.*Your turn"))).to_be_visible()
        expect(page.get_by_text("Cylinder resign")).to_have_count(0)
        expect(page).to_have_title(re.compile("^● 1 · "))


def private_link(page, scope, relay):
    act(page, "devices")
    act(page, f"link-{scope}")
    expect(page.locator("dialog [data-action=revoke]")).to_be_visible()
    link = page.input_value("dialog [name=link]")
    return re.sub(r"^http://[^/]+", relay.url, link)


def in_addresses(relay, link):
    lines = re.findall(rb"(?m)^(?:GET|POST|DELETE|Referer:) .*", relay.seen)
    assert lines
    return any(link.rpartition("=")[2].encode() in line for line in lines)


def test_another_device_plays_one_game_until_its_link_is_revoked(new_page, http, relay):
    pair = Pair(http)
    laptop, phone = sit(new_page(url=relay.url), pair, 1), new_page(phone=True)
    phone.goto(link := private_link(laptop, "game", relay))
    check_accessibility(laptop)
    play(phone, "DE")
    expect_board(["DE"], laptop)
    assert "link-" not in phone.url
    act(laptop, "revoke")
    expect(phone.get_by_text("has been revoked")).to_be_visible()
    expect(message(phone)).to_contain_text("You are watching")
    assert not in_addresses(relay, link)


def test_a_linked_device_has_all_the_games_old_and_new(new_page, http, relay):
    older = Pair(http)
    laptop = sit(new_page(url=relay.url), older, 1, "/games")
    phone = new_page(phone=True, url=relay.url)
    phone.goto(link := private_link(laptop, "player", relay))
    phone.get_by_role("button", name="Link this device").click()
    phone.get_by_role("link", name=re.compile("小明.*Your turn")).click()
    expect(presence(phone, 1)).to_have_attribute("data-presence", "you")
    newer = invite(phone).rpartition("/")[2]
    act(laptop, "revoke")
    expect(phone.get_by_role("button", name="Join")).to_be_visible()
    laptop.goto(f"/{newer}")
    expect(laptop.get_by_role("button", name="Withdraw")).to_be_visible()
    assert not in_addresses(relay, link)


def test_a_host_at_the_shared_address_is_led_back_to_their_seat(new_page, relay):
    host = new_page(url=relay.url)
    host.goto(invite(host))
    expect(host.get_by_role("heading", name="your own invitation")).to_be_visible()
    expect(host.get_by_role("button", name="Join")).to_be_hidden()
    host.get_by_role("link", name="Back to my seat").click()
    expect(host.get_by_role("button", name="Withdraw")).to_be_visible()
