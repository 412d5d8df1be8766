"""Diagrams, at addresses that a link or an image tag can use."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from konigsberg.diagrams import Theme, gif, png, svg
from konigsberg.diagrams.raster import MAX_GIF_WIDTH, MAX_SECONDS, MIN_SECONDS
from konigsberg.diagrams.scene import MIN_WIDTH, last_played
from konigsberg.server.params import GameParam, as_typed
from konigsberg.server.searches import SearchesParam

router = APIRouter(tags=["diagrams"])

WalkParam = Annotated[str, Query(description="A legal move to draw on the position.")]
WidthParam = Annotated[int, Query(ge=MIN_WIDTH, le=2000, description="In pixels.")]


def _gives(media_type: str) -> dict[str, Any]:
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


@router.get("/diagram.svg", **_gives("image/svg+xml"))
def svg_diagram(
    game: GameParam, walk: WalkParam = "", theme: Theme = Theme.LIGHT, width: WidthParam = 640
) -> Response:
    """The position after `moves`."""
    walk = as_typed(walk, game.rules)
    picture = svg(game.position, walk, theme=theme, width=width, **last_played(game))
    return Response(picture, media_type="image/svg+xml")


@router.get("/diagram.png", **_gives("image/png"))
async def png_diagram(
    game: GameParam,
    searches: SearchesParam,
    walk: WalkParam = "",
    theme: Theme = Theme.LIGHT,
    width: WidthParam = 640,
) -> Response:
    """The position after `moves`."""
    picture = await searches.run_apart(
        png,
        game.position,
        as_typed(walk, game.rules),
        theme=theme,
        width=width,
        **last_played(game),
    )
    return Response(picture, media_type="image/png")


@router.get("/diagram.gif", **_gives("image/gif"))
async def gif_diagram(
    game: GameParam,
    searches: SearchesParam,
    theme: Theme = Theme.LIGHT,
    width: Annotated[int, Query(ge=MIN_WIDTH, le=MAX_GIF_WIDTH, description="In pixels.")] = 480,
    seconds: Annotated[float, Query(ge=MIN_SECONDS, le=MAX_SECONDS, description="A move's.")] = 1.6,
) -> Response:
    """The game from `position` through `moves`, animated."""
    picture = await searches.run_apart(gif, game, theme=theme, width=width, seconds=seconds)
    return Response(picture, media_type="image/gif")
