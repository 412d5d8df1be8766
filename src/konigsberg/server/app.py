"""The application: guards outside, then the routes and the page."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from konigsberg.engine import Engine
from konigsberg.server.errors import Refusal, handle_errors
from konigsberg.server.guards import Guards
from konigsberg.server.page import serve_page
from konigsberg.server.routes import ROUTERS, monitoring
from konigsberg.server.searches import SearchQueue
from konigsberg.server.settings import Settings

API = "/api/v1"


def create_app(settings: Settings | None = None, engine: Engine | None = None) -> FastAPI:
    settings = settings or Settings()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        per_client = app.state.settings.limits.searches_per_client
        app.state.searches = SearchQueue(engine or Engine(), per_client)
        try:
            yield
        finally:
            app.state.searches.close()

    app = FastAPI(
        title="Königsberg",
        version=version("konigsberg"),
        lifespan=lifespan,
        openapi_url=f"{API}/openapi.json",
        servers=[{"url": settings.public_path}] if settings.public_path else None,
        # The viewers that FastAPI offers load from other hosts.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.settings = settings
    app.add_middleware(Guards, settings=app.state.settings)
    handle_errors(app)
    for router in ROUTERS:
        app.include_router(
            router, prefix=API, responses={"4XX": {"model": Refusal, "description": "A refusal"}}
        )
    app.include_router(monitoring.router)
    serve_page(app)
    return app
