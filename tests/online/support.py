import asyncio
from pathlib import Path

from konigsberg import Game, Pawn, Position
from konigsberg.online.clock import Clock
from konigsberg.online.game import OnlineGame
from konigsberg.online.scoresheet import Scoresheet
from konigsberg.online.seats import Seat
from konigsberg.online.stores.base import Change
from konigsberg.online.stores.rows import read_game

CUBE, CYLINDER, PYRAMID, SPHERE = Pawn
ANN, BOB = Seat.taken_by("Ann", "ann's token"), Seat.taken_by("小明", "bob's token")
GUESTS = [BOB, Seat.taken_by("Cy", "cy's token"), Seat.taken_by("", "a fourth token")]
SHUFFLE = ["DE", "GF", "ED", "FG", "DE", "GF", "ED", "FG", "DE", "GF"]  # drawn on the last
TRAP = ["DABCFGJIEH", "GCBFIHED"]
TODAY = 1.8e9
RELEASED = Path(__file__).with_name("released")


def invitation(clock=None, start=None, max_plies=1000, created=TODAY, options="", **terms):
    """A clock is its seconds and increment, or its days a move."""
    clock = Clock.days_a_move(clock) if isinstance(clock, int) else clock and Clock.set_to(*clock)
    rules = f"2025-01,{options}".strip(",")
    sheet = Scoresheet.of(Game(Position.parse(start, rules) if start else Position(rules=rules)))
    return OnlineGame.new(sheet, {CUBE: ANN}, created, max_plies=max_plies, clock=clock, **terms)


def played(moves=(), every=0, **settings):
    """A game of Ann's, with Bob as her first guest, in which walk N was sent at time N * every."""
    game = invitation(**settings)
    for guest in GUESTS[: len(game.free_seats)]:
        game = game.join(guest)
    for count, walk in enumerate(moves, start=1):
        game = game.move(game.awaited[0], game.ply, walk, now=count * every)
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
