import asyncio
import time
from contextlib import asynccontextmanager, closing

import pytest

from konigsberg import Move, Position
from konigsberg.online import errors
from konigsberg.online.hall import Hall
from konigsberg.online.limits import Limits
from konigsberg.online.rows import to_row
from konigsberg.online.seats import Seat
from konigsberg.online.store import Store
from konigsberg.online.table import Offer, Table
from tests.online.support import ANN, CUBE, CYLINDER, SHUFFLE, TRAP, invitation, played

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@asynccontextmanager
async def hall_with(store, *tables, server_time=0, **limits):
    store.save(map(to_row, tables), server_time)
    hall = Hall(store, Limits(**limits))
    async with asyncio.timeout(60), hall.running():
        yield hall


def moving(ply, move):
    return lambda table, now: table.move(table.turn, ply, Move(move), now)


async def test_of_many_who_join_at_once_one_gets_the_seat(store):
    async with hall_with(store) as hall:
        game_id = (await hall.create(ANN, CUBE, Position(), None, None)).id
        guests = [Seat.taken_by(f"guest {n}", f"token {n}") for n in range(50)]
        joins = (hall.change(game_id, lambda t, _, guest=guest: t.join(guest)) for guest in guests)
        answers = await asyncio.gather(*joins, return_exceptions=True)
    (winner,) = (answer for answer in answers if isinstance(answer, Table))
    assert sum(isinstance(answer, errors.SeatTakenError) for answer in answers) == 49
    assert store.load(game_id).seats == winner.seats


async def test_a_game_is_lost_on_time_with_nobody_looking(store):
    table = played(SHUFFLE[:2], clock=(60, 0))
    async with hall_with(store, table, server_time=59.9) as hall:
        with hall.room(table.id) as room:
            while not room.table:
                await asyncio.sleep(0.02)
    assert store.load(table.id).outcome.reason == "time"


async def test_a_change_is_finished_though_its_caller_leaves(store):
    async with hall_with(store, table := played()) as hall:
        with hall.room(table.id) as room:
            caller = asyncio.create_task(hall.change(table.id, moving(0, "DE")))
            while not room.lock.locked():
                await asyncio.sleep(0)
            caller.cancel()
        assert (await hall.look(table.id)).ply == 1
    assert store.load(table.id).ply == 1


async def test_a_disk_that_refuses_loses_nothing_and_stops_the_clocks(store, caplog):
    table = played(SHUFFLE[:2], clock=(60, 0))
    async with hall_with(store, table) as hall:
        hall.time.PATIENCE = 0.05
        store._connection.execute("PRAGMA query_only = ON")
        with pytest.raises(errors.StoreError, match="nothing was changed"):
            await hall.change(table.id, moving(2, "ED"))
        await asyncio.sleep(0.1)
        stopped_at = hall.time.now()
        await asyncio.sleep(0.6)
        assert hall.time.now() == stopped_at
        assert (await hall.look(table.id)).ply == 2
        store._connection.execute("PRAGMA query_only = OFF")
        assert (await hall.change(table.id, moving(2, "ED"))).ply == 3
    assert caplog.text.count(str(store.path)) == 1


async def test_invitations_lapse_and_played_games_stay(store):
    old = time.time() - 3601
    lapsed, fresh, game = invitation(created=old), invitation(created=old + 600), played(created=0)
    async with hall_with(store, lapsed, fresh, game, invitation_hours=1) as hall:
        await hall.sweep()
    assert [bool(store.load(table.id)) for table in (lapsed, fresh, game)] == [False, True, True]


async def test_a_rematch_counts_as_a_game_made(store):
    table = played(TRAP).offer(CUBE, Offer.REMATCH, 0)

    def accept(table, now):
        return table.accept(CYLINDER, Offer.REMATCH, now)

    async with hall_with(store, table, games_per_hour=1) as hall:
        await hall.create(ANN, CUBE, Position(), None, "busy")
        with pytest.raises(errors.TooManyGamesError):
            await hall.change(table.id, accept, "busy")
        rematch = (await hall.change(table.id, accept, "idle")).rematch
    assert store.load(rematch).seats[CYLINDER] == ANN
