"""The JSON routes. Words travel in bodies only, since addresses end up in logs."""

import asyncio
import secrets
from collections.abc import AsyncIterable
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse
from fastapi.sse import EventSourceResponse

from decrypto_grid.messages import Lang, Refusal
from decrypto_grid.rules.record import write_record
from decrypto_grid.server.access import Player, TheReferee, Visitor
from decrypto_grid.server.bodies import NewGame, NewMove
from decrypto_grid.server.marks import Marks, VersionedMarks
from decrypto_grid.server.views import REFUSALS, GameView, SeatView, WordView, view_game
from decrypto_grid.store.stored import StoredGame, StoredMarks
from decrypto_grid.words.lexicon import lexicon

router = APIRouter(responses=REFUSALS)


@router.get("/healthz")
async def health(referee: TheReferee) -> dict[str, Literal["decrypto"]]:
    """200 when the database answers."""
    await referee.ping()
    return {"service": "decrypto"}


@router.post("/api/games", status_code=201)
async def create_game(body: NewGame, request: Request, referee: TheReferee) -> SeatView:
    """Start a game. If the computer starts, its first move is already in it."""
    request.state.lang = body.lang
    request.app.state.rate_limit.count(request)
    token, stored = await referee.create(body.set_up(), body.key)
    return SeatView(token=token, game=view_game(stored, 0))


@router.get("/api/games/{id}")
async def read_game(visit: Visitor) -> GameView:
    return view_game(*visit)


@router.post("/api/games/{id}/moves")
async def move(body: NewMove, player: Player, referee: TheReferee) -> GameView:
    """Play a move. The reply comes once it is on disk, with the computer's."""
    stored = await referee.move(*player, body.number or 0, body.move())
    return view_game(stored, player.seat)


@router.get("/api/games/{id}/events", response_class=EventSourceResponse)
async def follow_game(visit: Visitor, referee: TheReferee) -> AsyncIterable[GameView]:
    """The game as a spectator sees it, at once and after each change."""
    with referee.changes.watch(visit.stored.id) as watch:
        # Read again now that the watch is on, or a move made in between would be missed.
        stored: StoredGame | None = await referee.get(visit.stored.id)
        sent = 0
        while stored:
            if stored.version > sent:
                sent = stored.version
                yield view_game(stored, None)
            stored = await watch.get()


@router.get("/api/games/{id}/record", response_class=PlainTextResponse)
async def read_record(visit: Visitor) -> str:
    """The finished game as a text record."""
    if not visit.stored.game.over:
        raise Refusal("game_not_over")
    return write_record(visit.stored.game)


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


@router.get("/api/suggestion")
async def suggest_word(lang: Lang = "fr") -> WordView:
    """A word to hide, drawn as the computer draws its own."""
    word = lexicon(lang).draw_secret(secrets.SystemRandom())
    return WordView(word=word, spelling=await asyncio.to_thread(lexicon(lang).spell, word))
