"""The page: its built files, and its shell at the address of each screen."""

import mimetypes
import re

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from konigsberg.site.contents import BUNDLE, bundled_text, contents

# Windows takes these from its registry, where they are often wrong, and browsers insist on them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# A site that framed these could trick a player into resigning.
_ONLINE_SCREENS = {"online", "invite", "lobby", "club"}
_MARK = '<meta name="konigsberg-server" />'
_HASHED = re.compile(r"-[0-9a-f]{10}\.\w+$")
_BROWSER = re.compile(r"\b(Chrome|Firefox|Version)/(\d{1,4})")
# The first versions that can be allowed WebAssembly without all of eval. "Version" is Safari.
_KNOWS_WASM_POLICY = {"Chrome": 97, "Firefox": 102, "Version": 16}


def serve_page(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", _PublicFiles(directory=BUNDLE / "static"))
    for path in ("", "index.html", *contents().screens):
        app.add_api_route(f"/{path}", _shell, methods=["GET", "HEAD"], include_in_schema=False)


class _PublicFiles(StaticFiles):
    """Any site may use these, so that a board can be put in its pages."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["access-control-allow-origin"] = "*"
        response.headers["cross-origin-resource-policy"] = "cross-origin"
        if _HASHED.search(path):
            response.headers["cache-control"] = "public, max-age=31536000, immutable"
        return response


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
