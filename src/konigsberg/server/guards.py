"""What every request passes first: its host, its origin and its size."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from konigsberg.game.text import quoted
from konigsberg.server.errors import HttpError, refusal_response
from konigsberg.server.settings import Settings, is_loopback

MAX_QUERY_BYTES = 16 * 1024
MAX_BODY_BYTES = 64 * 1024
# Routes that take more, by the start of their path.
BODY_LIMITS = {"/api/v1/records/read": 2**20, "/api/v1/records/write": 32 * 2**20}

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",
}
_RAW_HEADERS = [(name.encode(), value.encode()) for name, value in _HEADERS.items()]
_PUBLIC_HEADERS = list(
    (dict(_RAW_HEADERS) | {b"cross-origin-resource-policy": b"cross-origin"}).items()
)
_POLICY_VIOLATION = 1008


class Guards:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._settings = app, settings
        self._public = urlsplit(settings.public_url) if settings.public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(scope, receive, _with_headers(send, _is_diagram(scope)))
        elif scope["type"] == "websocket":
            await self._websocket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._check(scope)
            body = await _read_body(Request(scope, receive))
        except HttpError as error:
            await refusal_response(error)(scope, receive, send)
        except ClientDisconnect:
            return
        else:
            await self._app(scope, _replaying(body, receive), send)

    async def _websocket(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._check(scope)
        except HttpError:
            await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
        else:
            await self._app(scope, receive, send)

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self._serves(host):
            message = f"this server does not answer to {quoted(host)}; --public-url can allow it"
            raise HttpError(403, "foreign-host", message)
        # Any site may link to the page. None may use the API through its visitor's browser,
        # but to show a diagram.
        private = scope["path"].startswith("/api/") and not _is_diagram(scope)
        if private and self._from_another_site(headers):
            message = "the request comes from another site; behind a proxy, set --public-url"
            raise HttpError(403, "foreign-origin", message)
        if len(scope["query_string"]) > MAX_QUERY_BYTES:
            message = f"a query has at most {MAX_QUERY_BYTES} bytes"
            raise HttpError(414, "too-large", message, limit=MAX_QUERY_BYTES)

    def _serves(self, host: str) -> bool:
        """On loopback, a foreign name means that some site has pointed it at this machine."""
        if not self._settings.loopback:
            return True
        try:
            name = urlsplit(f"//{host}").hostname
        except ValueError:
            return False
        if not name or any(mark in host for mark in "@/?#"):
            return False
        return is_loopback(name) or (self._public is not None and name == self._public.hostname)

    def _from_another_site(self, headers: Headers) -> bool:
        origin = headers.get("origin")
        if origin is None:
            embedded = headers.get("sec-fetch-dest", "document") != "document"
            return embedded and headers.get("sec-fetch-site") in ("cross-site", "same-site")
        ours = {f"{scheme}://{headers.get('host', '').lower()}" for scheme in ("http", "https")}
        if self._public:
            ours.add(f"{self._public.scheme}://{self._public.netloc}")
        return origin.lower() not in ours


async def _read_body(request: Request) -> bytes:
    path = request.scope["path"]
    limits = (limit for prefix, limit in BODY_LIMITS.items() if path.startswith(prefix))
    limit = max(limits, default=MAX_BODY_BYTES)
    refusal = HttpError(413, "too-large", f"a body has at most {limit} bytes here", limit=limit)
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise refusal
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise refusal
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _is_diagram(scope: Scope) -> bool:
    return scope.get("method") in ("GET", "HEAD") and scope["path"].startswith("/api/v1/diagram.")


def _with_headers(send: Send, public: bool) -> Send:
    usual = _PUBLIC_HEADERS if public else _RAW_HEADERS

    async def add(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = list(message.get("headers", ()))
            given = {name for name, _ in headers}
            message["headers"] = headers + [pair for pair in usual if pair[0] not in given]
        await send(message)

    return add
