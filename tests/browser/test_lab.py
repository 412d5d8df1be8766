from playwright.sync_api import expect

from konigsberg import Game, Position, Rules
from konigsberg.engine import Engine
from konigsberg.lab.cases import SIGNS, all_starts, all_supplies, cases
from tests.browser.support import check_accessibility, expect_position, tool

SMALL = "2025-01,board=2-3-2"


def expect_state(page, state):
    expect(page.locator(".lab-progress")).to_have_attribute("data-state", state)


def signs(page, table):
    cells = page.locator(table).last.locator("a")
    return cells.evaluate_all("cells => cells.map((cell) => cell.dataset.sign)")


def test_a_change_is_compared_as_python_would_and_its_link_keeps_it(new_page):
    page = new_page(phone=True)
    page.goto(f"/lab?rules={SMALL}")
    tool(page, "compare").click()
    page.locator("[name=rows]").fill("4 4 4")
    tool(page, "apply").click()
    expect(page.locator("dialog [role=alert]")).to_contain_text("rows differ by one island")
    page.locator("[name=steps]").select_option("2")
    tool(page, "apply").click()
    expect(page.locator(".lab-name mark")).to_have_text("step limit: 2")
    expect(page.locator(".lab-name").last).to_contain_text("unofficial")
    expect_state(page, "done")

    rules, engine = Rules.parse(f"{SMALL},steps=2"), Engine(threads=1)
    tables = {
        ".lab-supplies": cases(rules, supplies=all_supplies(rules.board)),
        ".lab-starts": cases(rules, starts=all_starts(rules.board)),
    }
    for table, positions in tables.items():
        assert signs(page, table) == [SIGNS[str(engine.value(each))] for each in positions]
    verdict = page.locator("[data-lab=verdict]").inner_text()
    assert "First moves that hold: 6/85" in verdict
    check_accessibility(page)

    # Without the engine, only what was kept can be shown.
    page.add_init_script("delete window.WebAssembly; delete window.Worker")
    page.reload()
    expect_state(page, "done")
    assert page.locator("[data-lab=verdict]").inner_text() == verdict

    sequel = page.locator(".lab-sequel").first
    move = sequel.locator("mark").inner_text()
    sequel.get_by_role("link").click()
    expect_position(page, Game(Position(*"CE", rules=Rules.parse(SMALL)), [move]).position)


def test_slow_work_waits_for_leave_and_can_be_stopped(page):
    page.goto("/lab?rules=2025-01,board=4-5-4,steps=5&with=2025-01,board=7-8-7")
    expect(page.locator(".notice.bad").first).to_contain_text("at most 19 islands")
    tool(page, "run").click()
    expect_state(page, "stopped")
    may_leave = "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert page.evaluate(may_leave)
    assert set(signs(page, ".lab-starts")) == {"?"}
    expect(page.locator(".lab-result")).to_contain_text("Not known yet")
    tool(page, "slow").click()
    expect_state(page, "running")
    assert not page.evaluate(may_leave)
    page.get_by_role("link", name="Play").last.click()
    expect_position(page, "EI/1/-/-")


def test_a_large_board_is_sampled_while_the_page_stays_usable(page):
    page.goto("/lab?rules=2025-01,board=5-6-5&lang=zh-Hant")
    expect(page.locator(".lab-result")).to_contain_text("太大，無法求解")
    expect(page.locator(".lab-figures")).to_contain_text("%")
    tool(page, "run").click()
    expect_state(page, "stopped")
