"""For a load balancer and for Prometheus. They are at the root, where such tools look."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from konigsberg.online.service import GameService
from konigsberg.server.routes.games.service import service_of

router = APIRouter(tags=["monitoring"])


class Health(BaseModel):
    status: Literal["ok", "store-away", "online-off"]


@router.head("/health", include_in_schema=False)
@router.get("/health", responses={503: {"model": Health, "description": "It takes no moves"}})
async def health(request: Request, response: Response) -> Health:
    """Whether this server can take moves now."""
    service: GameService | None = request.app.state.online
    if service and service.time.running:
        return Health(status="ok")
    response.status_code = 503
    return Health(status="store-away" if service else "online-off")


@router.get("/metrics", response_class=Response)
async def metrics(request: Request) -> Response:
    """This server's own counts, in Prometheus's text format."""
    registry = service_of(request).metrics.registry
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
