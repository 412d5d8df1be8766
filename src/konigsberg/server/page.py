"""The page: its files under /static, and its shell at the address of each screen."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

WEB = Path(__file__).parents[1] / "web"
# Windows takes these from its registry, where they are often wrong, and browsers insist on them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def serve_page(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(directory=WEB))

    async def shell() -> FileResponse:
        return FileResponse(WEB / "index.html")

    screens = (entry.parent.name for entry in WEB.glob("screens/*/index.js"))
    for screen in ("", *screens):
        app.add_api_route(f"/{screen}", shell, methods=["GET", "HEAD"], include_in_schema=False)
