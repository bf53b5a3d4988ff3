"""Tells those in this process who watch a game what happens in it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from decrypto_grid.adapters.sql.notices import Change
from decrypto_grid.app.context import Presence
from decrypto_grid.app.stored import Stored
from decrypto_grid.messages import Refusal

# Each new state of the game and each heartbeat, then None when the watch has to end.
Watch = asyncio.Queue[Stored | Presence | None]

# A watcher this far behind has stopped reading. It can start again from the game as it is.
_LONGEST_BACKLOG = 200
# Each event is sent to each, so one crowded game would slow all the others.
MOST_WATCHERS = 100


class Watchers:
    def __init__(self) -> None:
        self._watches: dict[str, set[Watch]] = {}
        self._versions: dict[str, int] = {}

    @contextmanager
    def watch(self, game_id: str) -> Iterator[Watch]:
        if len(self._watches.get(game_id, ())) >= MOST_WATCHERS:
            raise Refusal("too_many_streams", most=MOST_WATCHERS)
        watch = Watch()
        self._watches.setdefault(game_id, set()).add(watch)
        try:
            yield watch
        finally:
            self._watches[game_id].remove(watch)
            if not self._watches[game_id]:
                del self._watches[game_id]
                self._versions.pop(game_id, None)

    @property
    def watched(self) -> list[str]:
        return list(self._watches)

    def is_news(self, change: Change) -> bool:
        """Whether someone watches that game, and may not have been told of this change."""
        told = self._versions.get(change.game_id, 0)
        return change.game_id in self._watches and (change.version or told + 1) > told

    def announce(self, stored: Stored) -> None:
        if self.is_news(Change(stored.id, stored.version)):
            self._versions[stored.id] = stored.version
            self._tell(stored.id, stored)

    def pass_on(self, presence: Presence) -> None:
        self._tell(presence.game_id, presence)

    def end(self, game_id: str) -> None:
        self._tell(game_id, None)

    def close(self) -> None:
        for game_id in self._watches:
            self.end(game_id)

    def _tell(self, game_id: str, news: Stored | Presence | None) -> None:
        for watch in self._watches.get(game_id, ()):
            if watch.qsize() <= _LONGEST_BACKLOG:
                watch.put_nowait(news if watch.qsize() < _LONGEST_BACKLOG else None)
