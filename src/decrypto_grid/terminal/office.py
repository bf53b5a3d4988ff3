"""The referee as the terminal uses it, with no event loop in sight: it opens and finds games."""

import asyncio
import os
import signal
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from decrypto_grid.messages import Refusal, cause_of
from decrypto_grid.play.referee import Referee
from decrypto_grid.play.setup import SetUp
from decrypto_grid.store.games import Store
from decrypto_grid.store.stored import StoredGame

Result = TypeVar("Result")

# Looking for a game to resume reads each one, so it stops somewhere.
_MOST_REMEMBERED = 200


class Ticket(NamedTuple):
    """What the page keeps in the browser: the database holds only the token's hash."""

    game_id: str
    token: str


class Office:
    def __init__(self, database: str, tickets: Path) -> None:
        self.referee = Referee(Store(database))
        self._runner = asyncio.Runner()
        self._tickets = tickets

    def close(self) -> None:
        with _uninterrupted():
            self.referee.close()
            self._runner.close()

    def run(self, call: Coroutine[Any, Any, Result]) -> Result:
        with _uninterrupted():
            return self._runner.run(call)

    def read(self, ticket: Ticket) -> StoredGame:
        return self.run(self.referee.ledger.get_started(ticket.game_id))

    def create(self, set_up: SetUp) -> Ticket:
        with _uninterrupted():
            place = self._runner.run(self.referee.seating.create(set_up))
            return self._remember(Ticket(place.stored.id, place.token))

    def resume(self, wanted: Callable[[StoredGame], bool]) -> Ticket | None:
        """The last one played that is wanted."""
        for ticket in self._latest_first():
            try:
                if wanted(self.read(ticket)):
                    return self._remember(ticket)
            except Refusal as refusal:
                # It may have been pruned, or be in another database.
                if refusal.code != "no_such_game":
                    raise
        return None

    def _latest_first(self) -> list[Ticket]:
        lines = []
        with suppress(OSError):
            lines = self._tickets.read_text(encoding="ascii", errors="replace").splitlines()
        rows = (line.split() for line in dict.fromkeys(reversed(lines)))
        return [Ticket(*row) for row in rows if len(row) == 2][:_MOST_REMEMBERED]

    def _remember(self, ticket: Ticket) -> Ticket:
        """Lines are only added, so two terminals cannot lose each other's."""
        try:
            self._tickets.parent.mkdir(parents=True, exist_ok=True)
            self._tickets.touch(mode=0o600)
            with self._tickets.open("a", encoding="ascii", errors="replace") as file:
                print(*ticket, file=file)
        except OSError as error:
            raise Refusal("play_cannot_write", path=self._tickets, cause=cause_of(error)) from error
        return ticket


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C waits until the move is stored, and spares a worker that is still starting."""
    if os.name != "posix":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
