"""Puts the server together and runs it."""

import socket
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version

import uvicorn
from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from decrypto_grid.play.referee import Referee
from decrypto_grid.server import companion, hints, rating, review, routes
from decrypto_grid.server.guards import BodyLimit, RateLimit, SecurityHeaders
from decrypto_grid.server.page import page_router
from decrypto_grid.server.refusals import handle_refusals
from decrypto_grid.store.games import Store


@dataclass(frozen=True)
class Settings:
    database: str
    rate_limit: int
    root_path: str = ""
    trusted_proxy: str | None = None


def create_app(referee: Referee, rate_limit: int) -> FastAPI:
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
    app.include_router(routes.router)
    for private in (hints, review, companion, rating):
        app.include_router(private.router)
    app.include_router(page_router())
    handle_refusals(app)
    app.add_middleware(BodyLimit)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(SecurityHeaders)
    return app


class Server(uvicorn.Server):
    """Serves on sockets that already listen, and calls `ready` once it answers."""

    def __init__(self, settings: Settings, ready: Callable[[], None]) -> None:
        self._referee = Referee(Store(settings.database))
        self._ready = ready
        config = uvicorn.Config(
            create_app(self._referee, settings.rate_limit),
            root_path=settings.root_path,
            proxy_headers=settings.trusted_proxy is not None,
            forwarded_allow_ips=settings.trusted_proxy,
            log_level="warning",
            ws="none",
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Event streams never end by themselves, and uvicorn would wait for them.
        self._referee.changes.close()
        await super().shutdown(sockets)
        self._referee.close()
