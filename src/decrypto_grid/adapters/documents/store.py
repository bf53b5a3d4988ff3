"""An `app.context.Store` over texts kept by key. The same tests run on it and on SQL."""

import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict, replace
from typing import Any, Protocol

from decrypto_grid.adapters.documents.format import GameDocument, read_document, write_document
from decrypto_grid.adapters.documents.rooms import read_room, write_room
from decrypto_grid.app.context import Conflict
from decrypto_grid.app.rooms.stored import Room
from decrypto_grid.app.stored import (
    Attempt,
    Challenge,
    NewMoves,
    Rematch,
    Seat,
    Stored,
    StoredGame,
    StoredMarks,
    Thoughts,
)
from decrypto_grid.rules.word import Word

# A key, the text that it held when it was read, and its new text.
Change = tuple[str, str | None, str]


class Documents(Protocol):
    async def get(self, key: str) -> str | None: ...

    async def swap(self, changes: list[Change]) -> bool:
        """Make all the changes; or none, and give False, if a key no longer holds what was read."""


class _Transaction:
    def __init__(self, documents: Documents) -> None:
        self.changes: list[Change] = []
        self._documents = documents
        self._games: dict[str, tuple[str | None, GameDocument]] = {}

    def add_game(self, document: GameDocument) -> None:
        self._games[document.stored.id] = None, document

    async def edit_game(self, game_id: str) -> GameDocument:
        """What the caller changes in it is written at the commit."""
        if game_id not in self._games:
            text = await self._documents.get(f"game {game_id}")
            self._games[game_id] = text, read_document(text or "")
        return self._games[game_id][1]

    async def seat(self, stored: Stored, start: int) -> None:
        """Note a game's seats from `start` on, and what they mean to the game that it follows."""
        for number, seat in enumerate(stored.seats[start:], start):
            if seat.token_hash:
                self.changes += [(f"seat {seat.token_hash}", None, json.dumps([stored.id, number]))]
        if origin := stored.pairing.origin:
            rematch = Rematch(stored.id, origin, "accepted")
            if not isinstance(stored, StoredGame):
                rematch = rematch._replace(state="withdrawn" if stored.cancelled else "offered")
            played = await self.edit_game(origin.game_id)
            played.stored = replace(_started(played), rematch=rematch)

    async def commit(self) -> None:
        games = [(f"game {id}", old, write_document(new)) for id, (old, new) in self._games.items()]
        if not await self._documents.swap(self.changes + games):
            raise Conflict


