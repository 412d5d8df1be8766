"""The state of a game, the computer's move, and exact values."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from konigsberg import Player
from konigsberg.engine import Engine, Level, Stop, Value
from konigsberg.server.params import GameParam, SolvableParam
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
    side: Annotated[
        int | None, Query(ge=1, le=2, description="In simultaneous play, the one that picks.")
    ] = None,
) -> Chosen:
    """The computer's move. In simultaneous play it is one side's pick, or else a whole round."""

    def chosen(engine: Engine, stop: Stop) -> Chosen:
        sides = Player if game.rules.together and not side else [side]
        picks = [engine.choose(game, level, seed, stop, side=each) for each in sides]
        return Chosen(
            move="+".join(pick.move for pick in picks),
            value=picks[0].value,
            nodes=sum(pick.nodes for pick in picks),
            seconds=sum(pick.seconds for pick in picks),
        )

    return await searches.run(chosen)


@router.get("/value")
async def value(game: SolvableParam, searches: SearchesParam) -> Valued:
    """The position's exact value alone, which is quicker than `solve`."""
    found = await searches.run(lambda engine, stop: engine.value(game.position, stop))
    return Valued(position=str(game.position), value=found)


@router.get("/solve")
async def solve(game: SolvableParam, searches: SearchesParam) -> Solved:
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
async def solve_stream(game: SolvableParam, searches: SearchesParam) -> StreamingResponse:
    """A line `{"move", "value"}` as each move is solved, then `{"done": true}`."""
    return searches.stream(
        lambda engine, stop: (
            {"move": move, "value": value}
            for move, value in engine.move_values(game.position, stop)
        )
    )
