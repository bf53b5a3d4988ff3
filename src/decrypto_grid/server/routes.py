"""The routes of a game in play. Words travel in bodies only, since addresses end up in logs."""

from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from decrypto_grid.play.marks import Marks
from decrypto_grid.rules.record import write_record
from decrypto_grid.server.access import Player, TheReferee, Visitor, referee_of
from decrypto_grid.server.bodies import NewMove, VersionedMarks
from decrypto_grid.server.views import REFUSALS, GameView, view_game
from decrypto_grid.store.stored import StoredMarks

router = APIRouter(responses=REFUSALS)


@router.post("/api/games/{id}/moves")
async def move(body: NewMove, player: Player, request: Request) -> GameView:
    """Play a move. The reply comes once it is on disk, with the computer's."""
    referee = referee_of(request)
    stored = await referee.move(player.stored, player.seat, body.number or 0, body.move())
    return view_game(stored, player.seat)


@router.get("/api/games/{id}")
async def read_game(visit: Visitor) -> GameView:
    return view_game(visit.stored, visit.seat)


@router.get("/api/games/{id}/record", response_class=PlainTextResponse)
async def read_record(visit: Visitor) -> str:
    """The finished game as a text record."""
    return write_record(visit.finished.game)


@router.get("/api/games/{id}/marks")
async def read_marks(player: Player, referee: TheReferee) -> VersionedMarks:
    version, content = await referee.get_marks(player.stored.id, player.seat)
    return VersionedMarks(version=version, marks=Marks.model_validate(content))


@router.put("/api/games/{id}/marks")
async def write_marks(body: VersionedMarks, player: Player, referee: TheReferee) -> VersionedMarks:
    """Replace the marks, and get their new version. A stale version gets 409."""
    marks = StoredMarks(body.version, body.marks.model_dump())
    saved = await referee.put_marks(player.stored.id, player.seat, marks)
    return VersionedMarks(version=saved.version, marks=body.marks)


@router.get("/healthz")
async def health(referee: TheReferee) -> dict[str, Literal["decrypto"]]:
    """200 when the database answers."""
    await referee.ping()
    return {"service": "decrypto"}
