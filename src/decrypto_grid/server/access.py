"""What routes depend on: the application, the request's token, and the game that it is about."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from fastapi.security.utils import get_authorization_scheme_param

from decrypto_grid.adapters.wiring import Services
from decrypto_grid.app.access import Seated, Visit, find_game, seated, visit
from decrypto_grid.app.context import App
from decrypto_grid.app.stored import Stored


def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


def app_of(request: Request) -> App:
    return services_of(request).app


async def _app(request: Request) -> App:
    return app_of(request)


async def _game(id: str, request: Request) -> Stored:
    stored = await find_game(app_of(request), id)
    request.state.lang = stored.terms["lang"]
    return stored


def _token(request: Request) -> str | None:
    """A header that holds no token is a wrong token, and not a spectator's lack of one."""
    if "authorization" not in request.headers:
        return None
    scheme, token = get_authorization_scheme_param(request.headers["authorization"])
    return token if scheme.lower() == "bearer" else ""


class _Bearer(SecurityBase):
    """A dependency that reads the token. FastAPI's own would be one more, and each costs a move."""

    model = HTTPBearer()
    scheme_name = "HTTPBearer"


class _Token(_Bearer):
    async def __call__(self, request: Request) -> str | None:
        return _token(request)


class _Visitor(_Bearer):
    async def __call__(self, id: str, request: Request) -> Visit:
        return visit(await _game(id, request), _token(request))


class _Player(_Bearer):
    async def __call__(self, id: str, request: Request) -> Seated:
        return seated(await _game(id, request), _token(request))


TheApp = Annotated[App, Depends(_app)]
Token = Annotated[str | None, Depends(_Token())]
TheGame = Annotated[Stored, Depends(_game)]
Visitor = Annotated[Visit, Depends(_Visitor())]
Player = Annotated[Seated, Depends(_Player())]
