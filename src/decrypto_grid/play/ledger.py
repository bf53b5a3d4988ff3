"""The store as the event loop uses it: never blocked for long, and told of every change."""

import asyncio
import logging
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError

from decrypto_grid.messages import Refusal
from decrypto_grid.play.changes import Changes
from decrypto_grid.play.scribe import Scribe
from decrypto_grid.play.worker import Arguments, Result
from decrypto_grid.store.games import Store
from decrypto_grid.store.notices import Change, Notice, Presence
from decrypto_grid.store.stored import NewMoves, Stored, StoredGame

_log = logging.getLogger(__name__)

# Less than the page waits for a reply, and more than SQLite waits for its lock.
_PATIENCE_SECONDS = 8
_GAME_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


class Ledger:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.changes = Changes()
        # More would queue for SQLite's one writer, or on PostgreSQL for the interpreter's lock.
        self._thread = ThreadPoolExecutor(1, "store")
        self._scribe = Scribe(self._commit)
        self._rereading: set[asyncio.Task[None]] = set()
        self._closing = ExitStack()
        self._closing.callback(store.close)
        self._closing.callback(self._thread.shutdown, cancel_futures=True)

    def listen(self) -> None:
        """From now on, hear of what other processes do."""
        if self.store.shared:
            from decrypto_grid.store.postgres import Listener

            soon = asyncio.get_running_loop().call_soon_threadsafe
            listener = Listener(self.store.engine, lambda notice: soon(self._hear, notice))
            listener.start()
            self._closing.callback(listener.stop)

    def close(self) -> None:
        self._closing.close()

    async def run(self, call: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Do what may wait for the disk or the network."""
        with _or_unavailable():
            async with asyncio.timeout(_PATIENCE_SECONDS):
                work = self._thread.submit(_afresh, lambda: call(*arguments))
                return await asyncio.wrap_future(work)

    async def look_up(self, read: Callable[[str], Result], key: str) -> Result:
        """Read by a key. SQLite waits for no writer, and is done before a thread would wake."""
        if self.store.shared:
            return await self.run(read, key)
        with _or_unavailable():
            return read(key)

    async def get(self, game_id: str) -> Stored:
        if _GAME_ID.fullmatch(game_id) and (stored := await self.look_up(self.store.get, game_id)):
            return stored
        raise Refusal("no_such_game")

    async def get_started(self, game_id: str) -> StoredGame:
        return started(await self.get(game_id))

    async def add_moves(self, new: NewMoves) -> None:
        with _or_unavailable():
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await self._scribe.write(new)

    def announce_seating(self, stored: Stored) -> None:
        """Tell this process's watchers. A game also shows what becomes of its rematch."""
        self.changes.announce(stored)
        if origin := stored.pairing.origin:
            self._hear(Change(origin.game_id, None))

    async def pass_on(self, presence: Presence) -> None:
        if self.store.shared:
            await self.run(self.store.tell, presence)
        else:
            self._hear(presence)

    async def _commit(self, batch: list[NewMoves]) -> None:
        await self.run(self.store.add_moves, *batch)
        # The store has told the other processes.
        for new in batch:
            self.changes.announce(new.stored)

    def _hear(self, notice: Notice | None) -> None:
        if notice is None:
            for game_id in self.changes.watched:
                self._hear(Change(game_id, None))
        elif isinstance(notice, Presence):
            self.changes.pass_on(notice)
        elif self.changes.is_news(notice):
            task = asyncio.create_task(self._reread(notice))
            self._rereading.add(task)
            task.add_done_callback(self._rereading.discard)

    async def _reread(self, change: Change) -> None:
        game_id = change.game_id
        # A process often hears of its own commit before the commit returns.
        await self._scribe.finish_with(game_id)
        try:
            if self.changes.is_news(change):
                self.changes.announce(await self.get(game_id))
        except Refusal:
            # Its watchers will come back and ask, which is better than leaving them behind.
            self.changes.end(game_id)


def _afresh(call: Callable[[], Result]) -> Result:
    """After a restart of the database, a dead connection must not cost a player a 503.

    A second try is safe: a write that went through after all meets its own key, as a conflict.
    """
    try:
        return call()
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
    return call()


@contextmanager
def _or_unavailable() -> Iterator[None]:
    try:
        yield
    except (OperationalError, InterfaceError, InternalError, TimeoutError) as error:
        _log.error("The database failed: %s", getattr(error, "orig", "no answer in time"))
        raise Refusal("database_unavailable") from None


def started(stored: Stored) -> StoredGame:
    """The game, or a refusal if nobody has joined it."""
    if isinstance(stored, StoredGame):
        return stored
    raise Refusal("game_cancelled" if stored.cancelled else "game_not_started")
