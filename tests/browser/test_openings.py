import re

from playwright.sync_api import expect

from konigsberg import Game, Position
from konigsberg.engine import Engine
from tests.browser.support import (
    await_turn,
    check_accessibility,
    expect_position,
    moves_in_address,
    type_move,
)


def test_the_explorer_counts_the_moves_that_hold_and_follows_a_line(visit):
    page = visit("/openings?moves=nonsense")
    expect(page.locator(".exercise-goal")).to_contain_text("hold the draw: 103 of 802")
    expect(page.locator('[data-island="C"]')).to_have_accessible_name(re.compile("end here: 37"))
    check_accessibility(page)
    page.get_by_role("button", name="DA", exact=True).click()
    expect(page.locator(".exercise-goal")).to_contain_text("Cylinder to move. Moves that hold")
    page.get_by_role("button", name="Back").click()
    expect_position(page, Position())
    type_move(page, "DABCFGJIEH")
    expect(page.locator(".board-message")).to_have_text("DABCFGJIEH loses.")
    assert moves_in_address(page) == ["DABCFGJIEH"]


def test_the_drill_takes_back_a_losing_move_and_ends_after_six(visit):
    page, engine = visit("/openings?drill=1"), Engine(threads=1)
    type_move(page, "DABCFGJIEH")
    expect(page.locator(".notice.bad")).to_contain_text("That loses: Cylinder wins with G")
    page.get_by_role("button", name="Try again").click()
    for held in range(6):
        expect(page.locator(".exercise-heading")).to_contain_text(f"{held}/6")
        expect(page.locator("[data-playable], .game-offers .primary")).to_be_visible()
        if (game := Game(moves=moves_in_address(page))).outcome:
            break
        type_move(page, engine.choose(game, seed=0).move)
    expect(page.locator(".notice.good")).to_have_text("You held the draw.")


def test_as_cylinder_the_drill_opens_hints_and_survives_a_reload(page):
    page.goto("/openings?drill=2")
    expect(page.locator(".notice")).to_contain_text("Cube opens with D")
    await_turn(page)
    position = Game(moves=moves_in_address(page)).position
    page.reload()
    expect_position(page, position)
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Show the walk").click()
    page.locator('[data-action="confirm"]').click()
    expect(page.locator(".notice.good")).to_contain_text("That holds.")
