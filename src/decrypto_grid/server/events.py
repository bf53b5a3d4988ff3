"""Following a game live: its stream of events, and the heartbeats that the stream passes on."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import StreamingResponse
from fastapi.sse import KEEPALIVE_COMMENT, format_sse_event

from decrypto_grid.messages import Refusal
from decrypto_grid.play.changes import Watch
from decrypto_grid.server.access import Bearer, Visitor, referee_of
from decrypto_grid.server.bodies import Heartbeat
from decrypto_grid.server.views import REFUSALS, view_game
from decrypto_grid.store.notices import Presence
from decrypto_grid.store.stored import Stored

router = APIRouter(responses=REFUSALS)

# A proxy closes a stream that stays silent, and the page takes it for dead.
_LONGEST_SILENCE_SECONDS = 15


class EventStream(StreamingResponse):
    """FastAPI's own passes each event through three tasks, which is dear with 2,000 streams."""

    media_type = "text/event-stream"


class _Events:
    """A game's streams wake one after another, so keeping the last event builds each only once."""

    def __init__(self) -> None:
        self._news: Stored | Presence | None = None
        self._event = b""

    def of(self, news: Stored | Presence) -> bytes:
        if news is not self._news:
            self._news, self._event = news, _build(news)
        return self._event


def _build(news: Stored | Presence) -> bytes:
    if isinstance(news, Presence):
        whereabouts = json.dumps({"seat": news.seat, "state": news.state})
        return format_sse_event(event="presence", data_str=whereabouts)
    return format_sse_event(data_str=view_game(news, None).model_dump_json())


_events = _Events()


async def _stream(stored: Stored, watch: Watch) -> AsyncIterator[bytes]:
    yield _events.of(stored)
    while True:
        try:
            async with asyncio.timeout(_LONGEST_SILENCE_SECONDS):
                news = await watch.get()
        except TimeoutError:
            yield KEEPALIVE_COMMENT
            continue
        if news is None:
            return
        if isinstance(news, Presence):
            yield _events.of(news)
        elif news.version > stored.version:
            stored = news
            yield _events.of(news)


async def _watch(id: str, request: Request) -> AsyncIterator[Watch]:
    with referee_of(request).ledger.changes.watch(id) as watch:
        yield watch


@router.post("/api/games/{id}/presence", status_code=204)
async def beat(id: str, body: Heartbeat, request: Request, bearer: Bearer) -> None:
    """Tell the game's streams that this player is here, or is leaving. Nothing is stored."""
    if not bearer:
        raise Refusal("token_needed")
    await referee_of(request).heartbeat(id, bearer.credentials, body.state)


# The watch is set before the game is read, or a move made in between would be missed.
@router.get("/api/games/{id}/events", responses={200: {"content": {EventStream.media_type: {}}}})
async def follow_game(watch: Annotated[Watch, Depends(_watch)], visit: Visitor) -> EventStream:
    """The game as a spectator sees it, at once and after each change; and `presence` events."""
    return EventStream(_stream(visit.stored, watch), headers={"X-Accel-Buffering": "no"})
