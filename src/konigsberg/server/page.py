"""The page: its built files, and its shell at the address of each screen."""

import gzip
import re
from functools import lru_cache, partial
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

from konigsberg.site.contents import BUNDLE, bundled_text, contents

_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".bin": "application/octet-stream",
}
# A site that framed these could trick a player into resigning.
_ONLINE_SCREENS = {"online", "invite", "lobby", "club"}
_MARK = '<meta name="konigsberg-server" />'
_HASHED = re.compile(r"-[0-9a-f]{10}(?=\.\w+$)")
_BROWSER = re.compile(r"(Chrome|Firefox|Version)/(\d{1,4})")
# The first versions that can be allowed WebAssembly without all of eval. "Version" is Safari.
_KNOWS_WASM_POLICY = {"Chrome": 97, "Firefox": 102, "Version": 16}


def serve_page(app: FastAPI) -> None:
    built = contents()
    for path in ("", "index.html", *built.screens):
        app.add_route(f"/{path}", _shell, include_in_schema=False)
    for path in ("static/{name}", "konigsberg.js", "konigsberg-app.json"):
        app.add_route(f"/{path}", partial(_file, path), include_in_schema=False)


def _file(pattern: str, request: Request) -> Response:
    """Any site may use these, so that a board can be put in its pages."""
    path, files = pattern.format(**request.path_params), contents().files
    # A file also answers to its name without the hash, as in /static/main.js.
    found = next((each for each in files if path in (each, _HASHED.sub("", each))), None)
    if found is None:
        raise HTTPException(404)
    content, packed = _read(found, files[found])
    tag = f'W/"{files[found][:16]}"'
    headers = {
        "access-control-allow-origin": "*",
        "cross-origin-resource-policy": "cross-origin",
        "vary": "accept-encoding",
        "etag": tag,
    }
    if _HASHED.search(path):
        headers["cache-control"] = "public, max-age=31536000, immutable"
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if len(packed) < 0.9 * len(content) and "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = packed, "gzip"
    return Response(content, headers=headers, media_type=_TYPES[Path(path).suffix])


@lru_cache(maxsize=32)
def _read(path: str, _digest: str) -> tuple[bytes, bytes]:
    content = (BUNDLE / path).read_bytes()
    return content, gzip.compress(content, 6)


async def _shell(request: Request) -> HTMLResponse:
    page = bundled_text("index.html").replace("<title>", f"{_MARK}<title>", 1)
    headers = {
        "content-security-policy": _policy(request),
        "cross-origin-resource-policy": "cross-origin",
        "vary": "user-agent",
    }
    return HTMLResponse(page, headers=headers)


def _policy(request: Request) -> str:
    browsers = _BROWSER.findall(request.headers.get("user-agent", ""))
    recent = any(int(version) >= _KNOWS_WASM_POLICY[name] for name, version in browsers)
    # Before 15.4, Safari does not count the page's own sockets as 'self'.
    sockets = "" if recent else " ws: wss:"
    policy = (
        f"default-src 'self'; script-src 'self' '{'wasm-' if recent else ''}unsafe-eval'; "
        f"child-src blob:; worker-src 'self' blob:; connect-src 'self'{sockets}; "
        "img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
    )
    screens = {request.url.path.rpartition("/")[2], *request.query_params.getlist("screen")}
    return f"{policy}; frame-ancestors 'none'" if screens & _ONLINE_SCREENS else policy
