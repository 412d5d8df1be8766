"""The state of a game, the computer's move, and exact values."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from konigsberg.engine import Level, Value
from konigsberg.server.params import GameParam
from konigsberg.server.searches import SearchesParam
from konigsberg.server.state import State, state_json

router = APIRouter(tags=["play"])

# Up to here a position has about a thousand moves at most, and is described in a moment.
_MOST_SLOTS_FOR_A_THREAD = 20


class Status(BaseModel):
    engine_ready: bool = Field(description="False while the first start compiles the engine.")
    searches: int = Field(description="Running or waiting.")


class Chosen(BaseModel):
    move: str
    value: Value | None = Field(description="For the mover; null if the level did not solve it.")
    nodes: int
    seconds: float


class Valued(BaseModel):
    position: str
    value: Value = Field(description="For the side to move.")


class Solved(Valued):
    best: str | None
    nodes: int
    seconds: float
    moves: dict[str, Value] = Field(description="For the player who moves.")


@router.get("/status")
async def status(request: Request) -> Status:
    """Whether the server is there, and what it is doing."""
    queue = request.app.state.searches
    return Status(engine_ready=queue.engine.ready, searches=len(queue))


@router.get("/state", response_model=State)
async def state(game: GameParam, searches: SearchesParam) -> Response:
    """The position after the moves, its legal moves, and the result."""
    if len(game.rules.board.slots) > _MOST_SLOTS_FOR_A_THREAD:
        answer = await searches.run_apart(state_json, game)
    else:
        answer = await run_in_threadpool(state_json, game)
    return Response(answer, media_type="application/json")


@router.get("/choose")
async def choose(
    game: GameParam,
    searches: SearchesParam,
    level: Level = Level.PERFECT,
    seed: Annotated[int | None, Query(description="The same seed gives the same move.")] = None,
) -> Chosen:
    """The computer's move."""
    choice = await searches.run(lambda engine, stop: engine.choose(game, level, seed, stop))
    return Chosen(move=choice.move, value=choice.value, nodes=choice.nodes, seconds=choice.seconds)


@router.get("/value")
async def value(game: GameParam, searches: SearchesParam) -> Valued:
    """The position's exact value alone, which is quicker than `solve`."""
    found = await searches.run(lambda engine, stop: engine.value(game.position, stop))
    return Valued(position=str(game.position), value=found)


@router.get("/solve")
async def solve(game: GameParam, searches: SearchesParam) -> Solved:
    """The exact value of the position and of each of its moves."""
    solution = await searches.run(lambda engine, stop: engine.solve_moves(game.position, stop))
    return Solved(
        position=str(game.position),
        value=solution.value,
        best=solution.best,
        nodes=solution.nodes,
        seconds=solution.seconds,
        moves={str(move): value for move, value in sorted((solution.moves or {}).items())},
    )


@router.get(
    "/solve/stream",
    response_class=StreamingResponse,
    responses={200: {"content": {"application/x-ndjson": {}}}},
)
async def solve_stream(game: GameParam, searches: SearchesParam) -> StreamingResponse:
    """A line `{"move", "value"}` as each move is solved, then `{"done": true}`."""
    return searches.stream(
        lambda engine, stop: (
            {"move": move, "value": value}
            for move, value in engine.move_values(game.position, stop)
        )
    )
