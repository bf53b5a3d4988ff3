"""What routes depend on: the application, the request's token, and the game that it is about."""

from typing import Annotated

from fastapi import Depends, Request, Security
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from decrypto_grid.adapters.wiring import Services
from decrypto_grid.app.access import Seated, Visit, find_game, seated, visit
from decrypto_grid.app.context import App
from decrypto_grid.app.stored import Stored

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Security(HTTPBearer(auto_error=False))]


def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


def app_of(request: Request) -> App:
    return services_of(request).app


# These call each other rather than depend on each other: each dependency costs every move.


async def _app(request: Request) -> App:
    return app_of(request)


async def _token(request: Request, bearer: _Bearer) -> str | None:
    """A header that holds no token is a wrong token, and not a spectator's lack of one."""
    if "authorization" not in request.headers:
        return None
    return bearer.credentials if bearer else ""


async def _game(id: str, request: Request) -> Stored:
    stored = await find_game(app_of(request), id)
    request.state.lang = stored.terms["lang"]
    return stored


async def _visit(id: str, request: Request, bearer: _Bearer) -> Visit:
    return visit(await _game(id, request), await _token(request, bearer))


async def _seated(id: str, request: Request, bearer: _Bearer) -> Seated:
    return seated(await _game(id, request), await _token(request, bearer))


TheApp = Annotated[App, Depends(_app)]
Token = Annotated[str | None, Depends(_token)]
TheGame = Annotated[Stored, Depends(_game)]
Visitor = Annotated[Visit, Depends(_visit)]
Player = Annotated[Seated, Depends(_seated)]
