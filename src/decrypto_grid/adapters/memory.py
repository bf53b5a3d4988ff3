"""All that `app` needs, in one process and on the standard library alone. Nothing is kept."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from random import Random
from typing import Any

from decrypto_grid.app.context import App, Arguments, Conflict, Presence, Priority, Returned
from decrypto_grid.app.stored import (
    Attempt,
    Challenge,
    NewMoves,
    Rematch,
    Stored,
    StoredGame,
    StoredMarks,
    Thoughts,
)


def app_in_memory(seed: int | None = None) -> App:
    parts = MemoryStore(), InlineExecutor(), SilentNotifier()
    return App(*parts, lambda: datetime.now(UTC), Random(seed))


class InlineExecutor:
    async def think(
        self, priority: Priority, call: Callable[[*Arguments], Returned], *arguments: *Arguments
    ) -> Returned:
        return call(*arguments)

    async def load(
        self, call: Callable[[*Arguments], Returned], *arguments: *Arguments
    ) -> Returned:
        return call(*arguments)


class SilentNotifier:
    """For when nobody can be watching."""

    def announce(self, stored: Stored) -> None:
        pass

    async def pass_on(self, presence: Presence) -> None:
        pass


class MemoryStore:
    """An `app.context.Store`. The same tests run on it and on SQL."""

    def __init__(self) -> None:
        self._games: dict[str, Stored] = {}
        self._seats: dict[str, tuple[str, int]] = {}
        self._thoughts: dict[str, Thoughts] = {}
        self._hints: set[tuple[str, int, int, str, str]] = set()
        self._marks: dict[tuple[str, int], dict[int, StoredMarks]] = {}
        self._challenges: dict[str, Challenge] = {}

    async def get(self, game_id: str) -> Stored | None:
        return self._games.get(game_id)

    async def find_seat(self, token_hash: str) -> tuple[str, int] | None:
        return self._seats.get(token_hash)

    async def add(self, stored: Stored, thoughts: Thoughts) -> None:
        origin = stored.pairing.origin
        last = self._started(origin.game_id).rematch if origin else None
        if stored.id in self._games or (origin and last and last.origin.number >= origin.number):
            raise Conflict
        self._seat(stored, 0)
        self._thoughts[stored.id] = dict(thoughts)

    async def fill_second_seat(self, stored: Stored) -> None:
        if self._games[stored.id].version >= stored.version:
            raise Conflict
        self._seat(stored, 1)

    async def add_moves(self, new: NewMoves) -> None:
        kept = self._started(new.stored.id)
        if len(kept.game.moves) != new.start:
            raise Conflict
        self._games[kept.id] = replace(kept, game=new.stored.game, spellings=new.stored.spellings)
        self._thoughts[kept.id] |= new.thoughts

    async def get_thoughts(self, game_id: str) -> Thoughts:
        return self._thoughts[game_id]

    async def add_hint(self, stored: StoredGame, seat: int, kind: str, subject: str) -> None:
        hint = stored.id, seat, len(stored.game.moves), kind, subject
        if hint not in self._hints:
            self._hints.add(hint)
            kept = self._started(stored.id)
            used = kept.help.get(seat, {})
            counted = used | {kind: used.get(kind, 0) + 1}
            self._games[kept.id] = replace(kept, help=kept.help | {seat: counted})

    async def get_marks(self, game_id: str, seat: int) -> StoredMarks:
        history = self._marks.get((game_id, seat))
        return history[max(history)] if history else StoredMarks(0, {})

    async def put_marks(self, game_id: str, seat: int, new: StoredMarks) -> StoredMarks:
        if (await self.get_marks(game_id, seat)).version != new.version:
            raise Conflict
        kept, saved = self._games[game_id], new._replace(version=new.version + 1)
        number = len(kept.game.moves) if isinstance(kept, StoredGame) else 0
        self._marks.setdefault((game_id, seat), {})[number] = saved
        return saved

    async def get_mark_history(self, game_id: str, seat: int) -> dict[int, dict[str, Any]]:
        return {n: saved.content for n, saved in self._marks.get((game_id, seat), {}).items()}

    async def add_challenge(self, new: Challenge) -> None:
        if self._challenges.setdefault(new.id, new) is not new:
            raise Conflict

    async def get_challenge(self, challenge_id: str) -> Challenge | None:
        return self._challenges.get(challenge_id)

    async def get_attempts(self, challenge_id: str) -> list[Attempt]:
        return [
            Attempt(each.seats[0], each.result, len(each.game.moves), bool(each.help))
            for each in self._games.values()
            if isinstance(each, StoredGame) and each.source.challenge_id == challenge_id
        ]

    def _started(self, game_id: str) -> StoredGame:
        kept = self._games[game_id]
        assert isinstance(kept, StoredGame)
        return kept

    def _seat(self, stored: Stored, start: int) -> None:
        """Keep a game whose seats are new from `start` on."""
        seats = enumerate(stored.seats[start:], start)
        new = {seat.token_hash: (stored.id, n) for n, seat in seats if seat.token_hash}
        if new.keys() & self._seats.keys():
            raise Conflict
        self._seats |= new
        self._games[stored.id] = stored
        if origin := stored.pairing.origin:
            rematch = Rematch(stored.id, origin, "accepted")
            if not isinstance(stored, StoredGame):
                rematch = rematch._replace(state="withdrawn" if stored.cancelled else "offered")
            self._games[origin.game_id] = replace(self._started(origin.game_id), rematch=rematch)
