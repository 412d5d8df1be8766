"""What the analysis board asks of the engine: findings, a winning line and a review."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel

from konigsberg.engine import Engine, Stop
from konigsberg.server.params import SolvableParam
from konigsberg.server.searches import SearchesParam
from konigsberg.study.analysis import analyse, winning_line
from konigsberg.study.review import review

router = APIRouter(tags=["study"])

_MOST_DISTANCE_SECONDS = 60

Lines = Iterator[dict[str, object]]


class WinningLine(BaseModel):
    line: list[str]


@router.get("/analysis/stream")
async def stream_analysis(
    game: SolvableParam,
    searches: SearchesParam,
    seconds: Annotated[
        float,
        Query(ge=0, le=_MOST_DISTANCE_SECONDS, description="How long to look for distances."),
    ] = 3,
) -> Response:
    """Lines of `{move, value, plies, at_least, repeats, without_history}`.

    Every move's value comes first, and then distances. They are exact for the game.
    """

    def lines(engine: Engine, stop: Stop) -> Lines:
        return map(asdict, analyse(engine, game, seconds, stop))

    return searches.stream(lines)


@router.get("/analysis/line")
async def best_line(game: SolvableParam, searches: SearchesParam) -> WinningLine:
    """Best play by both sides to the end of a decided game. Empty where it is drawn or over."""
    line = await searches.run(lambda engine, stop: winning_line(engine, game, stop))
    return WinningLine(line=list(line))


@router.get("/review/stream")
async def stream_review(game: SolvableParam, searches: SearchesParam) -> Response:
    """A line for each move in order, as in `konigsberg review --json`."""

    def lines(engine: Engine, stop: Stop) -> Lines:
        return (reviewed.as_json() for reviewed in review(engine, game, stop))

    return searches.stream(lines)
