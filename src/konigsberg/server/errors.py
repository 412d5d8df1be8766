"""Every refusal leaves the server in one shape: `{"error", "message", "details"}`."""

import json
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from konigsberg import KonigsbergError
from konigsberg.game.text import quoted

JSON_NEEDED = "the body must be JSON, with the header Content-Type: application/json"


class HttpError(KonigsbergError):
    """A refusal with its own status and code."""

    def __init__(self, status: int, code: str, message: str, /, **details: Any) -> None:
        super().__init__(message)
        self.status, self.code, self.details = status, code, details


class Refusal(BaseModel):
    """`error` is a code for programs. `details` holds the parts of `message`, for translation."""

    error: str
    message: str
    details: dict[str, Any]


def refusal_fields(error: KonigsbergError) -> dict[str, Any]:
    return {"error": error.code, "message": str(error), "details": error.details}


def refusal_response(error: KonigsbergError) -> Response:
    # ASCII, since a refusal may quote input that no encoding can carry.
    body = json.dumps(refusal_fields(error), default=str)
    status = getattr(error, "status", HTTPStatus.BAD_REQUEST)
    return Response(body, status, media_type="application/json")


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(KonigsbergError)
    async def refused(_: Request, error: KonigsbergError) -> Response:
        return refusal_response(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        place, *path = fault["loc"]
        name = ".".join(part for part in path if isinstance(part, str)) or place
        message = f"{quoted(name)}: {fault['msg']}"
        if isinstance(error.body, bytes):  # As `curl -d` sends it.
            message = JSON_NEEDED
        return refusal_response(HttpError(422, "invalid-request", message, field=name))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        code = HTTPStatus(error.status_code).phrase.lower().replace(" ", "-")
        message = f"{request.method} {quoted(request.url.path)}: {error.detail}"
        response = refusal_response(HttpError(error.status_code, code, message))
        response.headers.update(error.headers or {})
        return response
