"""What all routes share, and what those that are private to the page add."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel

from decrypto_grid.server.guards import count_thought
from decrypto_grid.server.schemas import described

# As nginx logs a request whose client has left.
_CLIENT_GONE = 499


class RefusalView(BaseModel):
    code: str
    message: str


_REFUSAL = {"model": RefusalView, "description": "A refusal. Nothing has changed."}
_REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": _REFUSAL, 503: _REFUSAL}


class _ViewRoute(APIRoute):
    """It replies with the view that its function returns."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:  # noqa: ANN401
        returned = get_type_hints(endpoint)["return"]
        if (view := described(returned)) != returned:
            options["response_model"] = view
        super().__init__(path, endpoint, **options)


class _ThinkingRoute(_ViewRoute):
    """It stops when its client hangs up, so that no work waits its turn for nobody."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def while_connected(request: Request) -> Response:
            await request.body()
            # After the body, all that is left to receive is the disconnection.
            work, gone = (
                asyncio.create_task(handle(request)),
                asyncio.ensure_future(request.receive()),
            )
            try:
                await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
                return work.result() if work.done() else Response(status_code=_CLIENT_GONE)
            finally:
                work.cancel()
                gone.cancel()

        return while_connected


def public_router() -> APIRouter:
    return APIRouter(responses=_REFUSALS, route_class=_ViewRoute)


def private_router(thinks: bool = True) -> APIRouter:
    """Its routes may change. Most count as making the server think."""
    return APIRouter(
        responses=_REFUSALS,
        route_class=_ThinkingRoute if thinks else _ViewRoute,
        tags=["private to the page"],
        dependencies=[Depends(count_thought)] if thinks else [],
    )


def cookie_router(guard: Callable[..., Any]) -> APIRouter:
    """Private too, but it thinks little, and has to finish when its page has gone."""
    return APIRouter(
        responses=_REFUSALS,
        route_class=_ViewRoute,
        tags=["private to the page"],
        dependencies=[Depends(guard)],
    )
