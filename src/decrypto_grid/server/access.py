"""Who is asking, and about which game."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from decrypto_grid.messages import Refusal
from decrypto_grid.play.referee import Referee
from decrypto_grid.play.tokens import seat_of
from decrypto_grid.store.stored import StoredGame


class Visit(NamedTuple):
    stored: StoredGame
    seat: int | None


class Seated(NamedTuple):
    stored: StoredGame
    seat: int


async def _referee(request: Request) -> Referee:
    referee: Referee = request.app.state.referee
    return referee


TheReferee = Annotated[Referee, Depends(_referee)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _visit(id: str, request: Request, referee: TheReferee, bearer: Bearer) -> Visit:
    stored = await referee.get(id)
    request.state.lang = stored.game.lang
    if "authorization" in request.headers:
        return Visit(stored, seat_of(stored, bearer.credentials if bearer else ""))
    if stored.game.alone:
        raise Refusal("token_needed")
    return Visit(stored, None)


Visitor = Annotated[Visit, Depends(_visit)]


async def _seated(visit: Visitor) -> Seated:
    if visit.seat is None:
        raise Refusal("token_needed")
    return Seated(visit.stored, visit.seat)


Player = Annotated[Seated, Depends(_seated)]
