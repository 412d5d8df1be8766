"""A club's round robin. Anyone who has its link may look and, until it starts, join."""

from dataclasses import asdict

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from konigsberg.online.access import bearer_of, player_of
from konigsberg.online.clubs import Clubs
from konigsberg.online.game import OnlineGame, Status
from konigsberg.online.ids import new_id
from konigsberg.online.round_robin import RoundRobin
from konigsberg.online.seats import clean_name
from konigsberg.records import Record, write
from konigsberg.server.params import SettingsParam
from konigsberg.server.routes.games.bodies import Body, Name, PlayerKey, Terms
from konigsberg.server.routes.games.invitations import Invitation, invitation_to
from konigsberg.server.routes.games.service import (
    BearerParam,
    counted_client,
    service_of,
    token_in,
)
from konigsberg.server.routes.games.views import ClockView, clock_view
from konigsberg.server.searches import SearchesParam

router = APIRouter(prefix="/clubs", tags=["online"])


class NewClub(Terms):
    title: Name = ""
    player: PlayerKey = Field(description="The organiser's key.")
    twice: bool = Field(False, description="Each pair plays once with each side.")


class Entering(Body):
    name: str
    player: PlayerKey


class Leaving(Body):
    name: str


class PairingView(BaseModel):
    round: int
    first: int = Field(description="A place in `members`, from 0.")
    second: int
    game: str
    status: Status
    result: str


class StandingView(BaseModel):
    member: int
    rank: int
    wins: int
    draws: int
    losses: int
    points: float
    tiebreak: float = Field(description="The Sonneborn-Berger score.")


class ClubView(BaseModel):
    id: str
    title: str
    status: Status
    rules: str
    start: str
    clock: ClockView | None
    days_a_move: int | None
    twice: bool
    members: list[str]
    pairings: list[PairingView]
    standings: list[StandingView]
    you: int | None = Field(description="The asker's place in `members`.")
    organiser: bool = Field(description="Whether the asker organises it.")


@router.post("")
async def create_club(body: NewClub, request: Request) -> ClubView:
    """Open a round robin for entries. Its organiser need not play."""
    service = service_of(request)
    organiser = await player_of(service, body.player)
    terms = body.sheet(), body.set_clock(), body.twice
    club = RoundRobin(new_id(), service.today(), clean_name(body.title), organiser, *terms)
    await _clubs(request).create(club, counted_client(request))
    return await _view(request, club, organiser)


@router.get("/{club_id}")
async def get_club(club_id: str, request: Request) -> ClubView:
    """Its players, games and table. A player's key in the header sets `you` and `organiser`."""
    token = token_in(request)
    asker = (await bearer_of(service_of(request), token)).owner if token else None
    return await _view(request, await _clubs(request).look(club_id), asker)


@router.get("/{club_id}/invitation")
async def club_invitation(club_id: str, request: Request, settings: SettingsParam) -> Invitation:
    """Its one link."""
    club = await _clubs(request).look(club_id)
    return await invitation_to(f"club?id={club.id}", request, settings)


@router.post("/{club_id}/join")
async def enter_club(club_id: str, body: Entering, request: Request) -> ClubView:
    """Enter it. The player's key will open their seats."""
    service = service_of(request)
    player, most = await player_of(service, body.player), service.limits.club_players
    club = await _clubs(request).change(club_id, lambda club: club.join(player, body.name, most))
    return await _view(request, club, player)


@router.post("/{club_id}/leave")
async def leave_club(
    club_id: str, body: Leaving, bearer: BearerParam, request: Request
) -> ClubView:
    """Before the start, take a name off the list: your own, or as the organiser any."""
    club = await _clubs(request).change(club_id, lambda club: club.remove(bearer.owner, body.name))
    return await _view(request, club, bearer.owner)


@router.post("/{club_id}/start")
async def start_club(club_id: str, bearer: BearerParam, request: Request) -> ClubView:
    """As the organiser, close the list and make all the games."""
    club = await _clubs(request).start(club_id, bearer.owner, counted_client(request))
    return await _view(request, club, bearer.owner)


@router.post("/{club_id}/close")
async def close_club(club_id: str, bearer: BearerParam, request: Request) -> ClubView:
    """As the organiser, end it now. Games that are not over are called off."""
    return await _view(request, await _clubs(request).close(club_id, bearer.owner), bearer.owner)


@router.get("/{club_id}/games.kgn", response_class=Response)
async def club_games(club_id: str, request: Request, searches: SearchesParam) -> Response:
    """One file of its games that have a move or a result, by round."""
    club = await _clubs(request).look(club_id)
    games = await _clubs(request).games(club)
    text = await searches.run_apart(_records_of, club, games)
    headers = {"content-disposition": f'attachment; filename="club-{club.id}.kgn"'}
    return Response(text, headers=headers, media_type="text/plain")


def _records_of(club: RoundRobin, games: list[OnlineGame]) -> str:
    rounds = {pairing.game: str(pairing.round) for pairing in club.pairings}
    event = {"Event": club.title or "?"}
    return write(
        Record.from_game(game.sheet.game(), event | {"Round": rounds[game.id]} | game.tags)
        for game in games
        if game.ply or game.outcome
    )


def _clubs(request: Request) -> Clubs:
    return Clubs(service_of(request))


async def _view(request: Request, club: RoundRobin, asker: str | None) -> ClubView:
    games = await _clubs(request).results(club)
    standings = club.standings({game: result for game, (_, result) in games.items()})
    return ClubView(
        id=club.id,
        title=club.title,
        status=club.status(status for status, _ in games.values()),
        rules=club.sheet.rules,
        start=club.sheet.start,
        clock=clock_view(club.clock) if club.clock else None,
        days_a_move=club.clock.days if club.clock else None,
        twice=club.twice,
        members=[member.name for member in club.members],
        pairings=[
            PairingView(**each._asdict(), status=games[each.game][0], result=games[each.game][1])
            for each in club.pairings
        ],
        standings=[StandingView(**asdict(standing)) for standing in standings],
        you=club.place_of(asker),
        organiser=asker == club.organiser,
    )
