"""The contract of the stores: each test runs on SQLite and on PostgreSQL."""

import asyncio
from contextlib import contextmanager

import pytest

from konigsberg.online import access, errors
from konigsberg.online.clubs import Clubs
from konigsberg.online.game import Offer, OnlineGame, Status
from konigsberg.online.ids import new_id
from konigsberg.online.links import Bearer, Scope
from konigsberg.online.round_robin import RoundRobin
from konigsberg.online.seats import Seat
from konigsberg.online.stores.base import Change
from tests.online.postgres import shared_cluster
from tests.online.support import (
    ANN,
    BOB,
    CUBE,
    CYLINDER,
    SHUFFLE,
    TODAY,
    TRAP,
    invitation,
    keep,
    played,
    stored,
    told,
)

pytestmark = pytest.mark.anyio
shared = pytest.mark.parametrize("servers", ["postgres"], indirect=True)


def moving(ply, move):
    return lambda game, now: game.move(game.sheet.movers[0], ply, move, now)


def counted(service, name):
    return service.metrics.registry.get_sample_value(f"konigsberg_{name}_total")


async def one_or_two(servers, **limits):
    """Two servers where the store allows, and else the same one twice."""
    first = await servers.start(**limits)
    return first, await servers.start(**limits) if servers.url else first


async def test_a_change_is_saved_only_over_the_version_it_was_made_from(servers):
    store = (await servers.start()).store
    keep(store, game := played(), other := played())
    one, rival = (game.move(CUBE, 0, move, 0) for move in ("DE", "DA"))
    changes = [Change(game, one), Change(other, other.resign(CUBE, 0)), Change(game, rival)]
    assert store.save(changes, 0) == [True, True, False]
    assert (stored(store, game.id), stored(store, new_id())) == (one, None)


async def test_of_many_who_join_at_once_one_gets_the_seat(servers):
    both = await one_or_two(servers)
    await both[0].create(game := invitation(), None)
    guests = [Seat.taken_by(f"guest {n}", f"token {n}") for n in range(50)]
    joins = (
        service.change(game.id, lambda game, _, guest=guest: game.join(guest))
        for service, guest in zip(both * 25, guests, strict=True)
    )
    answers = await asyncio.gather(*joins, return_exceptions=True)
    (winner,) = (answer for answer in answers if isinstance(answer, OnlineGame))
    assert sum(isinstance(answer, errors.SeatTakenError) for answer in answers) == 49
    assert stored(both[0].store, game.id).seats == winner.seats


async def test_moves_sent_to_either_server_are_seen_on_both(servers):
    both = await one_or_two(servers)
    keep(both[0].store, game := played(clock=(60, 0)))
    async with both[1].follow(game.id, None, None) as (live, watcher):
        for ply, move in enumerate(SHUFFLE):
            await both[ply % 2].change(game.id, moving(ply, move))
            assert (await both[1 - ply % 2].look(game.id)).ply == ply + 1
        assert live.game.outcome.reason == "repetition"
        await both[0].change(game.id, lambda game, now: game.offer(CUBE, Offer.REMATCH, now))
        await told(watcher, lambda: live.game.offers)


async def test_a_flag_falls_exactly_once_with_nobody_asking(servers):
    both = await one_or_two(servers)
    keep(both[0].store, *(games := [played(SHUFFLE[:2], clock=(3, 0)) for _ in range(40)]))
    async with both[1].follow(games[0].id, None, None) as (live, watcher):
        await servers.run_for(2)
        assert live.game.outcome is None
        servers.seconds += 1.5
        await asyncio.gather(*(service.beat() for service in both))
        await told(watcher, lambda: live.game.outcome)
    ended = [stored(both[0].store, game.id) for game in games]
    assert {(game.outcome.reason, game.version) for game in ended} == {("time", 4)}
    assert sum(counted(service, "flags") for service in set(both)) == 40


async def test_of_three_each_flag_falls_in_its_turn_with_nobody_asking(servers):
    both = await one_or_two(servers)
    keep(both[0].store, game := played(["AB", "GJ", "HI"], clock=(3, 0), options="players=3"))
    await servers.run_for(4)
    game = await both[1].look(game.id)
    assert (game.sheet.moves[3:], game.awaited, game.deadline) == (("time:1",), [CYLINDER], 7)
    assert game.turn_began == TODAY + 4
    await servers.run_for(4)
    assert stored(both[0].store, game.id).result == "0-0-1"
    counts = [[counted(service, name) for service in set(both)] for name in ("flags", "moves")]
    assert list(map(sum, counts)) == [2, 0]


async def test_two_picks_sent_at_once_make_one_round(servers):
    both = await one_or_two(servers)
    keep(both[0].store, *(games := [played(options="turns=together") for _ in range(10)]))
    await asyncio.gather(
        *(
            service.change(game.id, lambda game, now, pick=pick: game.move(*pick, now))
            for game in games
            for service, pick in zip(
                both * 2, [(CUBE, 0, "DE"), (CYLINDER, 0, "GJ")] * 2, strict=True
            )
        )
    )
    after = [stored(both[0].store, game.id) for game in games]
    assert [(game.sheet.moves, game.picks) for game in after] == [(("DE+GJ",), {})] * 10


