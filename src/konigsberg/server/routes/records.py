"""Reading and writing .kgn. Even a body's JSON is parsed in a worker, since it may be megabytes."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse

from konigsberg.server.errors import JSON_NEEDED
from konigsberg.server.record_json import (
    InvalidBodyError,
    RecordFile,
    RecordReading,
    file_to_json,
    json_to_file,
)
from konigsberg.server.searches import SearchesParam

router = APIRouter(prefix="/records", tags=["records"])

# The parts that it refers to are described already, as parts of the answer of `read`.
_FILE_SCHEMA = RecordFile.model_json_schema(ref_template="#/components/schemas/{model}")
del _FILE_SCHEMA["$defs"]


def _takes(media_type: str, **description: Any) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {media_type: description}}}


@router.post(
    "/read", response_model=RecordReading, openapi_extra=_takes("application/octet-stream")
)
async def read_record(
    request: Request,
    searches: SearchesParam,
    encoding: Annotated[str, Query(description="Such as `big5`. Default: detected.")] = "",
    rules: Annotated[str, Query(description="For games with no Rules tag.")] = "",
) -> Response:
    """The games in a file, sent as its bytes. Reading is lenient."""
    answer = await searches.run_apart(file_to_json, await request.body(), encoding, rules)
    return Response(answer, media_type="application/json")


@router.post(
    "/write",
    response_class=PlainTextResponse,
    openapi_extra=_takes("application/json", schema=_FILE_SCHEMA),
)
async def write_record(request: Request, searches: SearchesParam) -> Response:
    """The games as a .kgn file. Every line of play is checked."""
    if "json" not in request.headers.get("content-type", "json").lower():
        raise InvalidBodyError(JSON_NEEDED, field="body")
    text = await searches.run_apart(json_to_file, await request.body())
    return PlainTextResponse(
        text, headers={"content-disposition": 'attachment; filename="konigsberg.kgn"'}
    )
