"""Who is asking, and about which game."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Request, Security
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from decrypto_grid.messages import Refusal
from decrypto_grid.play.ledger import started
from decrypto_grid.play.referee import Referee
from decrypto_grid.play.tokens import seat_of
from decrypto_grid.store.stored import ALONE, Stored, StoredGame


class Visit(NamedTuple):
    """By a player, or by a spectator, who has no seat and no token."""

    stored: Stored
    seat: int | None
    token: str

    @property
    def started(self) -> StoredGame:
        """The game, or a refusal if nobody has joined it."""
        return started(self.stored)

    @property
    def finished(self) -> StoredGame:
        """The game, or a refusal while its secrets have to be kept."""
        if not self.started.game.over:
            raise Refusal("game_not_over")
        return self.started


class Seated(Visit):
    seat: int


def referee_of(request: Request) -> Referee:
    referee: Referee = request.app.state.referee
    return referee


Bearer = Annotated[HTTPAuthorizationCredentials | None, Security(HTTPBearer(auto_error=False))]


async def _visit(id: str, request: Request, bearer: Bearer) -> Visit:
    stored = await referee_of(request).ledger.get(id)
    request.state.lang = stored.terms["lang"]
    if "authorization" in request.headers:
        token = bearer.credentials if bearer else ""
        return Visit(stored, seat_of(stored, token), token)
    if stored.mode in ALONE:
        raise Refusal("token_needed")
    return Visit(stored, None, "")


async def _seated(id: str, request: Request, bearer: Bearer) -> Seated:
    # Called rather than depended on: each dependency adds to the cost of every move.
    visit = await _visit(id, request, bearer)
    if visit.seat is None:
        raise Refusal("token_needed")
    return Seated(*visit)


async def _referee(request: Request) -> Referee:
    return referee_of(request)


TheReferee = Annotated[Referee, Depends(_referee)]
Visitor = Annotated[Visit, Depends(_visit)]
Player = Annotated[Seated, Depends(_seated)]
