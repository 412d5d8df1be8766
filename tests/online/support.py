import asyncio
from pathlib import Path

from konigsberg import Game, Player
from konigsberg.online.clock import Clock
from konigsberg.online.game import OnlineGame
from konigsberg.online.scoresheet import Scoresheet
from konigsberg.online.seats import Seat
from konigsberg.online.stores.base import Change
from konigsberg.online.stores.rows import read_game

CUBE, CYLINDER = Player
ANN, BOB = Seat.taken_by("Ann", "ann's token"), Seat.taken_by("小明", "bob's token")
SHUFFLE = ["DE", "GF", "ED", "FG", "DE", "GF", "ED", "FG", "DE", "GF"]  # drawn on the last
TRAP = ["DABCFGJIEH", "GCBFIHED"]
TODAY = 1.8e9
RELEASED = Path(__file__).with_name("released")


def invitation(clock=None, start="DG/1/-/-", max_plies=1000, created=TODAY, **terms):
    """A clock is its seconds and increment, or its days a move."""
    clock = Clock.days_a_move(clock) if isinstance(clock, int) else clock and Clock.set_to(*clock)
    sheet = Scoresheet.of(Game(start))
    return OnlineGame.new(sheet, {CUBE: ANN}, created, max_plies=max_plies, clock=clock, **terms)


def played(moves=(), every=0, **settings):
    """A game between Ann and Bob in which move N was made at time N * every."""
    game = invitation(**settings).join(BOB)
    for ply, move in enumerate(moves):
        game = game.move(game.turn, ply, move, now=(ply + 1) * every)
    return game


def keep(store, *games, now=0):
    store.save([Change(None, game) for game in games], now)


def stored(store, game_id):
    (row,) = store.load([game_id])
    return row and read_game(row)


async def told(follower, condition):
    """Wait for news that makes the condition true."""
    async with asyncio.timeout(60):
        while not condition():
            await follower.news.wait()
            follower.news.clear()
