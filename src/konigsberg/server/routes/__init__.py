"""The routes under /api/v1, one module a subject."""

from konigsberg.server.routes import diagrams, games, play, puzzles, records, study

ROUTERS = [
    *games.ROUTERS,  # First, as the busiest: routes are tried in order.
    play.router,
    puzzles.router,
    study.router,
    records.router,
    diagrams.router,
]
