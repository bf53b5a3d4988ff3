"""Tells a game's watchers what this process does, and what others do to the same database."""

import asyncio

from decrypto_grid.adapters.async_store import AsyncStore
from decrypto_grid.adapters.sql.notices import Change, Notice
from decrypto_grid.adapters.watchers import Watchers
from decrypto_grid.app.context import Presence
from decrypto_grid.app.stored import Invitation, Stored
from decrypto_grid.messages import Refusal


class LiveNotifier:
    """An `app.context.Notifier`. Other processes hear of a change from its own transaction."""

    def __init__(self, store: AsyncStore) -> None:
        self.watchers = Watchers()
        self._store = store
        self._rereading: set[asyncio.Task[None]] = set()

    def announce(self, stored: Stored) -> None:
        self.watchers.announce(stored)
        # A game also shows whether its rematch is offered, accepted or withdrawn.
        origin = stored.pairing.origin
        if origin and (isinstance(stored, Invitation) or not stored.game.moves):
            self.hear(Change(origin.game_id, None))

    async def pass_on(self, presence: Presence) -> None:
        if self._store.sql.shared:
            await self._store.tell(presence)
        else:
            self.hear(presence)

    def hear(self, notice: Notice | None) -> None:
        """None says that some notices may have been missed."""
        if notice is None:
            for game_id in self.watchers.watched:
                self.hear(Change(game_id, None))
        elif isinstance(notice, Presence):
            self.watchers.pass_on(notice)
        elif self.watchers.is_news(notice):
            task = asyncio.create_task(self._reread(notice))
            self._rereading.add(task)
            task.add_done_callback(self._rereading.discard)

    async def _reread(self, change: Change) -> None:
        game_id = change.game_id
        # A process often hears of its own commit before the commit returns.
        await self._store.batcher.finish_with(game_id)
        try:
            if self.watchers.is_news(change) and (stored := await self._store.get(game_id)):
                self.watchers.announce(stored)
        except Refusal:
            # Its watchers will come back and ask, which is better than leaving them behind.
            self.watchers.end(game_id)
