"""Reading and writing .kgn. Both go through the search queue, which shares the processor fairly."""

import json
from dataclasses import asdict
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from konigsberg import Move, Outcome, Player, Reason
from konigsberg.game.rules import DEFAULT_RULES
from konigsberg.records import Ply, Record, RecordError, read, write
from konigsberg.server.params import read_game
from konigsberg.server.searches import SearchesParam

router = APIRouter(prefix="/records", tags=["records"])

_WINNERS = {"1-0": Player.CUBE, "0-1": Player.CYLINDER}
_RAW_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}


class RecordedMove(BaseModel):
    """`intro` is a comment before the move. Each variation is played instead of the move."""

    move: str
    mark: str = ""
    comment: str = ""
    intro: str = ""
    variations: list[list["RecordedMove"]] = []

    def ply(self) -> Ply:
        variations = [[move.ply() for move in line] for line in self.variations]
        return Ply(Move(self.move), self.mark, self.comment, self.intro, variations)


class RecordedGame(BaseModel):
    """`position` is the start. `result` and `reason` may be left out where the moves show them."""

    rules: str = ""
    position: str = ""
    tags: dict[str, str] = {}
    comment: str = ""
    plies: list[RecordedMove] = []
    result: Literal["1-0", "0-1", "1/2-1/2", "*"] = "*"
    reason: Reason | None = None

    def record(self) -> Record:
        start = read_game(self.rules, self.position).start
        record = Record(start, [move.ply() for move in self.plies], self.tags, self.comment)
        if self.reason and self.result != "*":
            record.declared = Outcome(self.reason, _WINNERS.get(self.result))
        elif self.reason or (self.result != "*" and self.result != record.game().result):
            raise RecordError("give a result and its reason together", "result")
        return record


class RecordWarning(BaseModel):
    code: str
    message: str
    game: int | None
    line: int | None


class RecordFile(BaseModel):
    games: list[RecordedGame] = Field(min_length=1)


class RecordReading(RecordFile):
    encoding: str
    warnings: list[RecordWarning]


@router.post("/read", response_model=RecordReading, openapi_extra=_RAW_BODY)
async def read_record(
    request: Request,
    searches: SearchesParam,
    encoding: Annotated[str, Query(description="Such as `big5`. Default: detected.")] = "",
    rules: Annotated[str, Query(description="For games with no Rules tag.")] = "",
) -> Response:
    """The games in a file, sent as its bytes. Reading is lenient."""
    data = await request.body()

    def answer() -> str:
        reading = read(data, encoding=encoding or None, rules=rules or DEFAULT_RULES)
        warnings = [asdict(notice) for notice in reading.warnings]
        games = [_game_fields(record) for record in reading]
        return json.dumps({"encoding": reading.encoding, "warnings": warnings, "games": games})

    return Response(await searches.run(lambda *_: answer()), media_type="application/json")


@router.post("/write", response_class=PlainTextResponse)
async def write_record(file: RecordFile, searches: SearchesParam) -> Response:
    """The games as a .kgn file. Every line of play is checked."""
    text = await searches.run(lambda *_: write(game.record() for game in file.games))
    return PlainTextResponse(
        text, headers={"content-disposition": 'attachment; filename="konigsberg.kgn"'}
    )


def _game_fields(record: Record) -> dict[str, Any]:
    outcome = record.game().outcome
    return {
        "rules": str(record.rules),
        "position": str(record.start),
        "tags": record.tags,
        "comment": record.comment,
        "plies": [asdict(ply) for ply in record.plies],
        "result": outcome.result if outcome else "*",
        "reason": outcome.reason if outcome else None,
    }
