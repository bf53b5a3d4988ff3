"""Puts the application together."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from decrypto_grid.play.referee import Referee
from decrypto_grid.server import (
    challenges,
    companion,
    daily,
    events,
    hints,
    links,
    puzzles,
    rating,
    review,
    routes,
    seats,
)
from decrypto_grid.server.guards import BodyLimit, RateLimit, SecurityHeaders
from decrypto_grid.server.page import page_router
from decrypto_grid.server.refusals import handle_refusals


def create_app(referee: Referee, rate_limit: int, listening_on: str) -> FastAPI:
    app = FastAPI(
        title="Decrypto",
        version=version("decrypto-grid"),
        # The interactive docs load from another site, and telemetry could log a request's word.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.referee = referee
    app.state.rate_limit = RateLimit(rate_limit)
    app.state.listening_on = listening_on
    # Routes are tried in order, so the busiest come first.
    for module in (routes, events, seats, hints, links, rating, review, companion):
        app.include_router(module.router)
    for module in (daily, challenges, puzzles):
        app.include_router(module.router)
    app.include_router(page_router())
    handle_refusals(app)
    app.add_middleware(BodyLimit)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(SecurityHeaders)
    return app