async def test_a_late_move_is_refused_and_its_flag_kept(servers):
    service = await servers.start()
    keep(service.store, game := played(SHUFFLE[:2], clock=(1, 0)))
    servers.seconds += 1.1
    with pytest.raises(ValueError, match="on time"):
        await service.change(game.id, moving(2, "ED"))
    assert stored(service.store, game.id).result == "0-1"


async def test_time_with_no_server_is_charged_to_nobody(servers):
    service = await servers.start()
    keep(service.store, game := played(SHUFFLE[:2], clock=(60, 0)))
    await servers.run_for(5)
    await servers.stop()
    servers.seconds += 3600
    service = await servers.start()
    assert (await service.look(game.id)).clock.left(service.time.now()) == (55, 60)


@shared
async def test_a_server_that_joins_idle_ones_starts_at_their_time(servers):
    first = await servers.start()
    await servers.run_for(5)
    assert (await servers.start()).time.now() == first.time.now() == 5


async def test_a_stall_stops_the_clocks_and_makes_no_more_work(servers):
    service = await servers.start()
    keep(service.store, game := played(SHUFFLE[:2], clock=(60, 0)))
    async with service.follow(game.id, None, None) as (live, watcher):
        watcher.news.clear()
        servers.seconds += 30
        await service.beat()
        assert (live.game.clock.left(service.time.now()), watcher.news.is_set()) == (
            (58, 60),
            False,
        )


async def test_a_change_is_finished_though_its_caller_leaves(servers):
    service = await servers.start()
    keep(service.store, game := played())

    def move_and_leave(game, now):
        caller.cancel()
        return game.move(CUBE, 0, "DE", now)

    caller = asyncio.create_task(service.change(game.id, move_and_leave))
    await asyncio.wait([caller])
    assert (await service.look(game.id)).ply == stored(service.store, game.id).ply == 1


@contextmanager
def store_away(service):
    if service.store.shared:
        shared_cluster().kill()
    else:
        service.store._connection.execute("PRAGMA query_only = ON")
    try:
        yield
    finally:
        if service.store.shared:
            shared_cluster().start()
        else:
            service.store._connection.execute("PRAGMA query_only = OFF")


async def recovered(upkeep):
    for _ in range(20):
        try:
            return await upkeep.beat()
        except errors.StoreError:
            pass
    raise AssertionError("the store never came back")


async def test_while_the_store_is_away_moves_are_refused_and_clocks_stand(servers, caplog):
    service = await servers.start()
    keep(service.store, game := played(SHUFFLE[:2], clock=(60, 0)))
    async with service.follow(game.id, None, None) as (live, watcher):
        watcher.news.clear()
        with store_away(service):
            with pytest.raises(errors.StoreError, match=r"nothing was changed|clocks stand"):
                await service.change(game.id, moving(2, "ED"))
            servers.seconds += 3600
            assert (watcher.news.is_set(), service.time.running) == (True, False)
            assert (await service.look(game.id)).clock.left(service.time.now()) == (60, 60)
        await recovered(servers.upkeep[service])
        await service.change(game.id, moving(2, "ED"))
        assert live.game.clock.left(service.time.now()) == (60, 60)
    assert caplog.text.count("error: cannot use") == caplog.text.count("saved again") == 1


@shared
async def test_a_change_whose_notice_was_missed_is_found_after_an_outage(servers):
    service = await servers.start()
    keep(service.store, game := played())
    async with service.follow(game.id, None, None) as (live, watcher):
        service.store.save([Change(game, game.move(CUBE, 0, "DE", 0))], 0)
        with store_away(service), pytest.raises(errors.DatabaseAwayError):
            await service.beat()
        await recovered(servers.upkeep[service])
        await told(watcher, lambda: live.game.ply == 1)


@shared
async def test_a_database_that_neither_answers_nor_refuses_is_away(servers):
    service, other = await one_or_two(servers)
    keep(service.store, game := played())
    await service.look(game.id)
    with other.store.session(write=True) as sql:
        sql("LOCK TABLE games")
        service.queue.PATIENCE = 0.05
        with pytest.raises(errors.DatabaseAwayError):
            await service.change(game.id, moving(0, "DE"))
    del service.queue.PATIENCE
    again = await service.change(game.id, lambda game, now: game.move(CUBE, 0, "DE", now))
    assert again.sheet.moves == ("DE",)