class DocumentStore:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    async def get(self, game_id: str) -> Stored | None:
        text = await self._documents.get(f"game {game_id}")
        return read_document(text).stored if text else None

    async def find_seat(self, token_hash: str) -> tuple[str, int] | None:
        text = await self._documents.get(f"seat {token_hash}")
        return tuple(json.loads(text)) if text else None

    async def add(self, stored: Stored, thoughts: Thoughts) -> None:
        async with self._writing() as writing:
            if origin := stored.pairing.origin:
                last = _started(await writing.edit_game(origin.game_id)).rematch
                if last and last.origin.number >= origin.number:
                    raise Conflict
            if key := _attempts_key(stored):
                ids = await self._documents.get(key)
                writing.changes += [(key, ids, f"{ids or ''} {stored.id}")]
            writing.add_game(GameDocument(stored, thoughts))
            await writing.seat(stored, 0)

    async def fill_second_seat(self, stored: Stored) -> None:
        async with self._writing() as writing:
            kept = await writing.edit_game(stored.id)
            if kept.stored.version >= stored.version:
                raise Conflict
            kept.stored = stored
            await writing.seat(stored, 1)

    async def add_moves(self, new: NewMoves) -> None:
        async with self._writing() as writing:
            kept = await writing.edit_game(new.stored.id)
            if _moves_played(kept) != new.start or kept.stored.result.ending:
                raise Conflict
            game, spellings = new.stored.game, new.stored.spellings
            kept.stored = replace(_started(kept), game=game, spellings=spellings)
            kept.thoughts |= new.thoughts

    async def get_thoughts(self, game_id: str) -> Thoughts:
        return (await self._read(game_id)).thoughts

    async def add_hint(self, stored: StoredGame, seat: int, kind: str, subject: str) -> None:
        hint = seat, len(stored.game.moves), kind, subject
        while True:
            with suppress(Conflict):
                async with self._writing() as writing:
                    hints = (await writing.edit_game(stored.id)).hints
                    hints += [] if hint in hints else [hint]
                return

    async def get_marks(self, game_id: str, seat: int) -> StoredMarks:
        return _latest_marks(await self._read(game_id), seat)

    async def put_marks(self, game_id: str, seat: int, new: StoredMarks) -> StoredMarks:
        saved = new._replace(version=new.version + 1)
        async with self._writing() as writing:
            kept = await writing.edit_game(game_id)
            if _latest_marks(kept, seat).version != new.version:
                raise Conflict
            kept.marks[seat][_moves_played(kept)] = saved
        return saved

    async def get_mark_history(self, game_id: str, seat: int) -> dict[int, dict[str, Any]]:
        return {n: saved.content for n, saved in (await self._read(game_id)).marks[seat].items()}

    async def add_challenge(self, new: Challenge) -> None:
        async with self._writing() as writing:
            text = json.dumps([new.lang, new.secret, asdict(new.hider)])
            writing.changes += [(f"challenge {new.id}", None, text)]

    async def get_challenge(self, challenge_id: str) -> Challenge | None:
        if not (text := await self._documents.get(f"challenge {challenge_id}")):
            return None
        lang, secret, hider = json.loads(text)
        return Challenge(challenge_id, lang, Word(secret), Seat(**hider))

    async def get_attempts(self, challenge_id: str) -> list[Attempt]:
        return list(map(_attempt, await self._hunts(f"attempts {challenge_id}")))

    async def add_room(self, new: Room) -> None:
        async with self._writing() as writing:
            writing.changes += [(f"room {new.code}", None, write_room(new))]

    async def get_room(self, code: str) -> Room | None:
        text = await self._documents.get(f"room {code}")
        return read_room(text) if text else None

    async def change_room(self, code: str, edit: Callable[[Room], Room]) -> Room:
        while True:
            room = read_room(text := await self._documents.get(f"room {code}") or "")
            if (changed := edit(room)) == room:
                return room
            changed = replace(changed, version=room.version + 1)
            if await self._documents.swap([(f"room {code}", text, write_room(changed))]):
                return changed

    async def get_round_attempts(self, code: str, number: int) -> dict[int, Attempt]:
        hunts = await self._hunts(f"attempts {code} {number}")
        return {each.round.player: _attempt(each) for each in hunts if each.round}

    async def _hunts(self, key: str) -> list[StoredGame]:
        ids = await self._documents.get(key) or ""
        return [_started(await self._read(game_id)) for game_id in ids.split()]

    async def _read(self, game_id: str) -> GameDocument:
        return read_document(await self._documents.get(f"game {game_id}") or "")

    @asynccontextmanager
    async def _writing(self) -> AsyncIterator[_Transaction]:
        transaction = _Transaction(self._documents)
        yield transaction
        await transaction.commit()


def _attempts_key(stored: Stored) -> str | None:
    if not isinstance(stored, StoredGame):
        return None
    if stored.round:
        return f"attempts {stored.round.room} {stored.round.number}"
    return f"attempts {stored.source.challenge_id}" if stored.source.challenge_id else None


def _attempt(hunt: StoredGame) -> Attempt:
    return Attempt(hunt.seats[0], hunt.result, len(hunt.game.moves), bool(hunt.help))


def _started(document: GameDocument) -> StoredGame:
    assert isinstance(document.stored, StoredGame)
    return document.stored


def _moves_played(document: GameDocument) -> int:
    return len(document.stored.game.moves) if isinstance(document.stored, StoredGame) else 0


def _latest_marks(document: GameDocument, seat: int) -> StoredMarks:
    history = document.marks[seat]
    return history[max(history)] if history else StoredMarks(0, {})
