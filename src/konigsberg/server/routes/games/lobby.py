"""The public games: challenges that anyone may take up, and games to watch."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from konigsberg.online.access import readable
from konigsberg.online.errors import LobbyOffError
from konigsberg.online.game import Status
from konigsberg.online.service import GameService
from konigsberg.server.params import SettingsParam
from konigsberg.server.routes.games.service import service_of
from konigsberg.server.routes.games.views import GameView, list_response, view
from konigsberg.server.settings import Settings

router = APIRouter(tags=["online"])

_MOST_OPEN, _MOST_LIVE = 100, 30


class Lobby(BaseModel):
    open: list[GameView] = Field(description=f"The newest {_MOST_OPEN} challenges.")
    live: list[GameView] = Field(description=f"The {_MOST_LIVE} games last moved in.")
    enabled: bool = Field(description="False, with empty lists, if the host has turned it off.")


@router.get("/lobby", response_model=Lobby)
async def lobby(request: Request, settings: SettingsParam) -> Response:
    """Only games made with `public`."""
    service = service_of(request)
    if not settings.lobby:
        return list_response(Lobby(open=[], live=[], enabled=False))
    challenges = await _listed(service, Status.WAITING, _MOST_OPEN)
    live = await _listed(service, Status.PLAYING, _MOST_LIVE)
    return list_response(Lobby.model_construct(open=challenges, live=live, enabled=True))


def require_lobby(settings: Settings) -> None:
    if not settings.lobby:
        raise LobbyOffError("this server has no lobby, so a game cannot be public")


async def _listed(service: GameService, status: Status, most: int) -> list[GameView]:
    store, run = service.store, service.queue.run
    games = readable(service, await run(store.listed, status, most))
    ids = [game.id for game in games]
    elsewhere = await run(store.presence, ids) if store.shared else store.presence(ids)
    views = []
    for game, presence in zip(games, elsewhere, strict=True):
        live = service.in_memory.get(game.id)
        views.append(view(service, game, presence=presence + (live.here if live else ())))
    return views
