"""Following a game live: its stream of events, and the heartbeats that the stream passes on."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Request
from fastapi.responses import StreamingResponse
from fastapi.sse import KEEPALIVE_COMMENT, format_sse_event
from pydantic_core import to_json

from decrypto_grid.adapters.watchers import Watch
from decrypto_grid.app.context import Presence
from decrypto_grid.app.games import heartbeat
from decrypto_grid.app.stored import Stored
from decrypto_grid.app.views import view_game
from decrypto_grid.server.access import Token, Visitor, app_of, services_of
from decrypto_grid.server.bodies import Heartbeat
from decrypto_grid.server.guards import count_heartbeat
from decrypto_grid.server.routers import public_router

router = public_router()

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
        state = json.dumps({"seat": news.seat, "state": news.state})
        return format_sse_event(event="presence", data_str=state)
    return format_sse_event(data_str=to_json(view_game(news, None)).decode())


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
    with services_of(request).notifier.watchers.watch(id) as watch:
        yield watch


@router.post("/api/games/{id}/presence", status_code=204)
async def beat(id: str, body: Heartbeat, request: Request, token: Token) -> None:
    """Tell the game's streams that this player is here, or is leaving. Nothing is stored."""
    count_heartbeat(request, token)
    await heartbeat(app_of(request), id, token, body.state)


# The watch is set before the game is read, or a move made in between would be missed.
@router.get("/api/games/{id}/events", responses={200: {"content": {EventStream.media_type: {}}}})
async def follow_game(watch: Annotated[Watch, Depends(_watch)], visit: Visitor) -> EventStream:
    """The game as a spectator sees it, at once and after each change; and `presence` events."""
    return EventStream(_stream(visit.stored, watch), headers={"X-Accel-Buffering": "no"})
