"""Records as the HTTP API gives and takes them. This runs in a worker process."""

import json
from dataclasses import asdict
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from konigsberg import KonigsbergError, Position, Reason, Rules
from konigsberg.game.text import quoted
from konigsberg.records import Ply, Record, RecordError, read, write
from konigsberg.records.record import any_move, ending_of


class InvalidBodyError(KonigsbergError):
    code = "invalid-request"
    status = 422


class RecordedMove(BaseModel):
    """`intro` is a comment before the move. Each variation is played instead of the move."""

    move: str
    mark: str = ""
    comment: str = ""
    intro: str = ""
    variations: list[list["RecordedMove"]] = []

    def ply(self) -> Ply:
        variations = [[move.ply() for move in line] for line in self.variations]
        return Ply(any_move(self.move), self.mark, self.comment, self.intro, variations)


class RecordedGame(BaseModel):
    """`position` is the start. `result` and `reason` may be left out where the moves show them."""

    rules: str = ""
    position: str = ""
    tags: dict[str, str] = {}
    comment: str = ""
    plies: list[RecordedMove] = []
    result: Literal[
        "1-0", "0-1", "1/2-1/2", "*",
        "1-0-0", "0-1-0", "0-0-1", "1/2-1/2-0", "1/2-0-1/2", "0-1/2-1/2", "1/3-1/3-1/3",
    ] = "*"  # fmt: skip
    reason: Reason | None = None

    def record(self) -> Record:
        rules = Rules.parse(self.rules) if self.rules else Rules()
        start = Position.parse(self.position, rules) if self.position else Position(rules=rules)
        record = Record(start, [move.ply() for move in self.plies], self.tags, self.comment)
        if self.result != "*" and self.result.count("-") + 1 != len(rules.lineup.sides):
            raise RecordError(f"{self.result} does not give a score for each side", "result")
        if self.reason and self.result != "*":
            record.declared = ending_of(self.result, self.reason, rules)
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


def file_to_json(data: bytes, encoding: str, rules: str) -> bytes:
    reading = read(data, encoding=encoding or None, rules=rules or Rules())
    warnings = [asdict(notice) for notice in reading.warnings]
    games = [_game_fields(record) for record in reading]
    return json.dumps({"encoding": reading.encoding, "warnings": warnings, "games": games}).encode()


def json_to_file(body: bytes) -> str:
    try:
        file = RecordFile.model_validate(json.loads(body))
    except ValidationError as error:
        fault = error.errors()[0]
        name = ".".join(part for part in fault["loc"] if isinstance(part, str)) or "body"
        raise InvalidBodyError(f"{quoted(name)}: {fault['msg']}", field=name) from None
    except (ValueError, RecursionError):
        raise InvalidBodyError("the body is not valid JSON", field="body") from None
    return write(game.record() for game in file.games)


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
