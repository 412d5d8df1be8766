from konigsberg import Move, Position
from konigsberg.game.board import Player
from konigsberg.online.clock import Clock
from konigsberg.online.seats import Seat
from konigsberg.online.table import Table

CUBE, CYLINDER = Player
ANN, BOB = Seat.taken_by("Ann", "ann's token"), Seat.taken_by("小明", "bob's token")
SHUFFLE = ["DE", "GF", "ED", "FG", "DE", "GF", "ED", "FG", "DE", "GF"]  # drawn on the last
TRAP = ["DABCFGJIEH", "GCBFIHED"]


def invitation(clock=None, start="DG/1/-/-", max_plies=1000, created=1.8e9):
    clock = clock and Clock.set_to(*clock)
    return Table.invite(
        ANN, CUBE, Position.parse(start), clock, created=created, max_plies=max_plies
    )


def played(moves=(), every=0, **settings):
    """A game between Ann and Bob in which move N was made at time N * every."""
    table = invitation(**settings).join(BOB)
    for ply, move in enumerate(moves):
        table = table.move(table.turn, ply, Move(move), now=(ply + 1) * every)
    return table
