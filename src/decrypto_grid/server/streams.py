"""Streams of server-sent events, on any topic."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from typing import Any, Generic, TypeVar

from fastapi.responses import StreamingResponse
from fastapi.sse import KEEPALIVE_COMMENT, format_sse_event
from pydantic_core import to_json

from decrypto_grid.adapters.watchers import Watch
from decrypto_grid.messages import Refusal

News = TypeVar("News")

# A proxy closes a stream that stays silent, and the page takes it for dead.
_LONGEST_SILENCE_SECONDS = 15
# For the OpenAPI document.
STREAM: dict[int | str, dict[str, Any]] = {200: {"content": {"text/event-stream": {}}}}


def event(view: object, name: str | None = None) -> bytes:
    """An event with no name is the topic's state."""
    return format_sse_event(event=name, data_str=to_json(view).decode())


class EventStream(StreamingResponse):
    """FastAPI's own passes each event through three tasks, which is dear with 2,000 streams."""

    media_type = "text/event-stream"

    def __init__(self, first: bytes, watch: Watch, event_of: Callable[[Any], bytes | None]) -> None:
        """`event_of` gives None for news that this stream has no use for. A refusal ends it."""
        super().__init__(_events(first, watch, event_of), headers={"X-Accel-Buffering": "no"})


class SharedEvents(Generic[News]):
    """A topic's streams wake one after another, so keeping the last event builds each only once."""

    def __init__(self, build: Callable[[News], bytes]) -> None:
        self._build = build
        self._news: News | None = None
        self._event = b""

    def of(self, news: News) -> bytes:
        if news is not self._news:
            self._news, self._event = news, self._build(news)
        return self._event


async def _events(
    first: bytes, watch: Watch, event_of: Callable[[Any], bytes | None]
) -> AsyncIterator[bytes]:
    spoke = time.monotonic()
    timer: asyncio.TimerHandle

    # One timer that looks now and then costs far less than a timeout around each event.
    def break_silence() -> None:
        nonlocal timer
        left = spoke + _LONGEST_SILENCE_SECONDS - time.monotonic()
        if left <= 0 and watch.empty():
            watch.put_nowait(KEEPALIVE_COMMENT)
        timer = call_later(left if left > 0 else _LONGEST_SILENCE_SECONDS, break_silence)

    def encoded(news: object) -> bytes | None:
        if news is None:
            raise EOFError
        return KEEPALIVE_COMMENT if news is KEEPALIVE_COMMENT else event_of(news)

    call_later = asyncio.get_running_loop().call_later
    timer = call_later(_LONGEST_SILENCE_SECONDS, break_silence)
    try:
        yield first
        while True:
            # No news is kept while waiting, or the collector would go through thousands of games.
            if sent := encoded(await watch.get()):
                spoke = time.monotonic()
                yield sent
    except (EOFError, Refusal):
        return
    finally:
        timer.cancel()
