"""Online games: commands come over HTTP, and every change goes out over sockets."""

from fastapi import APIRouter

from konigsberg.server.routes.games import commands, invitations, sockets
from konigsberg.server.routes.games.service import lifespan

router = APIRouter(tags=["online"], lifespan=lifespan)
router.include_router(commands.router)
router.include_router(invitations.router)
router.include_router(sockets.router)
