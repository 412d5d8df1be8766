"""What the tests of the site play."""

from playwright.sync_api import expect

from konigsberg import Game
from tests.browser.support import board_position, play

FOLDER = "games/遊戲 2"
# Out of the book, so the kernel must run.
OPENING = ["DEFJ", "GCB", "JIH", "BA"]
LATER_GAME = f"?moves={','.join(OPENING)}&second=perfect"


def safe_move(game):
    moves = sorted(game.legal_moves(), key=len)
    return str(next((m for m in moves if not game.position.play(m).can_capture()), moves[0]))


def replies(game):
    return {str(game.position.play(move)): move for move in game.legal_moves()}


def expect_an_answer(page, moves=OPENING):
    """Play a move on the page, or in an element, and see the computer give a legal reply."""
    game = Game(None, moves)
    move = safe_move(game)
    before = [str(game.position), str(game.play(move))]
    play(page, move)
    for position in before:
        expect(page.locator("[data-position]")).not_to_have_attribute("data-position", position)
    assert board_position(page) in replies(game)
