"""The routes under /api/v1, one module a subject."""

from konigsberg.server.routes import play, puzzles, study

ROUTERS = [
    play.router,
    puzzles.router,
    study.router,
]
