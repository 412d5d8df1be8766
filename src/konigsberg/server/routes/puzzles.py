"""Puzzles: the list, the daily one, the judge of a try, and the answer."""

import datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field

from konigsberg import Game, Move, Position, Rules
from konigsberg.game.text import MAX_LENGTH
from konigsberg.server.errors import HttpError
from konigsberg.server.params import moves_in_query
from konigsberg.server.searches import SearchesParam
from konigsberg.study import puzzles as library
from konigsberg.study.course.principles import Idea
from konigsberg.study.puzzles import Cause, Kind, NoSuchPuzzleError, Verdict
from konigsberg.study.puzzles.collection import FORMAT_VERSION
from konigsberg.study.puzzles.puzzle import GRADES

router = APIRouter(prefix="/puzzles", tags=["puzzles"])


class Puzzle(BaseModel):
    id: str
    kind: Kind
    rules: str
    position: str
    moves: int = Field(description="How many moves the solver makes.")
    grade: int
    difficulty: float = Field(description="In bits: each halves the chance of a guess.")
    ideas: list[Idea] = Field(description="The course's ideas in it.")
    rating: int | None = Field(description="Model-made, from which levels solve it.")


class DailyPuzzle(Puzzle):
    date: datetime.date


class Puzzles(BaseModel):
    version: int
    puzzles: list[Puzzle]


class PuzzleLine(BaseModel):
    line: list[str]
    positions: list[str] = Field(description="The position after each move of the line.")


class Judgement(PuzzleLine):
    verdict: Verdict
    cause: Cause | None
    position: str = Field(description="After the move that was judged; the line goes on from it.")
    message: str


def _puzzle(puzzle_id: str) -> library.Puzzle:
    try:
        return library.find(puzzle_id)
    except NoSuchPuzzleError as error:
        raise HttpError(404, error.code, str(error)) from None


def _line(
    request: Request,
    moves: Annotated[
        str, Query(max_length=MAX_LENGTH, description="The moves and replies so far, with commas.")
    ] = "",
) -> list[Move]:
    return [Move(move) for move in moves_in_query(request)]


PuzzleParam = Annotated[library.Puzzle, Depends(_puzzle)]
LineParam = Annotated[list[Move], Depends(_line)]


def _positions_along(start: Position, line: list[Move]) -> list[str]:
    return [str(position) for position in Game(start, line).positions[1:]]


@router.get("")
def list_puzzles(
    kind: Kind | None = None,
    grade: Annotated[int | None, Query(ge=GRADES[0], le=GRADES[-1])] = None,
    idea: Idea | None = None,
    rules: Annotated[str | None, Query(max_length=MAX_LENGTH)] = None,
) -> Puzzles:
    """Every puzzle, easiest first."""
    found = library.puzzles(kind, grade, idea, Rules.parse(rules) if rules else None)
    chosen = [Puzzle.model_validate(each.as_json()) for each in found]
    return Puzzles(version=FORMAT_VERSION, puzzles=chosen)


@router.get("/daily")
def daily_puzzle(date: datetime.date | None = None) -> DailyPuzzle:
    """The puzzle of a day: by default today, in UTC."""
    date = date or datetime.datetime.now(datetime.UTC).date()
    return DailyPuzzle.model_validate(library.daily(date).as_json() | {"date": date})


@router.get("/{puzzle_id}")
def get_puzzle(puzzle: PuzzleParam) -> Puzzle:
    return Puzzle.model_validate(puzzle.as_json())


@router.get("/{puzzle_id}/try")
async def try_move(puzzle: PuzzleParam, line: LineParam, searches: SearchesParam) -> Judgement:
    """Judge the last of `moves`. The answer's line is the best defence, or shows the fault."""
    judged = await searches.run(lambda engine, stop: library.judge(engine, puzzle, line, stop))
    return Judgement(
        verdict=judged.verdict,
        cause=judged.cause,
        position=str(judged.position),
        line=list(judged.line),
        positions=_positions_along(judged.position, list(judged.line)),
        message=str(judged),
    )


@router.get("/{puzzle_id}/solution")
async def show_solution(
    puzzle: PuzzleParam, line: LineParam, searches: SearchesParam
) -> PuzzleLine:
    """The rest of the answer after `moves`, against the best defence."""
    rest = await searches.run(lambda engine, stop: library.solution(engine, puzzle, line, stop))
    positions = _positions_along(puzzle.position, line + rest)[len(line) :]
    return PuzzleLine(line=list(rest), positions=positions)