@shared
async def test_presence_is_shared_and_ends_with_its_server(servers):
    here, there = await one_or_two(servers)
    keep(here.store, game := played())
    async with (
        here.follow(game.id, Bearer(ANN.token_hash), None) as (live, ann),
        there.follow(game.id, Bearer(BOB.token_hash), None),
        there.follow(game.id, None, None),
    ):
        await servers.upkeep[there].share_presence()
        await told(ann, lambda: sorted(live.presence) == [0, 1, 2])
        shared_cluster().ask("UPDATE konigsberg.servers SET seen = '2000-01-01'", servers.url)
        await servers.upkeep[here].share_presence()
        await told(ann, lambda: live.presence == (1,))
        for _ in range(10):  # It was alive after all.
            await servers.upkeep[there].share_presence()
        await told(ann, lambda: sorted(live.presence) == [0, 1, 2])


async def test_invitations_and_challenges_lapse_and_played_games_stay(servers):
    service = await servers.start(invitation_hours=2, challenge_minutes=30)
    hour_ago = TODAY - 3600
    games = [
        (invitation(created=TODAY - 7201), False),
        (invitation(created=hour_ago), True),
        (invitation(created=hour_ago, public=True), False),
        (invitation(created=hour_ago, public=True, clock=3), True),
        (played(created=0, public=True), True),
    ]
    keep(service.store, *(game for game, _ in games))
    await servers.upkeep[service].sweep()
    assert [bool(stored(service.store, game.id)) for game, _ in games] == [s for _, s in games]
    assert len(await access.games_of(service, ANN.token_hash)) == 3


async def test_quotas_count_rematches_across_servers_and_come_back_after_an_hour(servers):
    one, other = await one_or_two(servers, games_per_hour=1)
    keep(one.store, game := played(TRAP).offer(CUBE, Offer.REMATCH, 0))

    def accept(game, now):
        return game.accept(CYLINDER, Offer.REMATCH, now)

    for client in ("busy", None, None):
        await one.create(invitation(), client)
    with pytest.raises(errors.TooManyGamesError):
        await other.change(game.id, accept, "busy")
    await other.create(invitation(), "idle")
    servers.seconds += 3600
    rematch = (await other.change(game.id, accept, "busy")).rematch
    assert stored(one.store, rematch).seats[CYLINDER] == ANN


async def test_what_the_host_unlists_stays_off_the_lobby(servers):
    service = await servers.start()
    rude, polite = (played(TRAP[:1], public=True) for _ in range(2))
    keep(service.store, rude, polite, played(), invitation())
    service.store.unlist(rude.id)
    for game in (rude, polite):
        await service.change(game.id, moving(1, TRAP[1]))
        for side in (CUBE, CYLINDER):
            last = await service.change(
                game.id, lambda g, _, by=side: g.offer(by, Offer.REMATCH, 0)
            )
    assert [row.id for row in service.store.listed(Status.PLAYING, 9)] == [last.rematch]
    assert service.store.listed(Status.WAITING, 9) == []


async def test_revoking_a_link_ends_its_sockets_and_its_own_links_everywhere(servers):
    here, there = await one_or_two(servers)
    keep(here.store, game := played().claim(ANN.token_hash, "ann"))
    link, token = await access.make_link(here, Bearer("ann"), Scope.PLAYER, None, None)
    phone = await access.bearer_of(there, token)
    _, narrower = await access.make_link(there, phone, Scope.GAME, game.id, None)
    tablet = await access.bearer_of(there, narrower)
    async with there.follow(game.id, tablet, None) as (_, follower):
        assert (follower.seat, len(await access.links_of(here, Bearer("ann")))) == (CUBE, 2)
        await access.revoke(here, Bearer("ann"), link.id)
        await told(follower, lambda: follower.revoked)
    for each in (token, narrower):
        with pytest.raises(errors.NoSuchLinkError):
            await access.bearer_of(there, each)


async def test_a_class_enters_a_round_robin_at_once_and_it_starts_once(servers):
    both = [Clubs(service) for service in await one_or_two(servers)]
    await both[0].create(club := RoundRobin(new_id(), 0, "", "org", played().sheet, None), None)
    entries = (
        both[n % 2].change(club.id, lambda club, n=n: club.join(f"key {n}", f"pupil {n}", 32))
        for n in range(30)
    )
    await asyncio.gather(*entries)
    starts = await asyncio.gather(*(clubs.start(club.id, "org", None) for clubs in both))
    assert starts[0] == starts[1]
    assert len(await both[1].results(club)) == 435
    assert [each.id for each in await both[1].of("key 7")] == [club.id]


async def test_a_damaged_game_is_refused_and_stops_no_other(servers):
    service = await servers.start()
    keep(service.store, *(games := [played(SHUFFLE[:2], clock=(1, 0)) for _ in range(2)]))
    with service.store.session(write=True) as sql:
        sql("UPDATE games SET state = replace(state, 'DE', 'DA') WHERE id = ?", games[0].id)
    await servers.run_for(2)
    with pytest.raises(errors.DamagedDataError):
        await service.look(games[0].id)
    assert [game.result for game in await access.games_of(service, ANN.token_hash)] == ["0-1"]
