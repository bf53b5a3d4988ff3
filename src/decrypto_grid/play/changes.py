"""Tells those who watch a game that it has changed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from decrypto_grid.store.stored import StoredGame

# Each new state of the game, then None when the server stops.
Watch = asyncio.Queue[StoredGame | None]


class Changes:
    def __init__(self) -> None:
        self._watches: dict[str, set[Watch]] = {}

    @contextmanager
    def watch(self, game_id: str) -> Iterator[Watch]:
        watch = Watch()
        self._watches.setdefault(game_id, set()).add(watch)
        try:
            yield watch
        finally:
            self._watches[game_id].remove(watch)
            if not self._watches[game_id]:
                del self._watches[game_id]

    def announce(self, stored: StoredGame) -> None:
        for watch in self._watches.get(stored.id, ()):
            watch.put_nowait(stored)

    def close(self) -> None:
        for watches in self._watches.values():
            for watch in watches:
                watch.put_nowait(None)
